import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement: "연속한 수를 하나 이상 골라 더할 때, 가장 큰 합은 얼마일까요?",
  unit: () => "(합)",
  fields: ["nums"],
  editHint: labelHint("수를"),
  format: "[3,-5,4] 같은 목록이나, 첫 줄에 N과 다음 줄에 수 N개예요.",
  meaning: "`dp[i]`는 정확히 i번 수에서 끝나는 연속합의 최댓값이에요.",
  subproblem: (cell, solved) => `${n(numbered(cell, solved).col + 1)}번에서 끝나는 구간`,
  conditions: ["첫 수", "", ""],
  notes: [
    "가장 좋은 구간은 어디서든 끝날 수 있어서, 답은 마지막 칸이 아니라 표의 최댓값이에요.",
    "구간에 음수가 끼어도 돼요. 합 전체가 음수가 됐을 때만 버려요.",
  ],
  why: "여기서 끝나는 구간은 이 수 하나이거나, 바로 앞에서 끝난 구간에 이 수를 붙인 것이에요. 앞 구간의 최댓값은 이미 표에 있고, 양수일 때만 도움이 돼요.",
  legend: { down: "앞 구간에 이어 붙임", weak: "새로 시작하는 쪽에 짐" },
  examples: { opening: "음수를 건너는 게 이득일 때", negative: "모두 음수일 때" },
  solution: {
    title: "합이 가장 큰 구간:",
    how: "가장 큰 칸에서 시작해, 이어 붙인 쪽이 이긴 동안 왼쪽으로 가요. 새로 시작한 칸이 구간의 처음이에요.",
  },
  sourcesHint: "구간은 바로 앞의 수에서만 이어질 수 있어요.",
  slips: {
    forgotConstant: "구간이 이 수에서 끝나야 하니 이 수는 꼭 더해요.",
    loser: "앞 구간에 이어 붙인 값이에요. 새로 시작하는 쪽이 더 커요.",
  },
  terms: { restart: "새로", extend: "이어서" },
  sentence({ best, isTie, options: [, longer], result }) {
    if (!best) return `첫 수에서 끝나는 구간은 그 수 하나뿐이에요(${result}).`;
    if (isTie) return `앞 구간의 합이 0이라 이어 붙이든 새로 시작하든 같아요(${result}).`;
    if (best.role === "extend") return `앞 구간의 합(${best.read})이 양수라서 이어 붙이는 게 이득이에요(${result}).`;
    return `앞 구간의 합(${longer?.read})이 음수라서 버리고 여기서 새로 시작해요(${result}).`;
  },
  total: ({ col, result }) => `구간은 어디서든 끝날 수 있어요. ${n(col)}번에서 끝날 때가 가장 커요(${result}).`,
};
