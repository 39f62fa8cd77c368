import type { JSX } from "preact";
import { overlay } from "../board/overlay";
import { Formula } from "../controls/Formula";
import type { Explanation } from "../drawing/formula";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { explain } from "../problems/explain";
import { playing, step } from "../state/playback";
import { answerHidden, done, isOwnTable, solved } from "../state/store";

export function captionAt(number: number): Explanation {
  const [say, { isCutShort, steps, replay }] = [words.value, solved.value];
  const facts = number === done.value ? step.value : replay.step(number);
  if (!facts) return { terms: [], sentence: steps > 0 ? say.player.empty : "" };
  if (isCutShort && number === steps) return { terms: [], sentence: say.learn.cutShort(steps) };
  return explain(facts, solved.value);
}

/** A screen reader is not read each step of playback, so it is told when the last is done. */
function Outcome(): JSX.Element {
  const { steps, answer, isPending } = solved.value;
  return (
    <p class="unseen" role="status">
      {done.value === steps &&
        !isPending &&
        !isOwnTable.value &&
        words.value.player.finished(answerHidden.value ? undefined : grouped(answer))}
    </p>
  );
}

/** The current step as a formula and a sentence. */
export function Caption(): JSX.Element {
  const Other = overlay.value?.Caption;
  if (Other) return <Other />;
  const { terms, sentence } = overlay.value?.explanation ?? captionAt(done.value);
  return (
    <>
      <div class="caption">
        {terms.length > 0 && <Formula terms={terms} />}
        <p class="sentence" data-testid="explanation" aria-live={playing.value ? "off" : "polite"}>
          {sentence}
        </p>
      </div>
      <Outcome />
    </>
  );
}
