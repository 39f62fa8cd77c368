import type { Fault, Value } from "../../engine";
import { grouped as n } from "../numbers";
import { capital, count, list } from "./grammar";

function fault(fault: Fault, size: string, layers: number): string {
  switch (fault.kind) {
    case "empty":
      return "There are no numbers in it. Print your whole table, and paste that.";
    case "tooLarge":
      return "Tables are compared up to a size of 100. Try one of the test inputs.";
    case "stray":
      return `Line ${fault.line}, entry ${fault.position}: “${fault.value}” is not a whole number.`;
    case "ragged":
      return `A row on line ${fault.line} has ${count(fault.found, "value")}, but the first has ${fault.expected}.`;
    case "shape":
      return `It has ${count(fault.rows, "row")} of ${count(fault.cols, "value")}, which does not fit the open input of ${size}${layers > 1 ? ` with ${layers} values a cell` : ""}, even with padding.`;
  }
}

export const debug = {
  helps: { inputs: "Test inputs", mistakes: "Common mistakes", slow: "Too slow?", crashes: "Crashes?" },
  crashAdvice:
    "A crash is usually an index out of range, or recursion too deep. Run the test inputs to find one that crashes your program.",
  fix: "Show the fix",
  slow: {
    cause: (size: string, search: Value, table: Value): string =>
      `The usual cause is brute force: recursion or a search with no cache. On an input of ${size}, which is within the problem’s limits, that visits ${n(search)} states. A table visits ${n(table)}.`,
    chart: "See how the costs grow",
    otherwise: "If you memoise already, check that a stored 0 is not taken for “not stored”.",
  },
  inputs: {
    about:
      "Between them they expose every mistake we know. Run your program on each; if it differs, open that one and type what it printed.",
    answer: (answer: Value): string => `Answer ${n(answer.digits)}`,
    copy: "Copy",
    open: "Open",
  },
  printed: {
    label: "No code at hand? What did it print?",
    placeholder: "A number, or its table",
    about: (size: string, answer: Value): string => `On the open input (${size}), the answer is ${n(answer)}`,
    trying: "Trying the known mistakes",
    submit: "Why?",
    crashed: "It crashes on the open input",
    crashes: "crashes",
    notANumber: "Type a whole number, such as 42, -1,024 or 2.2e+21.",
    tooLarge: "This input is too large to try every mistake on. Use one of the test inputs.",
    right: "That is right for this input. Each mistake shows on one of the test inputs, so try those.",
    none: "No mistake that we know gives this number here, alone or combined. Paste your whole table in the same field to find its first wrong cell.",
    noCrash:
      "No mistake that we know crashes on this input. Check your array sizes, indices out of range, and the recursion limit.",
    found: (suspects: number, together: number, hasCrashed: boolean): string =>
      `${together > 1 ? `No single mistake does, but ${suspects > 1 ? "each of these combinations gives" : "these together give"}` : suspects > 1 ? "Each of these gives" : "This mistake gives"} ${hasCrashed ? "a crash here" : "exactly that"}:`,
    watch: "Watch it happen",
    tellApart: "Find an input that tells them apart",
    alike: "They print the same on every small input that we tried.",
  },
  replay: {
    same: "So far, the same as the right table.",
    goesOn: "The program goes on. Green tags give the right values.",
    neverParts: "On this input the mistake does no harm.",
    cannot: "It cannot be replayed on this input.",
    skipped: (place: string): string =>
      `${capital(place)} is marked visited, so it is skipped, and the routes that arrive this way are lost.`,
    differs: (isFirst: boolean, place: string | undefined, wrong: string, right: string): string =>
      `${isFirst ? "Here they part. " : ""}${place ? capital(place) : "The total"} gets ${n(wrong)}, and should get ${n(right)}.`,
    prints: (answer: Value): string => `It ends by printing ${n(answer.digits)}.`,
    again: "Play from the start",
    stop: "Show the right table",
    back: "Back to my input",
  },
  table: {
    fault,
    first: (place: string, theirs: Value, rule: Value): string =>
      `The first wrong cell is ${place}: you have ${n(theirs.digits)}, and the rule gives ${n(rule.digits)}.`,
    right: "Your table is right for this input. If your answer is not, look at how you sum and print it.",
    harmless: "The marked cells differ from the right table, though on this input they do not reach the answer.",
    shown: "This is your table.",
    assumed: (parts: string[]): string => `Assumed: ${parts.join("; ")}.`,
    padded: (rows: number, cols: number): string =>
      rows < 0
        ? "no row or column for the base cases"
        : list([rows ? "a padding row above" : "", cols ? "a padding column on the left" : ""].filter(Boolean)),
    spare: "unused cells past the end",
    transposed: "rows and columns swapped",
    packed: (packing: string, order: string[]): string =>
      `${packing === "tables" ? "three tables" : "triples"} in the order ${order.join(", ")}`,
    marked: "−1 or a mark for an unused cell",
    unreduced: "values not yet reduced by the modulus (safe only with integers that cannot overflow, such as Python's)",
    overflowed: "values not reduced by the modulus (reduce at every sum, or they overflow)",
    backward: "filled from the other end",
    key: {
      firstWrong: "First wrong",
      wrong: "Also breaks the rule",
      inherited: "Only inherits an error",
      harmless: "Differs, but does not reach the answer",
    },
  },
};
