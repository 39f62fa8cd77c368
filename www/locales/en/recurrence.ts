import type { FillOrder, Value } from "../../engine";
import { grouped as n } from "../numbers";
import { count } from "./grammar";

function order({ kind, loops, indices: [first, last] }: FillOrder): string {
  const ranges = loops.map(
    ({ index, from, to, descends }) => `\`${index}\` from ${from} ${descends ? "down " : ""}to ${to}`,
  );
  const nested = ranges.join(", and inside that ");
  return {
    loops: `${loops.length > 1 ? "Loops" : "A loop"} can fill it: ${nested}.`,
    byLength: `Loops can fill it by length: the gap \`${last} - ${first}\` from 0 up, and inside that \`${first}\`.`,
    onlyNeeded: `The order is ${nested}. Only the entries that the answer needs are filled, so top-down suits it.`,
    noLoops: "No plain loops can fill it, because its order depends on the data. Top-down finds that order by itself.",
  }[kind];
}

export const recurrence = {
  recurrence: "Recurrence",
  placeholder:
    "A base case, a rule and the answer, each on a line: dp[0] = 1, then dp[i] = dp[i-1] * 2, then answer = dp[n]",
  begin: "Type a recurrence, and its table follows. It needs no loops.",
  names: "The input gives you",
  examplesMenu: "Examples",
  more: "More",
  showOurs: "Show our recurrence",
  onItsOwn: "Open it on its own, with this data",
  toLearn: "Open it in Learn",
  notSaved: {
    about: "This is not the recurrence that you have saved.",
    drop: "Back to mine",
    keep: "Save this one instead",
  },
  agrees: (answer: Value): string => `It gives ${n(answer)}, which is right for this input.`,
  differs: (answer: Value, right: Value): string => `It gives ${n(answer)}, and ${n(right)} is right for this input.`,
  lastGood: "The table is the last one that worked.",
  replaced: (line: number, name: string): string =>
    `The input gives \`${name}\`, so the value on line ${line} is not used.`,
  hidden: (line: number, above: number): string =>
    `Line ${line} never applies, because line ${above} fits its entries first. Move it above that line.`,
  order,
  asProgram: "Write it as a program",
  noJava: "This recurrence has no plain form in Java, or too much data for one file. Python has it.",
  test: {
    passed: (inputs: number): string => `Right on all ${count(inputs, "input")}`,
    upTo: (size: string): string => `The largest had ${size}. Speed is tested only for a program.`,
    untried: (inputs: number): string => `On ${count(inputs, "other")} it passed our limits, so we cannot tell.`,
    gives: (got: string, right: string): string => `Wrong answer: it gives ${got}, and ${right} is right`,
    fails: "It has no value on this input",
    isBelow: "The table below is your recurrence on that input.",
  },
  help: {
    title: "How to write one",
    lines: [
      ['n = 5, a = [3, 1, 4], s = "abc"', "Data: a number, a list or a text. Lists and texts count from 0."],
      ["dp[0] = 1", "A base case. The first line that fits an entry gives its value, so these go on top."],
      [
        "dp[i][j] = dp[i-1][j] + 1 if j == 0",
        "A rule, with one to three indices and perhaps a condition. Expressions are Python's: + - * // % **, and, or, not, x if c else y, len, abs, min, max, sum and inf.",
      ],
      ["max((dp[k] for k in range(i) if a[k] < a[i]), default=0)", "The best or the sum of many terms."],
      ["answer = dp[n]", "Where the answer is. The table's size follows from it."],
      ["# …", "A comment. Those at the top state the problem to anyone who opens your link."],
    ],
  },
  examples: {
    "Fibonacci numbers":
      "# What is the tenth Fibonacci number?\n# dp[i] is number i.\ndp[0] = 0\ndp[1] = 1\ndp[i] = dp[i-1] + dp[i-2]\nanswer = dp[10]\n",
    "Choosing k of n":
      "# In how many ways can k of n things be chosen?\n# dp[i][j] counts the ways to choose j of i things.\nn, k = 6, 3\ndp[i][j] = 1 if j == 0 or j == i\ndp[i][j] = dp[i-1][j-1] + dp[i-1][j]\nanswer = dp[n][k]\n",
    "Cutting a rod":
      "# A piece of length k sells for price[k]. What is the most that a rod of 7 can fetch?\n# dp[x] is the most for a rod of length x.\nprice = [0, 1, 5, 8, 9, 10, 17, 17]\ndp[0] = 0\ndp[x] = max(price[k] + dp[x-k] for k in range(1, x+1))\nanswer = dp[7]\n",
    "A game of two ends":
      "# Two players take a number from either end in turn. By how much can the first lead?\n# dp[i][j] is the lead of whoever moves, with numbers i to j left.\na = [3, 9, 1, 2]\ndp[i][i] = a[i]\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])\nanswer = dp[0][len(a)-1]\n",
  } as Record<string, string>,
};
