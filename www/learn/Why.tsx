// "Why a table?": what each method costs, why the chosen one works, and how to read its picture.

import type { JSX } from "preact";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { chooses, info, input, solved } from "../state/store";
import { Legend } from "./Legend";
import { Methods, WholeCost } from "./Methods";
import { withCode } from "./Recurrence";

export function Why(): JSX.Element {
  const { learn } = words.value;
  const { notes, why } = wordsOf(input.value);
  const { method } = solved.value;
  const about = info.value.hasRoutes ? learn.aboutRoutes : learn.aboutCalls;
  return (
    <>
      <Methods />
      <WholeCost />
      <h3>{method === "search" ? learn.whySlow : learn.why}</h3>
      <p>{{ table: why, memo: about.memoWhy, search: about.searchWhy }[method]}</p>
      <ul class="points">
        {(method === "table" ? [...notes, about.tableLink(chooses.value)] : []).map((note) => (
          <li key={note}>{withCode(note)}</li>
        ))}
      </ul>
      <h3>{learn.legend}</h3>
      <Legend />
    </>
  );
}
