import type { JSX } from "preact";
import { Runner } from "../runner/Runner";
import { problem } from "../state/solved";
import { mistakeIds, smallestBoard } from "../studyEngine";
import { Inputs } from "./Inputs";
import { Watching, Why, wordsFor } from "./MistakeCard";
import { Printed } from "./Printed";
import { judgeSaid } from "./state";
import { TableCheck } from "./TableCheck";
import { TooSlow } from "./TooSlow";
import { stopWatching, watch, watching } from "./watching";
import { say } from "./words";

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
      {said === "crashed" && <p class="diagnosis">{text.crashAdvice}</p>}
      {said === "slow" ? <TooSlow /> : <Printed />}
      <Runner />
      {said !== "slow" && (
        <>
          <Inputs />
          <TableCheck />
          <Gallery />
        </>
      )}
    </div>
  );
}
