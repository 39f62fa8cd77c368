// The question, below the board, so that both are in sight on a phone.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { zoomToStep } from "../board/camera";
import { Formula } from "../controls/Formula";
import { Icon } from "../controls/Icon";
import { Pad } from "../controls/Pad";
import type { Progress, Question, Reason, State } from "../engine";
import { words } from "../locales";
import type { Asked } from "../locales/problem";
import { focusCell } from "../panels/BoardView";
import { wordsOf } from "../problems";
import { formulaOf, placeOf } from "../problems/explain";
import { info, input, isTyped, select, solved } from "../state/store";
import { usesTouch } from "../state/ui";
import { act, progress, question, stop } from "./round";
import { Summary } from "./Summary";
import { say } from "./words";

/** In the problem's own words if it has any, else in those for routes, else in general ones. */
function reasonInWords(reason: Reason, state: State): string {
  const own = wordsOf(input.value);
  const asked: Asked = { input: input.value, state, place: (where) => placeOf(where, solved.value) };
  const aboutRoutes = info.value.hasRoutes ? say.value.routeReason(reason, asked, own.cellInput?.(1) ?? "") : undefined;
  return own.slips?.[reason.kind] ?? own.reason?.(reason, asked) ?? aboutRoutes ?? say.value.reason(reason, asked);
}

function Remarks({ now, asked }: { now: Progress; asked: Question }): JSX.Element {
  const [text, { feedback, reason, sourceCount, step }] = [say.value, now];
  const remarks = [
    reason && reasonInWords(reason, asked.state),
    feedback && text.feedback[feedback === "shown" && asked.stage === "value" ? "shownSources" : feedback],
  ];
  const hints = [
    sourceCount !== undefined && text.sourcesHint(wordsOf(input.value).sourcesHint, sourceCount),
    step && asked.stage === "value" && (step.blocker ? text.blockedHint : text.valueHint),
  ];
  const mood = reason || feedback === "notANumber" || feedback === "nothingPicked" ? "wrong" : feedback;
  return (
    <div class="remarks" role="status" data-mood={mood} data-testid="feedback">
      {step && <Formula terms={formulaOf(step, solved.value)} />}
      <p>
        {remarks.filter(Boolean).join(" ")} <span class="tip">{hints.filter(Boolean)}</span>
      </p>
    </div>
  );
}

function Asking({ now, asked }: { now: Progress; asked: Question }): JSX.Element {
  const [text, { stage, state, isHinted }] = [say.value, asked];
  const form = useRef<HTMLFormElement>(null);
  const reply = useSignal("");
  const field = (): HTMLInputElement | null | undefined => form.current?.querySelector("input");
  useLayoutEffect(() => {
    const byKeyboard = document.querySelector(":focus-visible:not(input)") !== null;
    reply.value = "";
    select(undefined);
    if (stage !== "sources")
      (field() ?? form.current?.querySelector<HTMLElement>(".primary"))?.focus({ preventScroll: true });
    else if (byKeyboard) focusCell(state.cell);
  }, [now.current, stage]);
  useEffect(() => {
    zoomToStep();
    form.current?.closest(".opening, .present")?.scrollIntoView({ block: "nearest" });
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    act(stage === "sources" ? "checkPicks" : stage === "value" ? { reply: reply.value.normalize("NFKC") } : "next");
    if (usesTouch.value) reply.value = "";
    else field()?.select();
  };
  const type = (typed: string): void => {
    reply.value = typed;
  };
  const hasNegatives = isTyped.value || input.value.lists.some((list) => list.some((number) => number < 0));
  const isLast = now.questions.every((each) => each.stage === "solved");
  return (
    <form class="quiz asking" ref={form} onSubmit={submit}>
      <p class="prompt" id="prompt" aria-live="polite">
        <span class="quiet">
          {now.questions.filter((each) => each !== asked && each.stage === "solved").length + 1}/{now.questions.length}
        </span>{" "}
        {text.ask[stage === "sources" ? "sources" : "value"](placeOf(state, solved.value))}
      </p>
      <Remarks now={now} asked={asked} />
      <div class="replies">
        {stage === "value" && (
          <input
            class="outlined"
            // The pad leaves the board in sight, which a phone's own keyboard would not.
            inputMode={usesTouch.value ? "none" : "numeric"}
            autocomplete="off"
            aria-labelledby="prompt"
            value={reply.value}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
        <button type="submit" class="primary">
          {stage !== "solved" ? text.check : isLast ? text.finish : text.next}
        </button>
        {stage !== "solved" && (
          <button type="button" class="outlined" onClick={() => act("help")}>
            {isHinted ? text.giveUp : text.hint}
          </button>
        )}
      </div>
      {usesTouch.value && (
        <Pad
          type={(digit) => type(reply.value + digit)}
          erase={() => type(reply.value.slice(0, -1))}
          negate={
            hasNegatives
              ? () => type(reply.value.startsWith("-") ? reply.value.slice(1) : `-${reply.value}`)
              : undefined
          }
          disabled={stage !== "value"}
        />
      )}
      <button type="button" class="close" title={text.stop} aria-label={text.stop} onClick={stop}>
        <Icon name="close" />
      </button>
    </form>
  );
}

export function Quiz(): JSX.Element {
  const [now, asked] = [progress.value, question.value];
  if (!now && solved.value.isPending) return <div class="quiz" />;
  if (now) return asked ? <Asking now={now} asked={asked} /> : <Summary now={now} />;
  return (
    <div class="quiz">
      <p role="alert" data-testid="message">
        {say.value.nothingToAsk}
      </p>
      <button type="button" class="outlined" onClick={stop}>
        {words.value.close}
      </button>
    </div>
  );
}
