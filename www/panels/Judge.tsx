// Whose statement of the problem is open, and the choice of another.

import type { JSX } from "preact";
import { TYPED } from "../engine";
import { words } from "../locales";
import { cardOf } from "../problems";
import { chooseJudge } from "../state/actions";
import { exercise, input, isPresenting } from "../state/store";

export function Judge(): JSX.Element | null {
  const [say, { problem, judge }] = [words.value, input.value];
  const { titles } = cardOf(problem);
  if (problem === TYPED) return null;
  const name = (id: string): string => `${say.judgeName(id)} · ${titles[id]}`;
  if (Object.keys(titles).length === 1 || exercise.value || isPresenting.value)
    return <p class="source">{name(judge)}</p>;
  return (
    <select
      class="source"
      aria-label={say.judge}
      value={judge}
      onChange={({ currentTarget }) => {
        chooseJudge(currentTarget.value);
        // A refusal leaves the judge as it was.
        currentTarget.value = input.value.judge;
      }}
    >
      {Object.keys(titles).map((id) => (
        <option key={id} value={id}>
          {name(id)}
        </option>
      ))}
    </select>
  );
}
