import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement:
    "한두 칸씩 오르되 세 칸을 연달아 밟을 수 없고, 마지막 계단은 꼭 밟아요. 밟은 계단의 점수 합은 최대 얼마일까요?",
  unit: () => "점",
  fields: ["score"],
  editHint: labelHint("점수를"),
  format: "첫 줄에 N, 이어서 점수 N개가 와요.",
  meaning: "`dp[i]`는 i번 계단을 밟고 멈출 때의 최고 점수예요. 바닥은 0번이에요.",
  subproblem: ({ col }) => `${n(col)}번 계단`,
  conditions: ["i ≤ 2일 때", ""],
  notes: [
    "`dp[i-1]`은 읽지 않아요. 그 값은 이미 두 칸을 연달아 밟은 것일 수 있어요.",
    "바닥은 계단이 아니라서 연속 세 칸에 들어가지 않아요.",
  ],
  why: "마지막 걸음은 두 칸이거나 한 칸이에요. 한 칸이었다면 그 앞은 반드시 두 칸이어야 세 칸 연속을 피해요. 어느 쪽이든 두 칸을 뛰기 전까지는 최고 점수를 그대로 쓰면 돼요.",
  legend: { down: "두 칸 뛰어서", right: "두 칸 뛰고 한 칸 더", weak: "비교에서 진 쪽" },
  examples: { opening: "눈앞의 높은 점수가 함정일 때", poorLast: "마지막 계단이 낮을 때", two: "계단이 둘뿐일 때" },
  parts: { items: "점수가" },
  solution: {
    title: "밟은 계단:",
    how: "마지막 계단에서 이긴 쪽을 거꾸로 따라가요. 세 칸 앞으로 갔다면 바로 아래 계단도 밟은 거예요.",
  },
  sourcesHint: "마지막으로 두 칸을 뛰기 전에는 두 칸 아래나 세 칸 아래에 있었어요.",
  slips: { forgotConstant: "그쪽은 바로 아래 계단도 밟으니 그 점수도 더해요." },
  terms: { leap: "두 칸", pair: "한 칸" },
  sentence({ col, best, own, result }) {
    if (col === 0) return "바닥에서는 아직 점수가 없어요.";
    if (!best) return `${col}번 계단까지는 세 칸 연속이 될 수 없으니 모두 밟아 ${result}점이에요.`;
    const way = best.role === "leap" ? "두 칸 뛰어오는" : `${n(col - 1)}번 계단을 거쳐 오는`;
    return `${best.col === 0 ? "바닥" : `${n(best.col)}번`}에서 ${way} ${best.value}점이 가장 높아요. 여기 ${own}점을 더해 ${result}점이에요.`;
  },
};
