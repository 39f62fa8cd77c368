import type { JSX } from "preact";
import { Inputs } from "../debug/Inputs";
import { Watching, Why, wordsFor } from "../debug/MistakeCard";
import { Printed } from "../debug/Printed";
import { judgeSaid } from "../debug/state";
import { TableCheck } from "../debug/TableCheck";
import { TooSlow } from "../debug/TooSlow";
import { stopWatching, watch, watching } from "../debug/watching";
import { say } from "../debug/words";
import { counterexample } from "../engine";
import { Runner } from "../runner/Runner";
import { info, input } from "../state/store";

function Gallery(): JSX.Element {
  return (
    <>
      <h3>{say.value.gallery}</h3>
      <ul class="gallery">
        {info.value.judges
          .find(({ id }) => id === input.value.judge)
          ?.mistakes.map((id) => {
            const isOpen = watching.value?.ids === id && watching.value.isFromGallery === true;
            return (
              <li key={id} class={isOpen ? "mistake" : undefined}>
                <button
                  type="button"
                  aria-expanded={isOpen}
                  onClick={() => (isOpen ? stopWatching() : watch(id, counterexample(input.value.judge, id)))}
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
