// What a cell means, and the rule that fills it.

import type { ComponentChildren, JSX } from "preact";
import { Formula } from "../controls/Formula";
import { isInOneRow } from "../engine";
import { words } from "../locales";
import { wordsOf } from "../problems";
import { chooses, info, input, problemView, solved } from "../state/store";

/** Text with `code` between backticks. */
export function withCode(text: string): ComponentChildren {
  return text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

export function Recurrence(): JSX.Element {
  const { learn } = words.value;
  const { meaning, memoMeaning = meaning, conditions } = wordsOf(input.value);
  const { method, isCutShort, steps } = solved.value;
  const { hasRoutes } = info.value;
  const searchMeaning = (hasRoutes ? learn.aboutRoutes : learn.aboutCalls).searchMeaning(!chooses.value && !isCutShort);
  // A recursion over routes runs towards the goal, so the table's rule is not its own.
  const showsRule = !hasRoutes || (method !== "search" && method !== "memo");
  const meanings = { topDown: meaning.replace("dp[", "memo["), memo: memoMeaning, search: searchMeaning };
  const oneRow = isInOneRow(solved.value)
    ? ` ${learn.oneRowMeaning(`dp${/\](\[\w+\])/.exec(meaning)?.[1] ?? ""}`)}`
    : "";
  return (
    <div class="recurrence">
      <h2>{learn.meaning}</h2>
      <p>{withCode((meanings[method as keyof typeof meanings] ?? meaning) + oneRow)}</p>
      {isCutShort && <p class="quiet">{learn.cutShort(steps)}</p>}
      {showsRule && (
        <div class="rule">
          <h3>{learn.recurrence}</h3>
          {problemView.value.rule(input.value).map((terms, index) => (
            <Formula
              key={index}
              terms={conditions?.[index] ? [...terms, { text: conditions[index], colour: "aside" }] : terms}
            />
          ))}
        </div>
      )}
    </div>
  );
}
