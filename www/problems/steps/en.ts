import { isOne, list } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement: "In how many ways can you climb n stairs, taking one or two at a time?",
  unit: (answer) => (isOne(answer) ? "way" : "ways"),
  fields: ["n"],
  format: "One number, n. Several tests under their count work too.",
  meaning: "`dp[i]` counts the ways to get from the ground to stair i.",
  subproblem: ({ col }) => `stair ${n(col)}`,
  notes: [
    "There is one way to stand on the ground: do nothing. A 0 there would make every count 0.",
    "Order matters, so 1 + 2 and 2 + 1 are two ways.",
  ],
  why: "Sort the ways to a stair by their last step. No way is in two groups, and each group is as large as the count for the stair that the step came from. So those counts add up.",
  legend: { right: "By a last step of 1", down: "By a last step of 2" },
  examples: { opening: "Seven stairs", ten: "Ten stairs", large: "Nearly too many for 32 bits" },
  parts: { size: "values of n" },
  solution: {
    title: "One way:",
    how: "Start at the stair and go back by any step that fits. Each different run of choices is one of the ways that were counted.",
  },
  sourcesHint: "Ask which stairs are one step below this one.",
  slips: {
    multiplied: "You multiplied. A way ends with one step or another, so the counts add.",
    plusOne: "One too many. A step makes ways longer, but it makes no new ones.",
  },
  sentence({ col, options, result }) {
    if (options.length === 0) return "There is one way to be on the ground: take no step at all.";
    const stairs = list(options.toReversed().map((option) => n(option.col)));
    if (options.length === 1) return `Stair ${col} can only be reached from the ground, so it has one way too.`;
    return `The last step to stair ${n(col)} can come from stairs ${stairs}. Their ways add up to ${result}.`;
  },
  byJudge: {
    "boj-11726": {
      statement:
        "In how many ways can dominoes tile a 2×n strip? A column at a time, or two, it is like climbing n stairs by ones and twos.",
    },
    "boj-1904": {
      statement:
        "How many strings of length n can be laid from the tiles 1 and 00? It is like climbing n stairs by ones and twos.",
    },
    "boj-9095": {
      statement:
        "In how many orders can 1s, 2s and 3s add up to n? It is like climbing n stairs, up to three at a time.",
    },
    "programmers-12914": {
      statement: "In how many ways can hops of one or two squares cover n squares? It is like climbing n stairs.",
    },
    "cses-1633": {
      statement: "How many runs of dice throws add up to n? It is like climbing n stairs, up to six at a time.",
    },
  },
};
