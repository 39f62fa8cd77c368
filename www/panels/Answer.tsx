import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { zoomToStep } from "../board/camera";
import { commands } from "../commands";
import type { Value } from "../engine";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { isNarrow } from "../media";
import { wordsOf } from "../problems";
import { turnTo, verdict } from "../state/actions";
import { edit } from "../state/editing";
import { saveInput } from "../state/exporting";
import { openPath } from "../state/paths";
import { seek } from "../state/playback";
import { oversized } from "../state/saving";
import {
  answerHidden,
  exactAnswer,
  exercise,
  hasCellInputs,
  isOther,
  isPresenting,
  isTyped,
  page,
  problem,
  solved,
  tab,
  tableSource,
} from "../state/store";
import { preferences } from "../storage/preferences";
import { Judge } from "./Judge";

const MAX_WORK_AT_ONCE = 10_000;
const LONGEST_SOLUTION = 70;

/** There the judge is chosen beside the editor. */
export const isInMyCode = computed(() => page.value === "debug" && !answerHidden.value && !isPresenting.value);

const isLearning = computed(() => !isPresenting.value && (page.value === "learn" || page.value === "why"));
/** A phone's first screen has no room for a button, so there the path is a link. So is one that has been finished. */
const isPathNext = computed(
  () => !isTyped.value && !isNarrow.value && !preferences.value.finishedPaths.includes(problem.value),
);
const workItOut = (): void => openPath(problem.value);

/** The one thing to do next: the guided path, and after that the table by hand. */
function NextAction(): JSX.Element | null {
  if (!isLearning.value) return null;
  return (
    <button type="button" class="primary next-action" onClick={isPathNext.value ? workItOut : () => turnTo("practice")}>
      {isPathNext.value ? words.value.workItOut : words.value.tryIt}
    </button>
  );
}

export function Question(): JSX.Element | null {
  if (isOther.value) return null;
  const { input, answer, isPending, fault } = solved.value;
  const say = words.value;
  const { statement, unit } = wordsOf(input);
  const shown = answerHidden.value ? "?" : isPending || fault ? "…" : grouped(answer);
  return (
    <div class="question">
      {!isNarrow.value && !isInMyCode.value && <Judge />}
      <p class="statement">
        {statement}{" "}
        {isLearning.value && !isPathNext.value && !isTyped.value && (
          <button type="button" class="link to-path" onClick={workItOut}>
            {say.workItOut}
          </button>
        )}
      </p>
      <button
        type="button"
        class="answer"
        data-length={shown.length > 7 ? "long" : shown.length > 3 ? "medium" : "short"}
        disabled={exercise.value !== undefined}
        onClick={commands.hideAnswer.run}
      >
        <span class="number">
          <strong data-testid="answer" data-value={fault || isPending ? "" : answer.digits}>
            {shown}
          </strong>{" "}
          {!answerHidden.value && (answer.reduced ? say.answer.remainder(input.judgesModulus) : unit(answer))}
        </span>{" "}
        {!exercise.value && <span class="toggle">{answerHidden.value ? say.answer.show : say.answer.hide}</span>}
      </button>
      {!isNarrow.value && <NextAction />}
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
  const title = wordsOf(input).solution?.title;
  const isOffered =
    title !== undefined &&
    work <= MAX_WORK_AT_ONCE &&
    !tableSource.value &&
    tab.value !== "routes" &&
    !isInMyCode.value;
  const text = useMemo(() => (isOffered ? replay.traceBack(undefined, 0, 1)?.text : undefined), [replay, isOffered]);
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

export function AnswerNotes(): JSX.Element | null {
  if (isOther.value) return null;
  const { input, breach, isPending } = solved.value;
  const say = words.value;
  return (
    <div class="notes">
      {isNarrow.value && !isInMyCode.value && <Judge />}
      {!answerHidden.value && <Solution />}
      {!answerHidden.value && !isPending && !solved.value.fault && <InFull />}
      <ModulusControl />
      {isNarrow.value && <NextAction />}
      {breach && !isPending && <p class="quiet">{say.breach(breach, wordsOf(input), hasCellInputs.value)}</p>}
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
