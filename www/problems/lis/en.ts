import { numbered } from "../../drawing/formula";
import { isOne, labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { itemAt } from "../worked";

export const en: TableWords = {
  statement: "Keeping their order, how many of these numbers can you pick so that each is larger than the one before?",
  unit: (answer) => (isOne(answer) ? "number" : "numbers"),
  fields: ["nums"],
  editHint: labelHint("a number"),
  format: "A list, as in [2,8,3,5], or N and then the N numbers.",
  meaning: "`dp[i]` is the length of the longest rising pick that ends exactly with number i.",
  subproblem: (cell, solved) => `picks that end at index ${n(numbered(cell, solved).col + 1)}`,
  conditions: ["if none before is smaller", "j < i and nums[j] < nums[i]", ""],
  notes: [
    "An entry must end with its own number. Otherwise nothing would say what may follow it.",
    "The longest pick may end anywhere, so the answer is the largest entry and not the last.",
  ],
  why: "Before this number comes some earlier, smaller one, or none. All that matters about that pick is its last number and its length, and the table has the best length for each.",
  legend: { down: "An earlier, smaller number", weak: "One whose pick is shorter" },
  examples: { opening: "A large number early is a trap", equal: "Equal numbers", early: "The best ends early" },
  solution: {
    title: "One such subsequence:",
    how: "Start at the largest entry, and each time go left to a smaller number whose entry is exactly 1 less.",
  },
  sourcesHint: "Look left for every number that is smaller than this one.",
  slips: { forgotInput: "That is the pick before this number. This one makes it 1 longer." },
  sentence({ input, cell, best, count: options, result }) {
    const own = n(itemAt(input, cell.col));
    if (!best) return `Nothing before ${own} is smaller, so a pick that ends here holds it alone.`;
    const earlier = n(itemAt(input, best.cell.col));
    if (options === 1) return `Only ${earlier} can come before ${own}, which makes its pick ${result} long.`;
    return `Of the ${n(options)} smaller numbers before ${own}, ${earlier} ends a longest pick. Adding ${own} makes it ${result} long.`;
  },
  total: ({ col, result }) =>
    `A pick may end anywhere. A longest one ends at index ${n(col)}, and has length ${result}.`,
};
