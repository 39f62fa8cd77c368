import type { Value } from "../../engine";
import { count, isOne } from "../../locales/en/grammar";
import { grouped as n } from "../../locales/numbers";
import type { ProblemWords } from "../../locales/problem";
import { productOf, spanName } from "./spans";

const words: ProblemWords = {
  statement:
    "A p×q matrix times a q×r one takes p·q·r multiplications. With the best brackets, how few does the whole chain take?",
  unit: (answer) => (isOne(answer) ? "multiplication" : "multiplications"),
  fields: ["Sides"],
  editHint: {
    mouse: "5,3,2 is a 5×3 and a 3×2 matrix. Click one to resize it.",
    touch: "Type the sides, or tap a matrix to resize it.",
  },
  format: "N, then N lines with a matrix's rows and columns. One list of sides, as in [5, 3, 2, 6], works too.",
  meaning: "`dp[i][j]` is the fewest multiplications that give the product of matrices i to j.",
  subproblem: (cell, { input }) => spanName(cell, input),
  conditions: ["if i = j", "i ≤ k < j"],
  notes: [
    "Matrix i has `r[i]` rows and `c[i]` columns. A single matrix costs nothing.",
    "A span reads shorter spans in its own row and column, so the table is filled diagonal by diagonal. Row by row from the top, the cells below would not be ready.",
  ],
  why: "Whatever the brackets, the last multiplication joins a left part and a right part. Its cost depends only on where the split is, so each part should be as cheap as it can be. Try every split, and keep the least.",
  legend: { right: "The left part of the best split", down: "Its right part", dashed: "Parts of the other splits" },
  examples: {
    opening: "Five small matrices",
    gap: "One order costs 50 times the other",
    middle: "The best split is in the middle",
    ties: "Every order ties",
  },
  limits: {
    sides: "its matrices have at most 500 rows and columns",
    costliestOrder: "even its costliest order takes fewer than 2³¹ multiplications",
  },
  solution: {
    title: "Best brackets:",
    how: "Start at the cell and find the split that gave its number: that is the last multiplication. Then do the same for its two parts.",
    choice({ reads: [left, right], constant }, input) {
      if (!left || !right) return undefined;
      return `${spanName(left.cell, input)} times ${spanName(right.cell, input)}: ${productOf(left.cell, right.cell, input)} = ${n(constant)}`;
    },
  },
  sourcesHint: "Each split reads one cell to the left in this row, and one below in this column.",
  reason(reason, { input }) {
    if (reason.kind === "forgotConstant")
      return "That pays for the two parts. Multiplying them together costs something too.";
    return reason.kind === "loser"
      ? `That is the split after ${spanName(reason.from.cell, input)}, and another is cheaper.`
      : undefined;
  },
};

const steps = {
  single: (matrix: string): string => `${matrix} is a single matrix, so there is nothing to multiply.`,
  pair: (left: string, right: string, cost: Value): string =>
    `There is one way to multiply ${left} by ${right}, and it takes ${count(cost, "multiplication")}.`,
  split: (span: string, splits: number, left: string, right: string, cost: Value): string =>
    `Of the ${n(splits)} ways to split ${span}, ${left} times ${right} is the cheapest: both parts, then their product, take ${n(cost)}.`,
};

export const en = { ...words, steps };
