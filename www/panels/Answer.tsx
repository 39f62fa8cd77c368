import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { zoomToStep } from "../board/camera";
import { commands } from "../commands";
import type { Value } from "../engine";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { wordsOf } from "../problems";
import { INTRODUCTION, openLesson, turnTo, verdict } from "../state/actions";
import { edit } from "../state/editing";
import { saveInput } from "../state/exporting";
import { seek } from "../state/playback";
import { oversized } from "../state/saving";
import { answerHidden, exactAnswer, exercise, info, solved, tab, tableSource } from "../state/store";
import { preferences } from "../storage/preferences";

const MAX_WORK_AT_ONCE = 10_000;
const LONGEST_SOLUTION = 70;

export function Question(): JSX.Element {
  const { input, answer, isPending } = solved.value;
  const say = words.value;
  const { source, statement, unit } = wordsOf(input.problem);
  const shown = answerHidden.value ? "?" : isPending ? "…" : grouped(answer);
  return (
    <div class="question">
      <p class="source">{source}</p>
      <p class="statement">{statement}</p>
      <button
        type="button"
        class="answer"
        data-length={shown.length > 7 ? "long" : shown.length > 3 ? "medium" : "short"}
        disabled={exercise.value !== undefined}
        onClick={commands.hideAnswer.run}
      >
        <span class="number">
          <strong data-testid="answer" data-value={answer.digits}>
            {shown}
          </strong>{" "}
          {!answerHidden.value && (answer.reduced ? say.answer.remainder(input.judgesModulus) : unit(answer))}
        </span>{" "}
        {!exercise.value && <span class="toggle">{answerHidden.value ? say.answer.show : say.answer.hide}</span>}
      </button>
    </div>
  );
}

/** Every digit of a value, free to wrap after any comma. */
export function Whole({ label, value }: { label?: string; value: Value }): JSX.Element {
  const groups = grouped(value.digits).split(",");
  return (
    <p class="whole">
      {label && <span class="quiet">{label} </span>}
      <b>{groups.flatMap((group, index) => (index > 0 ? [",", <wbr key={index} />, group] : [group]))}</b>
    </p>
  );
}

function InFull(): JSX.Element {
  const [{ answer }, exact, judged] = [solved.value, exactAnswer.value, verdict()];
  const say = words.value.answer;
  return (
    <>
      {judged && (
        <p class={`verdict ${judged.kind}`}>
          {say[judged.kind](judged.expected)}{" "}
          {judged.kind !== "agrees" && tab.value !== "debug" && (
            <button type="button" class="link" onClick={() => turnTo("debug")}>
              {say.why}
            </button>
          )}
        </p>
      )}
      {answer.short !== answer.digits && <Whole label={say.whole} value={answer} />}
      {exact ? <Whole label={say.exact} value={exact} /> : answer.reduced && <p class="quiet">{say.noExact}</p>}
    </>
  );
}

/** For a small table, the solution behind the answer. Its tab has any other's. */
function Solution(): JSX.Element | null {
  const { replay, work, input } = solved.value;
  const title = wordsOf(input.problem).solution?.title;
  const isOffered = title !== undefined && work <= MAX_WORK_AT_ONCE && !tableSource.value && tab.value !== "routes";
  const text = useMemo(() => (isOffered ? replay.traceBack()?.text : undefined), [replay, isOffered]);
  if (!text || text.length > LONGEST_SOLUTION) return null;
  return (
    <p class="solution-line">
      <span class="quiet">{title}</span>{" "}
      <button
        type="button"
        class="link"
        translate={false}
        title={words.value.answer.traceBack}
        onClick={() => turnTo("routes")}
      >
        {text}
      </button>
    </p>
  );
}

function ModulusControl(): JSX.Element | null {
  const { input, answer, firstReduced } = solved.value;
  const say = words.value.answer;
  if (!input.judgesModulus || exercise.value || (input.modulus && firstReduced === undefined && !answer.reduced))
    return null;
  const toggle = (event: Event): void => {
    // A refusal must leave the box as it was.
    if (!edit({ modulus: !input.modulus })) event.preventDefault();
  };
  const showFirst = (): void => {
    seek(firstReduced ?? 0);
    zoomToStep();
  };
  return (
    <div class="modulus">
      <label>
        <input type="checkbox" checked={input.modulus} onClick={toggle} />
        {say.modulus(input.judgesModulus)}
      </label>
      {firstReduced !== undefined && (
        <button type="button" class="link" onClick={showFirst}>
          {say.firstBite}
        </button>
      )}
    </div>
  );
}

export function AnswerNotes(): JSX.Element {
  const { input, breach, isPending } = solved.value;
  const say = words.value;
  return (
    <div class="notes">
      {!answerHidden.value && <Solution />}
      {!answerHidden.value && !isPending && <InFull />}
      <ModulusControl />
      {!preferences.value.hasSeenLesson && tab.value === "learn" && (
        <button type="button" class="link" onClick={() => openLesson(INTRODUCTION)}>
          {say.newcomer}
        </button>
      )}
      {breach && !isPending && (
        <p class="quiet">{say.breach(breach, wordsOf(input.problem).limits, info.value.grid !== undefined)}</p>
      )}
      {oversized.value?.problem === input.problem && (
        <p class="quiet">
          {oversized.value.isKept ? say.link.kept : say.link.notKept}{" "}
          <button type="button" class="link" onClick={saveInput}>
            {say.share.saveFile}
          </button>
        </p>
      )}
    </div>
  );
}
