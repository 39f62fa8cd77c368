// The printed pages: the boards with empty tables, then their key.

import type { JSX } from "preact";
import type { Overlay } from "../board/overlay";
import { type Palette, palette, withRamp } from "../drawing/palette";
import { END, type Input, TYPED, withSolve } from "../engine";
import { grouped } from "../locales/numbers";
import { nameOf, wordsOf } from "../problems";
import { say } from "../share/words";
import { asSvg, compose } from "./picture";
import type { Item } from "./worksheetDraft";
import "./worksheet.css";

/** Black, white, and greys that survive a photocopier. */
function inkOnPaper(): Palette {
  const white = Object.fromEntries(Object.keys(palette.value).map((name) => [name, "#ffffff"]));
  const black = { ink: "#000000", muted: "#000000", faint: "#000000", line: "#000000", "water-ink": "#000000" };
  return withRamp(
    { ...palette.value, ...white, ...black, water: "#b4b4b4", wall: "#555555", badge: "#dddddd" },
    "heat",
  );
}

/** Every cell outlined, and no step. A space stands in for each of a blank cell's several counts, so that their marks show. */
function onPaper(isBlank: boolean): Overlay {
  return {
    amend: (scene) => ({
      ...scene,
      step: undefined,
      cells: scene.cells.map((cell) => {
        const blanks = cell.labels.map(() => (cell.labels.length > 1 ? " " : ""));
        return { ...cell, tone: 0, labels: isBlank ? blanks : cell.labels };
      }),
    }),
  };
}

function Exercise({ input, number, isKey }: { input: Input; number: number; isKey: boolean }): JSX.Element {
  const [text, wording] = [say.value.worksheet, wordsOf(input)];
  const { svg, answer, rows, cols } = withSolve(input, (solved) => ({
    svg: asSvg(compose({ solved, done: END, colours: inkOnPaper(), overlay: onPaper(!isKey) })),
    ...solved,
  }));
  const key = Object.entries(wording.legend).filter(([swatch]) => swatch in text.marks);
  return (
    <section data-size={rows > (wording.layers ? 5 : 6) || cols > 7 ? "large" : "small"}>
      <h2>
        {number}. {nameOf(input.problem)}
      </h2>
      {!isKey && (
        <p>
          {wording.statement} {text.task(wording.meaning.replaceAll("`", ""))}{" "}
          {key.map(([swatch]) => text.marks[swatch as keyof typeof text.marks]).join(" ")}
        </p>
      )}
      {input.problem === TYPED && !isKey && <pre>{input.fields[0]?.replace(/^\s*#.*\n/gm, "")}</pre>}
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />
      <p>
        {text.answer} {isKey ? <b>{grouped(answer.digits)}</b> : <span class="blank" />}
      </p>
    </section>
  );
}

export function Worksheet({ items, title }: { items: Item[]; title: string }): JSX.Element {
  const text = say.value.worksheet;
  const pages = items.every(({ isWithheld }) => isWithheld) ? [false] : [false, true];
  return (
    <>
      {pages.map((isKey) => (
        <article key={isKey} class={isKey ? "key" : "questions-page"}>
          <div class="masthead">
            <h1>{isKey ? `${title}: ${text.key}` : title}</h1>
            {!isKey && (
              <p>
                {text.name} <span class="blank" />
              </p>
            )}
          </div>
          {items.map(({ input, isWithheld }, index) =>
            isKey && isWithheld ? null : <Exercise key={index} input={input} number={index + 1} isKey={isKey} />,
          )}
        </article>
      ))}
    </>
  );
}
