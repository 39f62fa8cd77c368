import { numbered } from "../../drawing/formula";
import { at, CELL_HINT } from "../../locales/ko/grammar";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement:
    "한 행이 집 한 채이고 세 가지 색마다 비용이 달라요. 이웃한 집끼리 다른 색으로 칠하는 최소 비용은 얼마일까요?",
  unit: () => "원",
  editHint: CELL_HINT,
  format: "첫 줄에 N, 이어서 N줄에 수가 세 개씩 와요. [[1,2,3,5],[5,6,7,8]] 같은 목록도 돼요.",
  meaning: "`dp[r][c]`는 r행에서 c열을 골랐을 때, r행까지의 가장 좋은 합이에요.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  conditions: ["첫 행", "k ≠ c", ""],
  notes: [
    "행마다 값 하나만으로는 안 돼요. 어느 열을 썼는지 다음 행이 알아야 해요.",
    "마지막 행은 어느 열이든 되니, 그 행에서 가장 좋은 값이 답이에요.",
  ],
  why: "위쪽 행들이 이 행에 주는 제약은 바로 윗행이 고른 열뿐이에요. 그래서 열마다 가장 좋은 합을 기억해 두고, 다른 열 중 가장 좋은 것에 더해요.",
  legend: { badge: "입력: 이 칸을 고를 때의 값", down: "윗행의 다른 열", weak: "비교에서 진 열" },
  examples: { opening: "첫 집의 싼 색이 함정일 때", ties: "모두 같을 때" },
  parts: { size: "행의 수가", parameter: "열이" },
  solution: {
    title: "고른 수:",
    how: "마지막 행의 가장 좋은 칸에서 시작해, 윗행의 다른 열 중 가장 좋은 칸으로 계속 올라가요.",
  },
  sourcesHint: "윗행에서는 이 열만 빼고 어느 열이든 고를 수 있어요.",
  sentence({ best, own, result }) {
    if (!best) return `첫 행은 앞에 아무것도 없어서 자기 값(${result}) 그대로예요.`;
    return `윗행은 다른 열이어야 하고 그중 ${best.col}열이 가장 좋아요(${best.read}). 이 칸의 값(${own})을 더해요.`;
  },
  total: ({ col, result }) => `마지막 행은 어느 열이든 돼요. 가장 좋은 ${col}열의 값(${result})이 답이에요.`,
  byJudge: {
    "atcoder-dp-c": {
      statement:
        "한 행이 하루이고 세 가지 활동마다 점수가 달라요. 같은 활동을 이틀 연속 할 수 없을 때 최고 점수는 얼마일까요?",
      unit: () => "점",
    },
    "programmers-12913": {
      statement: "행마다 한 칸씩 밟되 같은 열을 연달아 밟을 수는 없어요. 밟은 칸의 점수 합은 최대 얼마일까요?",
      unit: () => "점",
    },
  },
};
