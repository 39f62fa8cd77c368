// "My table is …"
import type { JSX } from "preact";
import { zoomToStep } from "../board/camera";
import { END } from "../engine";
import { words } from "../locales";
import { placeOf } from "../problems/explain";
import { seek } from "../state/playback";
import { board, problem } from "../state/solved";
import { selected } from "../state/ui";
import type { Findings } from "../studyEngine";
import { comparison, findings, table, tableText } from "./state";
import { stopWatching } from "./watching";
import { say } from "./words";

const KEY = ["firstWrong", "wrong", "inherited", "harmless"] as const;

export function Assumed({ found, also }: { found: Findings; also?: string | false }): JSX.Element | null {
  const [text, { first, layout }] = [say.value.table, found];
  const { layers = [] } = words.value.problems[problem.value];
  const assumed = [
    layout.padding.some(Boolean) && text.padded(...layout.padding),
    layout.hasSpare && text.spare,
    layout.isTransposed && text.transposed,
    layout.packing !== "plain" &&
      text.packed(
        layout.packing,
        layers.map((_, place) => layers[layout.order.indexOf(place)] ?? ""),
      ),
    found.hasMarks && text.marked,
    found.isUnreduced && (first ? text.overflowed : text.unreduced),
    found.runsBackward && text.backward,
    also,
  ].filter(Boolean);
  return assumed.length > 0 ? <p class="quiet">{text.assumed(assumed as string[])}</p> : null;
}

export function Key({ cells }: Findings): JSX.Element {
  return (
    <ul class="legend">
      {KEY.filter((finding) => cells.includes(finding)).map((finding) => (
        <li key={finding}>
          <span class="swatch" data-finding={finding} aria-hidden="true" />
          {say.value.table.key[finding]}
        </li>
      ))}
    </ul>
  );
}

function Report({ found }: { found: Findings }): JSX.Element {
  const [text, { first, cells, layout }] = [say.value.table, found];
  const rule = first?.[1].write;
  return (
    <>
      <p class={`verdict ${first ? "" : "agrees"}`} data-testid="table-verdict">
        {first && rule
          ? text.first(placeOf(rule.state, board.value, words.value), first[0], rule.new)
          : cells.includes("harmless")
            ? text.harmless
            : text.right}
      </p>
      <Assumed found={found} />
      {layout.isTransposed && problem.value === "puddles" && board.value.rows === board.value.cols && (
        <p>{text.perhapsSwapped}</p>
      )}
      <Key {...found} />
    </>
  );
}

export function TableCheck(): JSX.Element {
  const [text, outcome] = [say.value.table, comparison.value];
  const submit = (event: Event): void => {
    event.preventDefault();
    stopWatching(true);
    seek(END);
    selected.value = undefined;
    table.value = { board: board.value, text: tableText.value };
    if (findings.value?.first) zoomToStep();
  };
  return (
    <form onSubmit={submit}>
      <h3>
        <label for="my-table">{text.title}</label>
      </h3>
      <textarea
        id="my-table"
        rows={4}
        wrap="off"
        spellcheck={false}
        placeholder={text.placeholder}
        value={tableText.value}
        onInput={({ currentTarget }) => {
          tableText.value = currentTarget.value;
        }}
      />
      <div class="choices">
        <button type="submit" class="outlined">
          {text.submit}
        </button>
        {findings.value && (
          <button
            type="button"
            onClick={() => {
              table.value = undefined;
            }}
          >
            {say.value.replay.stop}
          </button>
        )}
      </div>
      <div class="diagnosis" aria-live="polite">
        {findings.value && <Report found={findings.value} />}
        {outcome && "refused" in outcome && (
          <p class="verdict" role="alert" data-testid="message">
            {text.fault(
              outcome.refused,
              words.value.tools.size(board.value),
              words.value.problems[problem.value].layers?.length ?? 1,
            )}
          </p>
        )}
      </div>
    </form>
  );
}
