import { isOne } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const en: TableWords = {
  statement: "With as many of each coin as you like, how few make the amount exactly? If none do, the answer is −1.",
  unit: (answer) => (answer.digits === "-1" ? "impossible" : isOne(answer) ? "coin" : "coins"),
  fields: ["coins", "amount"],
  format: "coins = [1,4,5], amount = 8; or N and the amount, then the N coins.",
  meaning: "`dp[x]` is the fewest coins that make exactly x, or ∞ if none do.",
  subproblem: ({ col }) => `the amount ${n(col)}`,
  conditions: ["", "over the coins ≤ x"],
  notes: [
    "An amount that cannot be made holds ∞, so that it never wins a min. Only at the end does that become −1.",
    "Taking the largest coin first works for everyday coins, but not for every set.",
  ],
  why: "Some coin is paid last. What is left before it is a smaller amount, which should be made with as few coins as possible. Try each coin as the last.",
  legend: { down: "What is left after one coin", weak: "A coin that lost the min" },
  examples: {
    opening: "The largest coin is a trap",
    stuck: "The largest coin gets stuck",
    impossible: "No way at all",
  },
  parts: { size: "numbers of coins", items: "coins", parameter: "amounts" },
  solution: {
    title: "The coins:",
    how: "Start at the amount, and each time take off a coin that leads to an entry exactly 1 less.",
  },
  sourcesHint: "Take off each coin in turn, and see which amount is left.",
  slips: { forgotInput: "That makes what is left. The last coin counts 1 too." },
  sentence({ col, best, count: coins, result }) {
    if (col === 0) return "The amount 0 takes no coins.";
    if (coins === 0) return `Every coin is larger than ${n(col)}, so it cannot be made.`;
    if (!best) return `Whichever coin comes last, the rest cannot be made, so neither can ${n(col)}.`;
    return `For ${n(col)}, ${coins === 1 ? "the last coin must be" : "it is best to end with"} a ${n(col - best.col)}. The ${n(best.col)} before it takes ${best.read}, which makes ${result} in all.`;
  },
  total: ({ best, result }) =>
    best ? `The whole amount takes ${result}.` : "The amount cannot be made, so the answer is −1.",
};
