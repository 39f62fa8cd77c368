// "My table is …"

import type { JSX } from "preact";
import { zoomToStep } from "../board/camera";
import type { Findings } from "../engine";
import { sizeOf, wordsOf } from "../problems";
import { placeOf } from "../problems/explain";
import { closeSource, openSource } from "../state/actions";
import { input, solved } from "../state/store";
import { comparison, findings, submitted, tableText } from "./state";
import { say } from "./words";

const KEY = ["firstWrong", "wrong", "inherited", "harmless"] as const;

export function Assumed({ found, also }: { found: Findings; also?: string | false }): JSX.Element | null {
  const [text, { first, layout }] = [say.value.table, found];
  const { layers = [] } = wordsOf(input.value);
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
  const { perhapsSwapped } = wordsOf(input.value);
  const rule = first?.[1].write;
  return (
    <>
      <p class={`verdict ${first ? "" : "agrees"}`} data-testid="table-verdict">
        {first && rule
          ? text.first(placeOf(rule.state, solved.value), first[0], rule.new)
          : cells.includes("harmless")
            ? text.harmless
            : text.right}
      </p>
      <Assumed found={found} />
      {layout.isTransposed && perhapsSwapped && input.value.rows === input.value.cols && <p>{perhapsSwapped}</p>}
      <Key {...found} />
    </>
  );
}

export function TableCheck(): JSX.Element {
  const [text, outcome] = [say.value.table, comparison.value];
  const submit = (event: Event): void => {
    event.preventDefault();
    closeSource();
    submitted.value = { input: input.value, text: tableText.value };
    if (comparison.value?.findings) openSource({ kind: "printed" });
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
          <button type="button" onClick={closeSource}>
            {say.value.replay.stop}
          </button>
        )}
      </div>
      <div class="diagnosis" aria-live="polite">
        {findings.value && <Report found={findings.value} />}
        {outcome?.fault && (
          <p class="verdict" role="alert" data-testid="message">
            {text.fault(outcome.fault, sizeOf(input.value), wordsOf(input.value).layers?.length ?? 1)}
          </p>
        )}
      </div>
    </form>
  );
}
