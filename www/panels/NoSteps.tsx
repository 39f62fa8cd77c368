// Lies over a table that has no steps to play: not yet, because it is too large, or for a fault in its recurrence.
import type { JSX } from "preact";
import { catalogue, END, loadTools, smallerInput } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { openInput } from "../state/actions";
import { solvedShare } from "../state/solving";
import { input, isEmbedded, isTyped, path, solved } from "../state/store";
import { NOT_LOADED, notice } from "../state/ui";
import { isInMyCode } from "./Answer";

function openSmaller(): void {
  loadTools().then(
    () => openInput(smallerInput(input.value), { step: END }),
    () => {
      notice.value = NOT_LOADED;
    },
  );
}

export function NoSteps(): JSX.Element | null {
  const [say, { isPending, isReplayed, rows, cols, fault }] = [words.value.large, solved.value];
  if (isPending) {
    return (
      <label class="no-steps card">
        {say.solving}
        <progress key={solvedShare.value > 0} value={solvedShare.value || undefined} />
      </label>
    );
  }
  // My code has its own place for a fault, beside the text.
  if (fault && (!isInMyCode.value || isEmbedded.value) && !path.value) {
    return (
      <p class="no-steps card" role="alert" data-testid="message">
        {wordsOf(solved.value.input).fault?.(fault)}
      </p>
    );
  }
  if (isReplayed || fault) return null;
  if (isTyped.value) return <p class="no-steps card">{say.scattered}</p>;
  return (
    <div class="no-steps card" role="status">
      <p>{say.noReplay(rows * cols, catalogue.maxReplayedEntries)}</p>
      <button type="button" class="primary" onClick={openSmaller}>
        {say.smaller}
      </button>
    </div>
  );
}
