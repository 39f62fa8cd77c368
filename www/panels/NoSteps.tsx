// Lies over a table that has no steps to play: not yet, or because it is too large.
import type { JSX } from "preact";
import { catalogue, END, loadTools, smallerInput } from "../engine";
import { words } from "../locales";
import { openInput } from "../state/actions";
import { solvedShare } from "../state/solving";
import { input, solved } from "../state/store";
import { NOT_LOADED, notice } from "../state/ui";

function openSmaller(): void {
  loadTools().then(
    () => openInput(smallerInput(input.value), { step: END }),
    () => {
      notice.value = NOT_LOADED;
    },
  );
}

export function NoSteps(): JSX.Element | null {
  const [say, { isPending, isReplayed, rows, cols }] = [words.value.large, solved.value];
  if (isPending) {
    return (
      <label class="no-steps card">
        {say.solving}
        <progress value={solvedShare} />
      </label>
    );
  }
  if (isReplayed) return null;
  return (
    <div class="no-steps card" role="status">
      <p>{say.noReplay(rows * cols, catalogue.maxReplayedEntries)}</p>
      <button type="button" class="primary" onClick={openSmaller}>
        {say.smaller}
      </button>
    </div>
  );
}
