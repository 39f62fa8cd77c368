// The card above a recurrence's table: its answer or its fault, its order, and what a test has found.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "../../controls/controls";
import { InputText } from "../../debug/Inputs";
import { Named } from "../../debug/MistakeCard";
import { type RuleReport, withSolve } from "../../engine";
import { grouped } from "../../locales/numbers";
import { isNarrow } from "../../media";
import { AnswerNotes, Question } from "../../panels/Answer";
import { sizeOf, wordsOf } from "../../problems";
import { say as programWords } from "../../runner/words";
import { input, problem, solved } from "../../state/store";
import { dismissReport, report } from "./testing";
import { hiddenLine, isCurrent, isOnItsOwn, order, shownFault, text } from "./text";
import { Written } from "./Written";
import { say } from "./words";

const rightAnswer = computed(() => withSolve(input.value, ({ answer }) => answer));

/** Under a problem. A recurrence is always given the judge's modulus, so without that there is nothing to compare. */
function Comparison(): JSX.Element {
  const [{ answer }, { modulus, judgesModulus }] = [solved.value, input.value];
  const isComparable = isCurrent.value && modulus === (judgesModulus !== undefined);
  const agrees = isComparable && answer.digits === rightAnswer.value.digits;
  return (
    <>
      <p class="statement">{wordsOf(input.value).statement}</p>
      {isComparable && (
        <p
          class={`verdict ${agrees ? "agrees" : "differs"}`}
          data-testid="answer"
          data-value={rightAnswer.value.digits}
        >
          {agrees ? say.value.agrees(answer) : say.value.differs(answer, rightAnswer.value)}
        </p>
      )}
    </>
  );
}

function Verdict({ found: { counterexample, passed, untried, dimensions } }: { found: RuleReport }): JSX.Element {
  const [words, others] = [say.value.test, programWords.value];
  if (!counterexample) {
    return (
      <div class="diagnosis">
        <h2 class="headline">{words.passed(passed)}</h2>
        <p>
          {words.upTo(sizeOf({ problem: problem.value, dimensions }))} {untried > 0 && words.untried(untried)}
        </p>
      </div>
    );
  }
  const { got, expected, fault, suspects } = counterexample;
  const isShown = counterexample.input === input.value;
  return (
    <div class="told">
      <h2 class="headline">{got === undefined ? words.fails : words.gives(grouped(got), grouped(expected))}</h2>
      <div class="counterexample" data-testid="failing">
        <h3>{others.smallest}</h3>
        <InputText input={counterexample.input} />
      </div>
      <div class="diagnosis">
        {fault && !(isShown && shownFault.value) && <p>{wordsOf(solved.value.input).fault?.(fault)}</p>}
        {suspects.length > 0 && <p class="quiet">{others.suspects(suspects.length, false)}</p>}
        {suspects.flat().map((id) => (
          <Named key={id} id={id} />
        ))}
        {isShown && !fault && <p class="quiet">{words.isBelow}</p>}
      </div>
    </div>
  );
}

function verdictOf({ counterexample }: RuleReport): string {
  if (!counterexample) return "pass";
  return counterexample.fault ? "error" : "wrong";
}

export function RecurrenceResult(): JSX.Element {
  const [fault, tested, element] = [shownFault.value, report.value, useRef<HTMLElement>(null)];
  const [hidden, hider] = hiddenLine.value;
  const found = tested?.isOver ? tested : undefined;
  const verdict = found && verdictOf(found);
  useLayoutEffect(() => {
    if (found && isNarrow.value) element.current?.scrollIntoView({ block: "start" });
  }, [found]);
  const mood = verdict === "pass" ? "good" : (verdict ?? fault) && "bad";
  return (
    <section
      class="result card of-recurrence"
      aria-label={programWords.value.result}
      data-mood={mood}
      ref={element}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
      tabIndex={0}
    >
      {found && <CloseButton close={dismissReport} />}
      <div data-testid="verdict" data-verdict={verdict} aria-live="polite">
        {found && <Verdict found={found} />}
      </div>
      {tested && !found && <progress aria-label={programWords.value.run} max={tested.total} value={tested.passed} />}
      {!found && (isOnItsOwn.value ? <Question /> : <Comparison />)}
      {isOnItsOwn.value && <AnswerNotes />}
      {text.value.trim() === "" && <p class="quiet">{say.value.begin}</p>}
      {hidden && hider && <p class="caution">{say.value.hidden(hidden, hider)}</p>}
      {fault && (
        <p class="verdict differs" role="alert" data-testid="message">
          {wordsOf(solved.value.input).fault?.(fault)}{" "}
          {solved.value.steps > 0 && <span class="quiet">{say.value.lastGood}</span>}
        </p>
      )}
      {order.value && (!found || verdict === "pass") && <Written order={order.value} />}
    </section>
  );
}
