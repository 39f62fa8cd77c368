import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement:
    "A frog jumps at most k stones ahead, and pays the difference in height each time. How cheaply can it get from the first stone to the last?",
  unit: () => "in all",
  fields: ["height", "k"],
  editHint: labelHint("a stone's number"),
  format: "N and perhaps K, then the N heights. A list such as cost = [10,15,20] works too.",
  meaning: "`dp[i]` is the least that it costs to get to stone i.",
  subproblem: (cell, solved) => `stone ${n(numbered(cell, solved).col + 1)}`,
  conditions: ["on the first stone", "i − k ≤ j < i"],
  notes: ["Near the start there are fewer stones to come from, so the loop over j must stop at the first."],
  why: "The last jump to a stone comes from one of the few before it. What it costs does not depend on how the frog got there, so only the cheapest way to each of them matters.",
  legend: { down: "A stone to jump from", weak: "A jump that lost the min" },
  examples: { opening: "The cheap jump is a trap", far: "Long jumps" },
  parts: { items: "heights", parameter: "values of K" },
  solution: {
    title: "A cheapest way:",
    how: "Start at the last stone, and each time go back to the one whose total and jump made its number.",
  },
  sourcesHint: "Count back as far as one jump can go.",
  slips: { forgotConstant: "That pays for getting to the stone before. The jump from there costs something too." },
  sentence({ col, best, count: options, result }) {
    if (!best) return `The frog may start on stone ${col}, so getting there costs nothing.`;
    const jump = `${best.read} to get there and ${best.constant} for the jump make ${result}`;
    if (options === 1) return `Only stone ${n(best.col)} leads here: ${jump}.`;
    return `Of ${options} stones in reach, stone ${n(best.col)} is the cheapest to come from: ${jump}.`;
  },
  byJudge: {
    "atcoder-dp-a": {
      statement:
        "A frog jumps one or two stones ahead, and pays the difference in height each time. How cheaply can it get from the first stone to the last?",
      conditions: ["on the first stone", "j is i − 1 or i − 2"],
    },
    "leetcode-746": {
      statement:
        "A frog pays a stone's number to jump from it, one or two ahead. Starting on either of the first two, how cheaply can it get past the last?",
      fields: ["cost"],
      conditions: ["on the first two", "j is i − 1 or i − 2"],
      parts: { items: "costs" },
    },
  },
};
