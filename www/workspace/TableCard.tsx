// The table in My code: the right one, a mistake's, or the learner's own with the right one beside it.

import type { JSX } from "preact";
import { roomBelow } from "../cells";
import { say as debugWords } from "../debug/words";
import { words } from "../locales";
import { isNarrow } from "../media";
import { BoardView } from "../panels/BoardView";
import { Caption } from "../panels/Caption";
import { Player } from "../panels/Player";
import { DigitPad, Toolbar } from "../panels/Toolbar";
import { ViewBar } from "../panels/ViewBar";
import { rightCanvas } from "../runner/picture";
import { note, recording, replaying, replayTable, stopReplaying } from "../runner/replaying";
import { say } from "../runner/words";
import { closeSource } from "../state/actions";
import { isOther, isTyped, solved, tableSource } from "../state/store";

export function Variables(): JSX.Element {
  return (
    <p class="loop-variables" data-testid="variables" translate={false}>
      {note.value?.variables}
    </p>
  );
}

function OwnHeading(): JSX.Element | null {
  const [text, made, now] = [say.value.table, recording.value, replaying.value];
  if (!made?.offers.length || isTyped.value) return null;
  return (
    <div class="own-heading">
      <h2>{now ? text.title : words.value.table}</h2>
      <select
        aria-label={text.pick}
        value={now?.index ?? -1}
        onChange={({ currentTarget: { value } }) => (value === "-1" ? stopReplaying() : replayTable(Number(value)))}
      >
        {(!isOther.value || !now) && <option value={-1}>{isOther.value ? text.pick : text.rightOne}</option>}
        {made.offers.map(({ name, isUnrolled }, index) => (
          <option key={index} value={index}>
            {isUnrolled ? text.unrolled(name) : name}
          </option>
        ))}
      </select>
      <Variables />
    </div>
  );
}

function Panes(): JSX.Element {
  const [text, { rows, cols }] = [say.value.table, solved.value];
  const comparison = replaying.value?.showcase.comparison;
  const isPair = comparison?.firstWrong?.state !== undefined;
  const height = rows + roomBelow(solved.value);
  return (
    <div
      class="panes"
      data-stacked={isPair && cols > height * (isNarrow.value ? 1.5 : 4) ? "" : undefined}
      style={{ "--aspect": height / cols }}
    >
      <div class="pane">
        {isPair && <h3>{text.yours}</h3>}
        <BoardView />
      </div>
      {isPair && (
        <div class="pane">
          <h3>{text.right}</h3>
          <div class="board">
            <canvas class="picture" role="img" aria-label={text.rightOne} ref={rightCanvas} />
          </div>
        </div>
      )}
    </div>
  );
}

export function TableCard(): JSX.Element {
  const [isOwn, source] = [replaying.value !== undefined, tableSource.value];
  if (isOther.value && !isOwn) {
    return (
      <div class="workbench card">
        <OwnHeading />
        <p class="awaited quiet">{!recording.value && say.value.table.awaited}</p>
      </div>
    );
  }
  return (
    <div class="workbench card" data-stale={solved.value.fault && ""}>
      <OwnHeading />
      {!isOwn && <Toolbar />}
      <Panes />
      {source?.kind === "printed" && (
        <button type="button" class="link" onClick={closeSource}>
          {debugWords.value.replay.stop}
        </button>
      )}
      <ViewBar />
      <DigitPad />
      <Caption />
      <Player />
    </div>
  );
}
