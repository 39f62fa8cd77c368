import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { overlay } from "../board/overlay";
import { NotLoaded } from "../controls/lazy";
import { words } from "../locales";
import { copy } from "../state/exporting";
import { step as played } from "../state/playback";
import { solved } from "../state/store";
import { prefer, preferences } from "../storage/preferences";
import { LANGUAGES, type Line, languagesFor, listing, litBy, sourceOf, variablesOf } from "./listings";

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

function Lines({ lines }: { lines: Line[] }): JSX.Element {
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

export function Code(): JSX.Element {
  const say = words.value.learn;
  const offered = languagesFor(solved.value);
  const language = offered.find((id) => id === preferences.value.listing) ?? offered[0] ?? "";
  const lines = listing(solved.value, language);
  return (
    <>
      <div class="heading">
        <h3>{say.code}</h3>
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
          class="outlined"
          onClick={() => Array.isArray(lines) && copy(sourceOf(lines), (words) => words.learn.copied)}
        >
          {say.copy}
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
      {solved.value.breach && <p class="quiet">{say.judgeOnly}</p>}
      {solved.value.input.judgesModulus && !solved.value.input.modulus && <p class="quiet">{say.keepsModulus}</p>}
    </>
  );
}
