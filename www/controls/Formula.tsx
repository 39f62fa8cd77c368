import type { JSX } from "preact";
import type { Term } from "../drawing/formula";
import { wordsOf } from "../problems";
import { select, solved } from "../state/store";
import { Icon, LayerMark } from "./Icon";

function TermView({ term }: { term: Term }): JSX.Element {
  if (typeof term === "string") return <span class={term === "=" ? "equals" : undefined}>{term}</span>;
  const { text, colour, arrow, layerBefore, index, weight } = term;
  const mark = (layer: number): JSX.Element => (
    <LayerMark layer={layer} label={wordsOf(solved.value.input).layers?.[layer]} />
  );
  if (term.opens) {
    return (
      <button type="button" class="chip aside" onClick={() => select(term.opens)}>
        {text}
      </button>
    );
  }
  return (
    <span class={`chip ${colour} ${weight ?? ""}`}>
      {arrow && <Icon name={arrow} />}
      {layerBefore !== undefined && mark(layerBefore)}
      <span>
        {text}
        {index !== undefined && <>[{mark(index)}]</>}
      </span>
    </span>
  );
}

/** In characters, of which a Korean syllable takes nearly two. */
const widthOf = (text: string): number => text.length + 0.7 * (text.match(/[가-힣]/g)?.length ?? 0);

function extras({ arrow, layerBefore, index }: Exclude<Term, string>): number {
  return 2 + (arrow || layerBefore !== undefined ? 2 : 0) + (index === undefined ? 0 : 3.6);
}

/** Keeps brackets and commas on the same line as the term they touch, and a result with its sign. */
function unbreakable(terms: Term[]): Term[][] {
  const groups: Term[][] = [];
  terms.forEach((term, index) => {
    const before = terms[index - 1];
    const isResult = before === "=" && index === terms.length - 1 && index > 2;
    const touches = isResult || term === "," || term === ")" || (typeof before === "string" && before.endsWith("("));
    if (touches) groups.at(-1)?.push(term);
    else groups.push([term]);
  });
  return groups;
}

export function Formula({ terms }: { terms: Term[] }): JSX.Element {
  // The style sheet shrinks a long formula by its rough length in characters.
  const length = terms.reduce(
    (sum, term) => sum + (typeof term === "string" ? widthOf(term) + 0.6 : widthOf(term.text) + extras(term)),
    0,
  );
  return (
    <p class="formula" style={{ "--length": length }}>
      {unbreakable(terms).map((group, index) => (
        <span class="group" key={index}>
          {group.map((term, inner) => (
            <TermView key={inner} term={term} />
          ))}
        </span>
      ))}
    </p>
  );
}
