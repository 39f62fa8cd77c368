import type { RuleCause, RuleFault } from "../../engine";
import { grouped as n } from "../../locales/numbers";
import { withComments } from "./comments";

const CAUSES: Record<RuleCause, (fault: RuleFault) => string> = {
  strayCharacter: ({ subject }) => `“${subject}” has no meaning in a recurrence. A remark goes after #.`,
  unclosedBracket: ({ subject }) => `The bracket ${subject} is never closed.`,
  unclosedText: () => "A quotation mark is never closed.",
  unexpected: ({ subject }) => `“${subject}” cannot stand there. Is a sign, a comma or a bracket missing before it?`,
  endsEarly: () => "It ends in the middle of an expression.",
  notALine: () => "A line is name = value, dp[i] = value, or answer = value. There are no loops, and no +=.",
  division: () => "Numbers here are whole, so divide with //.",
  caret: () => "Write a power with **, as in 10**9.",
  fraction: () => "Numbers here are whole, with no decimal point.",
  slice: () => "Slices are not supported. Use a generator, as in sum(a[k] for k in range(i, j)).",
  singleEquals: () => "Compare with ==. A line has only one =.",
  missingElse: () => "Inside an expression, a choice is written x if condition else y.",
  badPattern: () => "On the left, dp takes one to three indices, each a name or a whole number, as in dp[i][0].",
  indexCount: ({ number }) =>
    `The first dp line has ${number === 1 ? "1 index" : `${number} indices`}, and dp must have as many everywhere. To go over a row, write sum(dp[n][j] for j in range(m)).`,
  wholeTable: () => "dp needs its indices. For the best of many entries, write max(dp[i] for i in range(n)).",
  otherTable: ({ subject }) => `There is one table, and it is called dp, not ${subject}.`,
  unknownFunction: ({ subject }) => `There is no function ${subject}. There are len, abs, min, max, sum and range.`,
  badArguments: ({ subject }) => `${subject} cannot take these arguments.`,
  unknownName: ({ subject }) => `${subject} is neither data nor an index of this line.`,
  tableInData: ({ subject }) =>
    `Only a dp line or answer may read dp, and ${subject} is neither. If it is the answer, call it answer.`,
  noRule: () => "There is no dp line yet, such as dp[0] = 1.",
  noAnswer: () => "The last line is missing: say where the answer is, as in answer = dp[n].",
  secondAnswer: () => "There is an answer line already.",
  negativeIndex: ({ subject }) =>
    `It reads ${subject}, and no line can give a negative index a value. This entry needs a base case or a condition of its own, above this line.`,
  negativeDataIndex: ({ subject }) =>
    `It reads ${subject}, and no index may be negative. A base case or a condition is probably missing.`,
  pastTheEnd: ({ subject, number }) =>
    `It reads ${subject}, past the end. That has a length of ${n(number)}, and counts from 0.`,
  noLineFits: () => "This line needs that entry, and no dp line fits it.",
  needsItself: ({ subject }) => `It reads ${subject}, which is still being worked out, so ${subject} needs itself.`,
  nothingToChoose: () =>
    "A min or max has nothing to choose from. Add a base case, or default= after the generator in brackets.",
  byZero: () => "It divides by zero.",
  negativePower: () => "A power or a shift is negative.",
  infinite: ({ subject }) => `${subject} has no whole result with inf here.`,
  wrongType: ({ subject }) => `A number, a text or a list stands where it does not fit, at: ${subject}`,
  notANumber: () => "Its value is a text or a list, and must be a number.",
  tooLong: ({ number }) => `A recurrence may have at most ${n(number)} characters.`,
  tooMuchData: ({ number }) =>
    `This input has over ${n(number)} numbers, which is our limit for a typed recurrence. Choose a smaller one.`,
  tooComplex: () => "It is longer or nested more deeply than our limit.",
  tooManyEntries: ({ number }) =>
    `It needs over ${n(number)} entries, which is our limit. If it should need fewer, it is passing its base case by.`,
  tooManyOperations: ({ number }) => `It takes over ${n(number)} operations, which is our limit.`,
  tooManyDigits: ({ number }) => `A number has over ${n(number)} digits, which is our limit. Is a modulus missing?`,
  tooMuchMemory: ({ number }) => `Its lists and long numbers take over ${number} MB, which is our limit.`,
};

export const en = withComments({
  statement: "A recurrence of your own.",
  unit: () => "",
  format: "Lines of data, dp lines, and an answer line.",
  meaning: "The first line that fits an entry gives its value.",
  notes: [],
  why: "An entry's value depends only on its indices, so it is worked out once and looked up after that.",
  legend: { weak: "A term that lost a max or min" },
  examples: {},
  sourcesHint: "Find the first line that fits this entry, and see which entries it reads.",
  line: (number, text) => `Line ${number}: ${text}`,
  fault(fault) {
    const { line, entry, cause } = fault;
    const place = [line && `Line ${line}`, entry.length > 0 && `dp[${entry.join("][")}]`]
      .filter(Boolean)
      .join(", for ");
    return (place && `${place}: `) + CAUSES[cause](fault);
  },
});
