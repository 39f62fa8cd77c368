import type { JSX } from "preact";
import { Icon } from "../controls/Icon";
import type { TracedBack } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { chooses, input, solved } from "../state/store";
import { ordinal, subject, traced } from "./picture";

const MAX_LINES = 60;

function Stepper({ way }: { way: TracedBack }): JSX.Element {
  const say = words.value.solution;
  const button = (by: 1 | -1): JSX.Element => {
    const next = way.ordinal + by;
    const isThere = next >= 0 && next < way.count;
    return (
      <button
        type="button"
        class="outlined"
        aria-label={by > 0 ? say.next : say.previous}
        aria-disabled={!isThere}
        onClick={() => {
          if (isThere) ordinal.value.value = next;
        }}
      >
        <Icon name={by > 0 ? "forward" : "back"} />
      </button>
    );
  };
  return (
    <div class="choices">
      {button(-1)}
      {button(1)}
      <span role="status">{say.position(way.ordinal + 1, way.count, way.mayHaveMore, chooses.value)}</span>
    </div>
  );
}

export function Solution(): JSX.Element {
  const [say, { solution, subproblem }] = [words.value.solution, wordsOf(input.value)];
  const [way, cell] = [traced.value, subject.value];
  if (solved.value.isPending) return <p class="quiet">{words.value.large.solving}</p>;
  if (!solved.value.isReplayed) return <p class="quiet">{say.notKept}</p>;
  if (!cell) return <p class="quiet">{say.intro}</p>;
  // From the innermost choice to the last one made.
  const lines = way?.choices.toReversed().flatMap((choice) => solution?.choice?.(choice, input.value) ?? []) ?? [];
  return (
    <div class="solution">
      <h3>{cell === "answer" ? solution?.title : `${subproblem?.(cell, solved.value)} · ${solution?.title}`}</h3>
      <p class="whole" data-testid="solution" translate={false}>
        {way ? <b>{(way.isCutShort ? "… " : "") + (way.text || say.empty)}</b> : say.none}
      </p>
      {way && way.count > 1 && <Stepper way={way} />}
      {way?.isCutShort && <p class="quiet">{say.cutShort(way.choices.length)}</p>}
      {lines.length > 0 && (
        <ol>
          {lines.slice(0, MAX_LINES).map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      )}
      {lines.length > MAX_LINES && <p class="quiet">{say.more(lines.length - MAX_LINES)}</p>}
      <h3>{say.how}</h3>
      <p>{solution?.how}</p>
      <p class="quiet">{say.intro}</p>
    </div>
  );
}
