import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import { letterAt, prefixes } from "../prefixes";
import type { en } from "./en";

export const ko: typeof en = {
  statement: "두 문자열에 같은 순서로 들어 있는 글자를 고를 때(건너뛰어도 돼요), 최대 몇 글자일까요?",
  unit: () => "글자",
  fields: ["a", "b"],
  editHint: labelHint("글자를"),
  format: '문자열 두 개를 한 줄에 하나씩 적거나, text1 = "rain", text2 = "train"처럼 따옴표로 적어요.',
  meaning: "`dp[i][j]`는 `a`의 앞 i글자와 `b`의 앞 j글자만 봤을 때의 답이에요.",
  subproblem: (cell, { input }) => prefixes(cell, input).join(", "),
  conditions: ["i나 j가 0일 때", "두 글자가 같을 때", ""],
  notes: [
    "0행과 0열은 빈 문자열이에요. 그래서 i행의 마지막 글자는 `a[i-1]`이에요.",
    "글자가 같으면 둘 다 한 글자씩 뺀 대각선 칸에 더해요. 그래야 한 글자를 두 번 쓰지 않아요.",
  ],
  why: "두 문자열의 마지막 글자가 같으면 그 글자로 끝나는 최적해가 꼭 있어요. 다르면 둘 중 하나는 못 쓰니 하나씩 빼 봐요. 어느 쪽이든 더 짧은 문자열에 대한 같은 문제가 남아요.",
  legend: { weak: "비교에서 진 이웃" },
  examples: {
    opening: "한쪽이 거의 들어 있을 때",
    small: "소문자(LeetCode 형식)",
    gaps: "같은 글자, 다른 순서",
    nothing: "겹치는 글자가 없을 때",
  },
  solution: {
    title: "그런 부분 수열 하나:",
    how: "칸의 값이 온 길을 거꾸로 따라가요(역추적). 대각선으로 가면 글자가 같았던 것이니 그 글자를 얻고, 위나 왼쪽으로 가면 한 글자를 버려요. 글자는 뒤에서부터 나와요.",
    choice: ({ case: line, entry: { cell } }, input) =>
      line === "match" ? `${letterAt(input, 0, cell.row)}: a의 ${cell.row}번째, b의 ${cell.col}번째 글자` : undefined,
  },
  sourcesHint: "행의 글자와 열의 글자를 비교하세요. 같으면 대각선 칸, 다르면 위 칸과 왼쪽 칸을 봐요.",
  reason(reason) {
    if (reason.kind === "forgotConstant") return "마지막 두 글자를 뺐을 때의 답이에요. 두 글자가 같으니 1을 더해요.";
    return reason.kind === "plusOne" ? "1이 더 많아요. 두 글자가 다르면 아무것도 더하지 않아요." : undefined;
  },
  steps: {
    empty: "한쪽이 빈 문자열이라 겹치는 글자가 없어요.",
    match: (one, other, letter, length) =>
      `${one}, ${other} 모두 마지막 글자가 같아요(${letter}). 그 앞까지의 답에 하나를 더해 ${n(length)}글자예요.`,
    mismatch: (one, other, dropped, length) =>
      `마지막 글자가 달라서(${one} ≠ ${other}) 하나는 버려요. ${dropped} 쪽을 버릴 때 더 많은 ${n(length)}글자가 남아요.`,
    tie: (one, other, length) =>
      `마지막 글자가 달라서(${one} ≠ ${other}) 하나는 버려요. 어느 쪽을 버려도 ${n(length)}글자예요.`,
  },
};
