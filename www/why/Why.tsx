// "Why a table?": what each method costs, where brute force wastes its time, and how to read the picture.
import type { JSX } from "preact";
import { recurses } from "../engine";
import { Methods, WholeCost } from "../learn/Methods";
import { withCode } from "../learn/Recurrence";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { solveBy } from "../state/actions";
import { chooses, info, input, isTyped, solved } from "../state/store";
import { CallTree } from "./CallTree";
import { CostPlot } from "./CostPlot";
import { Legend } from "./Legend";
import { say } from "./words";
import "./why.css";

function OneRow(): JSX.Element | null {
  const { oneRowMethods, method } = solved.value;
  if (oneRowMethods.length === 0) return null;
  return (
    <>
      <h3>{say.value.oneRow.title}</h3>
      <p>{say.value.oneRow.about}</p>
      <div class="choices">
        {oneRowMethods.map((id) => (
          <button type="button" class="outlined" key={id} aria-pressed={id === method} onClick={() => solveBy(id)}>
            {id === "oneRow" ? say.value.oneRow.watch : say.value.oneRow.turn}
          </button>
        ))}
      </div>
    </>
  );
}

export function Why(): JSX.Element {
  const { learn } = words.value;
  const { notes, why } = wordsOf(input.value);
  const { method } = solved.value;
  const about = info.value.hasRoutes ? learn.aboutRoutes : learn.aboutCalls;
  const isWalk = recurses(solved.value);
  const whyRecursion = { search: about.searchWhy, memo: about.memoWhy }[method as string] ?? learn.aboutCalls.memoWhy;
  return (
    <>
      <Methods />
      <WholeCost />
      <CallTree />
      {!isTyped.value && <CostPlot />}
      <h3>{method === "search" ? learn.whySlow : learn.why}</h3>
      <p>{isWalk ? whyRecursion : why}</p>
      <ul class="points">
        {(isWalk ? [] : [...notes, about.tableLink(chooses.value)]).map((note) => (
          <li key={note}>{withCode(note)}</li>
        ))}
      </ul>
      <OneRow />
      <h3>{learn.legend}</h3>
      <Legend />
    </>
  );
}
