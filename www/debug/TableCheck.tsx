// What was found in a table that the learner pasted.

import type { JSX } from "preact";
import type { Findings } from "../engine";
import { sizeOf, wordsOf } from "../problems";
import { placeOf } from "../problems/explain";
import { input, solved } from "../state/store";
import { comparison } from "./state";
import { say } from "./words";

const KEY = ["firstWrong", "wrong", "inherited", "harmless"] as const;

export function Assumed({
  found,
  also = [],
}: {
  found: Findings;
  also?: (string | false | undefined)[];
}): JSX.Element | null {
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
    ...also,
  ].filter(Boolean);
  return assumed.length > 0 ? <p class="quiet">{text.assumed(assumed as string[])}</p> : null;
}

function Key({ cells }: Findings): JSX.Element {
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
  const [rule, differs] = [first?.[1].write, cells.includes("harmless")];
  return (
    <>
      <p class={`verdict ${first || differs ? "" : "agrees"}`} data-testid="table-verdict">
        {first && rule
          ? text.first(placeOf(rule.state, solved.value), first[0], rule.new)
          : differs
            ? text.harmless
            : text.right}
      </p>
      <Assumed found={found} />
      {layout.isTransposed && perhapsSwapped && input.value.rows === input.value.cols && <p>{perhapsSwapped}</p>}
      <Key {...found} />
    </>
  );
}

export function TableCheck(): JSX.Element | null {
  const [text, { findings: found, fault } = {}] = [say.value.table, comparison.value];
  if (fault) {
    return (
      <p class="verdict" role="alert" data-testid="message">
        {text.fault(fault, sizeOf(input.value), wordsOf(input.value).layers?.length ?? 1)}
      </p>
    );
  }
  return found ? <Report found={found} /> : null;
}
