import { count } from "./grammar";

export const catalogue = {
  title: "Problems, in the order of a course",
  search: "Find a problem",
  placeholder: "A name, a number or a judge's address",
  found: (problems: number): string =>
    problems > 0
      ? `${count(problems, "problem")} found.`
      : "No problem here goes by that. Try a word from its name, or clear the search and look for a table of its shape.",
  notHere: "Is your problem not here?",
  typed: "Type its recurrence",
  other: "Watch any program fill its table",
  progress: (done: number, all: number): string => `Worked out: ${done} of ${all}.`,
  next: (name: string): string => `Next: ${name}`,
  finished: "Worked out",
  judges: (first: string, others: number): string => (others > 0 ? `${first} and ${others} more` : first),
  groups: {
    line: "One row",
    grid: "A grid",
    items: "Items and a total",
    words: "Two words",
    spans: "Intervals",
  },
};
