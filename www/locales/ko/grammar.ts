// A number is always followed by a counter (가지, 개, 행), so that no particle depends on how it is read.
import type { Cell, Heading } from "../../engine";
import type { ProblemWords } from "../problem";

export const at = ({ row, col }: Cell): string => `${row + 1}행\u00a0${col + 1}열`;

export const FROM: Record<Heading, string> = { down: "위", right: "왼쪽", diagonal: "왼쪽 위" };
export const TOWARDS: Record<Heading, string> = { down: "아래로", right: "오른쪽으로", diagonal: "대각선으로" };
export const sides = (from: Heading[]): string => from.map((heading) => FROM[heading]).join(", ");

/** `what` ends in its particle. */
export const labelHint = (what: string): ProblemWords["editHint"] => ({
  mouse: `표 가장자리의 ${what} 클릭해 바꿔 보세요.`,
  touch: `표 가장자리의 ${what} 눌러 바꿔요.`,
});

export const CELL_HINT = { mouse: "칸을 클릭한 뒤 수를 입력해 보세요.", touch: "칸을 누른 뒤 수를 입력해요." };

const SITES: Record<string, string> = {
  programmers: "프로그래머스",
  boj: "백준",
  leetcode: "LeetCode",
  atcoder: "AtCoder",
  cses: "CSES",
};

export function judgeName(id: string): string {
  const [site = "", ...number] = id.split("-");
  const name = number.join(" ").toUpperCase();
  return `${SITES[site]} ${name}${/\d$/.test(name) ? "번" : ""}`;
}
