import { numbered } from "../../drawing/formula";
import { at, CELL_HINT } from "../../locales/ko/grammar";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement: "꼭대기에서 바로 아래 두 수 중 하나로 내려갈 때, 거쳐 간 수의 합은 최대 얼마일까요?",
  unit: () => "(합)",
  editHint: CELL_HINT,
  format: "[[7],[3,8]] 같은 행의 목록이나, 첫 줄에 N과 이어지는 N줄이에요.",
  meaning: "`dp[r][c]`는 꼭대기에서 r행 c번 수까지 내려온 가장 좋은 합이에요. 그 칸의 수 `own`도 포함해요.",
  subproblem: (cell, solved) => at(numbered(cell, solved)),
  notes: [
    "꼭대기는 위 칸이 없고, 양쪽 가장자리는 위 칸이 하나뿐이에요.",
    "마지막 행 어디서든 끝날 수 있으니, 그 행에서 가장 좋은 값이 답이에요.",
  ],
  why: "어떤 칸이든 왼쪽 위나 오른쪽 위를 거쳐서 와요. 거기까지 더 나쁘게 온 경로는 나중에도 역전할 수 없으니 칸마다 합 하나만 기억하면 돼요.",
  legend: { badge: "입력: 이 칸의 수", diagonal: "왼쪽 위에서", down: "오른쪽 위에서", weak: "비교에서 진 쪽" },
  examples: { opening: "눈앞의 큰 수가 함정일 때", ties: "모두 같을 때" },
  parts: { size: "행의 수가" },
  solution: {
    title: "가장 좋은 경로:",
    how: "마지막 행의 가장 좋은 칸에서 시작해, 위의 두 칸 중 더 좋은 쪽으로 계속 올라가요.",
  },
  wrongWay: "틀린 값이에요. 왼쪽 칸을 이미 덮어써서, 같은 행에서 옆으로 가는 길이 생겨 버려요.",
  sourcesHint: "바로 위에 맞닿은 칸을 보세요.",
  sentence({ best, own, count: parents, isTie, result }) {
    if (!best) return `모든 경로는 꼭대기의 수(${result})에서 시작해요.`;
    const rest = `이 칸의 수(${own})를 더해요.`;
    if (parents === 1) return `가장자리라 위 칸이 하나뿐이에요. 그 합 ${best.read}에 ${rest}`;
    return isTie
      ? `위의 두 칸이 같아서(${best.read}) 어디서 와도 돼요. ${rest}`
      : `${best.role === "left" ? "왼쪽" : "오른쪽"} 위에서 오는 합(${best.read})이 더 좋아요. ${rest}`;
  },
  total: ({ result }) => `마지막 행 어디서든 끝날 수 있어요. 그중 가장 좋은 합(${result})이 답이에요.`,
  byJudge: {
    "leetcode-120": {
      statement: "꼭대기에서 바로 아래 두 수 중 하나로 내려갈 때, 거쳐 간 수의 합은 최소 얼마일까요?",
    },
  },
};
