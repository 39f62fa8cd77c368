import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isDocked } from "../board/dock";
import { overlay } from "../board/overlay";
import { inputAt } from "../cells";
import { CloseButton } from "../controls/controls";
import { Formula } from "../controls/Formula";
import { LayerMark } from "../controls/Icon";
import { entryName, numbered } from "../drawing/formula";
import type { Cell, Step } from "../engine";
import { words } from "../locales";
import { isNarrow } from "../media";
import { viewOf, wordsOf } from "../problems";
import { explain } from "../problems/explain";
import { seek } from "../state/playback";
import { answerHidden, done, exercise, info, isTyped, select, selected, solved, tab } from "../state/store";
import { tool, usesTouch } from "../state/ui";
import { Whole } from "./Answer";

/** The terms that a formula folds away. */
function AllTerms({ step }: { step: Step }): JSX.Element | null {
  const lines = viewOf(solved.value.input.problem).allTerms?.(step, solved.value) ?? [];
  if (lines.length < 2) return null;
  return (
    <div class="all-terms">
      {lines.map((terms, index) => (
        <Formula key={index} terms={terms} />
      ))}
      {step.termCount > lines.length && (
        <p class="quiet">{words.value.cell.moreTerms(step.termCount - lines.length)}</p>
      )}
    </div>
  );
}

function Origin({ step }: { step: Step }): JSX.Element {
  const say = words.value;
  const { terms, sentence } = explain(step, solved.value);
  const isPlayed = step.number <= done.value;
  return (
    <li>
      {answerHidden.value && !isPlayed ? (
        <p class="quiet">{say.cell.later}</p>
      ) : (
        <div>
          <Formula terms={terms} />
          <p class="quiet">{sentence}</p>
          <AllTerms step={step} />
        </div>
      )}
      <button
        type="button"
        class="outlined"
        aria-label={say.cell.goToLabel(step.number)}
        onClick={() => seek(step.number)}
      >
        {say.cell.goTo(step.number)}
      </button>
    </li>
  );
}

function CellStory({ cell }: { cell: Cell }): JSX.Element {
  const { input, replay, isCutShort, outline } = solved.value;
  const say = words.value;
  const { cellInput, subproblem, layers } = wordsOf(input);
  const { values, writes } = replay.story(cell, done.value);
  const isReduced = values[0]?.reduced;
  const exact = useMemo(() => (isReduced ? replay.exactCount(cell) : undefined), [replay, cell, isReduced]);
  const close = (): void => {
    select(undefined);
  };
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone it stands below the player. While editing, the pad must stay where it is.
    const isAskedFor = isNarrow.value && tool.value === "select" && !isDocked.value && usesTouch.value;
    if (isAskedFor && document.activeElement?.closest(".board")) element.current?.scrollIntoView({ block: "nearest" });
  }, [cell]);
  return (
    <section ref={element} class="inspector card" aria-labelledby="cell-title">
      <div class="heading">
        <h2 id="cell-title">
          {outline === "line" || isTyped.value
            ? entryName(cell, solved.value)
            : say.place(numbered(cell, solved.value))}{" "}
          <span class="quiet">{subproblem?.(cell, solved.value) ?? cellInput?.(inputAt(input, cell))}</span>
        </h2>
        <CloseButton close={close} />
      </div>
      <div class="values">
        {values.map(
          (value, layer) =>
            value && (
              <div key={layer}>
                {layers && <LayerMark layer={layer} label={layers[layer]} />}
                <Whole value={value} />
              </div>
            ),
        )}
        {!values.some(Boolean) && <p class="quiet">{say.cell.unfilled}</p>}
      </div>
      {exact ? (
        <Whole label={say.answer.exact} value={exact} />
      ) : (
        isReduced && <p class="quiet">{say.answer.noExact}</p>
      )}
      {writes.length > 0 ? (
        <ol aria-label={say.cell.from}>
          {writes.map((step) => (
            <Origin key={step.number} step={step} />
          ))}
        </ol>
      ) : (
        !isCutShort &&
        (!answerHidden.value || values.some(Boolean)) && (
          <p class="quiet">{info.value.hasRoutes && !isTyped.value ? say.cell.unreached : say.cell.unneeded}</p>
        )
      )}
    </section>
  );
}

/** The selected cell: its whole value, and the steps that write it. */
export function Inspector(): JSX.Element | null {
  return selected.value && tab.value !== "routes" && !exercise.value && !overlay.value ? (
    <CellStory cell={selected.value} />
  ) : null;
}
