import type { Cell, Heading, Value } from "../../engine";
import { grouped } from "../numbers";
import type { ProblemWords } from "../problem";

export const at = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;
export const capital = (text: string): string =>
  text.startsWith("dp[") ? text : text.charAt(0).toUpperCase() + text.slice(1);
export const isOne = (value: Value | number): boolean => grouped(value) === "1";
export const count = (value: Value | number, noun: string): string =>
  `${grouped(value)} ${noun}${isOne(value) ? "" : "s"}`;
export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const FROM: Record<Heading, string> = { down: "above", right: "the left", diagonal: "above-left" };
export const TOWARDS: Record<Heading, string> = { down: "down", right: "right", diagonal: "diagonally" };
export const reach = (routes: Value): string => `${count(routes, "route")} ${isOne(routes) ? "reaches" : "reach"}`;
export const routeUnit = (answer: Value): string => (isOne(answer) ? "route" : "routes");
export const digitHint = (what: string): ProblemWords["editHint"] => ({
  mouse: `Click a cell, then type ${what}.`,
  touch: `Tap a cell, then tap ${what} on the pad.`,
});

export const labelHint = (what: string): ProblemWords["editHint"] => ({
  mouse: `Click ${what} on the table's edge to change it.`,
  touch: `Tap ${what} on the table's edge to change it.`,
});

export const CELL_HINT = { mouse: "Click a cell, then type its number.", touch: "Tap a cell, then type its number." };

const SITES: Record<string, string> = {
  programmers: "Programmers",
  boj: "Baekjoon",
  leetcode: "LeetCode",
  atcoder: "AtCoder",
  cses: "CSES",
};

export function judgeName(id: string): string {
  const [site = "", ...number] = id.split("-");
  return `${SITES[site]} ${number.join(" ").toUpperCase()}`;
}
