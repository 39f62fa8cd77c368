import { count, isOne, labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { itemAt } from "../worked";

export const en: TableWords = {
  statement:
    "With as many of each coin as you like, in how many ways can you make the amount? Their order does not matter.",
  unit: (answer) => (isOne(answer) ? "way" : "ways"),
  fields: ["coins", "amount"],
  editHint: labelHint("a coin"),
  format: "amount = 5, coins = [1,2,5]; or N and the amount, then the N coins.",
  meaning: "`dp[i][x]` counts the ways to make x from the first i kinds of coin.",
  subproblem: ({ row, col }) => `${n(col)} from ${row === 0 ? "no coins" : `the first ${count(row, "kind")}`}`,
  conditions: ["if x = 0, else 0", "if it fits"],
  notes: [
    "Bringing the coins in one kind at a time fixes their order, so 1 + 2 and 2 + 1 are counted once.",
    "The second term stays in its own row, so the same coin can be used again.",
  ],
  why: "A way either has none of the newest coin, and is counted in the row above, or has at least one. Taking that one away leaves a way to make a smaller amount from the same coins.",
  legend: { down: "With none of this coin", right: "With at least one of it" },
  examples: { opening: "Three small coins", order: "Order must not count", impossible: "No way at all" },
  parts: { size: "numbers of coins", items: "coins", parameter: "amounts" },
  solution: {
    title: "One way:",
    how: "Start at the cell. Going left uses one more of the row's coin, and going up is done with it. Never enter a cell that holds 0.",
  },
  wrongWay: "Wrong: the cell on the left does not have this coin yet, so each coin is used at most once.",
  sourcesHint: "Either this row's coin is not used, or one of it is taken off the amount.",
  slips: {
    multiplied: "You multiplied. A way has this coin or it has not, so the counts add.",
    plusOne: "One too many. Adding a coin makes ways longer, but it makes no new ones.",
  },
  terms: { without: "without", with: "with" },
  sentence({ input, cell, col, options: [without, withCoin], result }) {
    if (!without)
      return col === 0 ? "There is one way to make 0: use no coins." : `With no coins, ${n(col)} cannot be made.`;
    const coin = n(itemAt(input, cell.row - 1));
    if (!withCoin) return `A ${coin} is too large for ${n(col)}, so the count above stands: ${result}.`;
    return `Ways to make ${n(col)}: ${without.read} with no ${coin}, and ${withCoin.read} that add a ${coin} to ${n(withCoin.col)}. That makes ${result}.`;
  },
};
