import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { methodCosts } from "../engine";
import { words } from "../locales";
import { borrowed, open } from "../state/document";
import { problem } from "../state/solved";
import { openTab } from "../state/tabs";
import { dearestBoard, mistakeIds, smallestBoard } from "../studyEngine";
import { Inputs } from "./Inputs";
import { Watching, Why, wordsFor } from "./MistakeCard";
import { Printed } from "./Printed";
import { judgeSaid } from "./state";
import { TableCheck } from "./TableCheck";
import { stopWatching, watch, watching } from "./watching";
import { say } from "./words";

function TooSlow(): JSX.Element | null {
  const text = say.value.slow;
  const [board, costs] = useMemo(() => {
    const dearest = dearestBoard(problem.value);
    return [dearest, dearest && methodCosts(dearest)] as const;
  }, [problem.value]);
  if (!board || !costs) return null;
  const showChart = (): void =>
    batch(() => {
      openTab("learn");
      borrowed.add(board);
      open(board, 0, "search");
    });
  return (
    <div class="diagnosis">
      <p>{text.cause(words.value.tools.size(board), costs.search.visits, costs.table.visits)}</p>
      <button type="button" class="primary" onClick={showChart}>
        {text.chart}
      </button>
      <p class="quiet">{text.otherwise}</p>
    </div>
  );
}

function Gallery(): JSX.Element {
  return (
    <>
      <h3>{say.value.gallery}</h3>
      <ul class="gallery">
        {mistakeIds(problem.value).map((id) => {
          const isOpen = watching.value?.ids === id && watching.value.isFromGallery === true;
          return (
            <li key={id} class={isOpen ? "mistake" : undefined}>
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => (isOpen ? stopWatching() : watch(id, smallestBoard(problem.value, id)))}
              >
                {wordsFor(id).name}
              </button>
              {isOpen && <Why id={id} />}
              {isOpen && <Watching />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Debug(): JSX.Element {
  const [text, said] = [say.value, judgeSaid.value];
  return (
    <div class="debug">
      <h2 id="judge-said">{text.judge}</h2>
      <fieldset class="segments" aria-labelledby="judge-said">
        {(["wrong", "slow", "crashed"] as const).map((word) => (
          <button
            type="button"
            key={word}
            aria-pressed={word === said}
            onClick={() => {
              stopWatching();
              judgeSaid.value = word;
            }}
          >
            {text.said[word]}
          </button>
        ))}
      </fieldset>
      {said === "slow" ? (
        <TooSlow />
      ) : (
        <>
          {said === "crashed" && <p class="diagnosis">{text.crashAdvice}</p>}
          <Printed />
          <Inputs />
          <TableCheck />
          <Gallery />
        </>
      )}
    </div>
  );
}
