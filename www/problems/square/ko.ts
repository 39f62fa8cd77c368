import { numbered } from "../../drawing/formula";
import { at } from "../../locales/ko/grammar";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement: "1로만 이루어진 가장 큰 정사각형의 넓이는 얼마일까요?",
  unit: () => "칸",
  cellInput: (value) => String(value),
  editHint: {
    mouse: "클릭하거나 드래그해 0과 1을 바꿔요. 우클릭하면 값이 어디서 왔는지 보여요.",
    touch: "누르거나 드래그해 0과 1을 바꿔요.",
  },
  format: "0과 1로 된 행들이나 행의 목록이에요. 첫 줄의 크기는 없어도 돼요.",
  meaning: "`dp[r][c]`는 그 칸을 오른쪽 아래 꼭짓점으로 하는 가장 큰 정사각형의 한 변이에요.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["0이거나 첫 행, 첫 열일 때", "", ""],
  notes: [
    "표에는 한 변의 길이가 들어가지만 문제는 넓이를 물어요.",
    "가장 큰 정사각형은 첫 행과 첫 열을 포함해 어디서든 끝날 수 있어요.",
  ],
  why: "꼭짓점 한 칸을 빼면, 정사각형은 위, 왼쪽, 대각선에서 끝나는 한 칸 작은 정사각형 셋으로 덮여요. 셋이 다 있어야 하니 가장 작은 것이 크기를 정해요.",
  legend: { badge: "입력: 1", zeroBadge: "입력: 0", weak: "정사각형이 더 큰 이웃" },
  examples: { opening: "구멍이 몇 개 있을 때", corner: "대각선만 막혔을 때", edge: "1이 가장자리에만 있을 때" },
  solution: {
    title: "가장 큰 정사각형:",
    how: "표에서 가장 큰 칸을 찾아요. 그 칸이 오른쪽 아래 꼭짓점이고 그 값이 한 변이에요.",
  },
  sourcesHint: "위, 왼쪽, 왼쪽 위의 세 칸에서 정사각형이 자라요.",
  slips: {
    forgotInput: "가장 작은 이웃의 한 변이에요. 이 칸만큼 1이 길어져요.",
    loser: "그 이웃의 정사각형이 더 크지만, 크기는 셋 중 가장 작은 쪽이 정해요.",
  },
  sentence({ line, best, result }) {
    if (line === "zero") return "0인 칸이라 여기서 끝나는 정사각형은 없어요.";
    if (!best) return "가장자리라 더 커질 수 없어서 한 변이 1칸이에요.";
    return `세 이웃 중 가장 작은 변이 ${best.read}칸이라, 여기서는 한 변 ${result}칸짜리 정사각형이 끝나요.`;
  },
  total: ({ best, result }) => `표에서 가장 긴 변이 ${best?.read ?? 0}칸이니 넓이는 ${result}칸이에요.`,
};
