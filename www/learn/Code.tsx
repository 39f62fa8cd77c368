import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { overlay } from "../board/overlay";
import { Icon } from "../controls/Icon";
import { NotLoaded } from "../controls/lazy";
import type { Line } from "../drawing/scene";
import type { Method } from "../engine";
import { words } from "../locales";
import { solveBy } from "../state/actions";
import { copy } from "../state/exporting";
import { step as played } from "../state/playback";
import { firstIndex, info, listingsFirstIndex, solved } from "../state/store";
import { prefer, preferences } from "../storage/preferences";
import { METHODS, useCosts } from "./costs";
import { LANGUAGES, languagesFor, listing, litBy, sourceOf, variablesOf } from "./listings";

const step = computed(() => overlay.value?.step ?? played.value);

/** Scrolls only the listing, never the page, and only if the lit lines are out of sight. */
export function bringIntoSight(box: HTMLElement, edge: "top" | "bottom" = "bottom"): void {
  const lit = box.querySelectorAll<HTMLElement>(".lit");
  const [first, last] = [lit[0], lit[lit.length - 1]];
  if (!first || !last) return;
  const [top, bottom] = [first.offsetTop, last.offsetTop + last.offsetHeight];
  if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
  // The first lit line wins where there is no room for a margin.
  box.scrollTop =
    edge === "top" ? top - 24 : Math.min(bottom + 24 - box.clientHeight, Math.max(top, bottom - box.clientHeight));
}

export function Lines({ lines }: { lines: Line[] }): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  const lit = litBy(step.value, solved.value, lines);
  // Made once, so that a step only touches what it changes.
  const code = useMemo(
    () =>
      lines.map(({ pieces }, line) => (
        <span key={line}>
          {pieces.map(([text, kind], index) =>
            kind ? (
              <span key={index} class={kind}>
                {text}
              </span>
            ) : (
              text
            ),
          )}
        </span>
      )),
    [lines],
  );
  useEffect(() => {
    if (box.current) bringIntoSight(box.current);
  }, [lines, lit.join()]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    <pre class="listing" ref={box} tabIndex={0} lang="en" translate={false}>
      {lines.map((_, index) => (
        <code key={index} class={lit[index] ? "lit" : undefined} aria-current={lit[index] ? "step" : undefined}>
          {code[index]}
        </code>
      ))}
    </pre>
  );
}

function Variables({ lines }: { lines: Line[] }): JSX.Element {
  const variables = step.value ? variablesOf(step.value, solved.value, lines) : [];
  return (
    <p class="variables">
      {variables.map((text, index) => (
        <var key={index}>{text}</var>
      ))}
    </p>
  );
}

function MethodChoice(): JSX.Element {
  const [say, costs, { method, oneRowMethods }] = [words.value.learn, useCosts(), solved.value];
  // Top-down towards the goal is offered only where a link has asked for it.
  const others: Method[] = method === "memo" ? [method, ...oneRowMethods] : oneRowMethods;
  return (
    <select
      aria-label={say.method}
      value={method}
      onChange={({ currentTarget }) => solveBy(currentTarget.value as Method)}
    >
      {METHODS.toReversed().map((id) => (
        <option key={id} value={id} data-testid={`cost-${id}`} data-value={costs?.[id].visits.digits}>
          {say.methods[id] + (costs ? ` · ${say.visits(costs[id].visits)}` : "")}
        </option>
      ))}
      {others.map((id) => (
        <option key={id} value={id}>
          {say.methods[id]}
        </option>
      ))}
    </select>
  );
}

/** Whatever sets the listing apart from the table beside it. */
function Caveats(): JSX.Element {
  const [{ learn: say, judgeName }, { input, breach }] = [words.value, solved.value];
  const [usual] = info.value.judges;
  const caveats = [
    firstIndex.value !== listingsFirstIndex.value && say.countsFrom(listingsFirstIndex.value ?? 0),
    usual && usual.id !== input.judge && say.inFormOf(judgeName(usual.id)),
    breach && say.judgeOnly,
    solved.value.steps > 0 && languagesFor(solved.value).length === 0 && say.noProgram,
    input.judgesModulus && !input.modulus && say.keepsModulus,
  ];
  return <p class="quiet caveats">{caveats.filter(Boolean).join(" ")}</p>;
}

export function Code(): JSX.Element {
  const say = words.value.learn;
  const offered = languagesFor(solved.value);
  const language = offered.find((id) => id === preferences.value.listing) ?? offered[0] ?? "";
  const lines = listing(solved.value, language);
  return (
    <div class="code">
      <div class="heading">
        <MethodChoice />
        <select
          aria-label={say.language}
          value={language}
          disabled={offered.length < 2}
          onChange={({ currentTarget }) => prefer({ listing: currentTarget.value })}
        >
          {offered.map((id) => (
            <option key={id} value={id}>
              {LANGUAGES[id as keyof typeof LANGUAGES]}
            </option>
          ))}
        </select>
        <button
          type="button"
          title={say.copy}
          aria-label={say.copy}
          onClick={() => Array.isArray(lines) && copy(sourceOf(lines), (words) => words.learn.copied)}
        >
          <Icon name="copy" />
        </button>
      </div>
      {lines === "failed" ? (
        <NotLoaded />
      ) : (
        lines && (
          <div class="listing-room" style={{ "--lines": lines.length }}>
            <Variables lines={lines} />
            <Lines lines={lines} />
          </div>
        )
      )}
      <Caveats />
    </div>
  );
}
