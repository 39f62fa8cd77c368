import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { itemAt } from "../worked";

export const ko: TableWords = {
  statement: "순서를 지키면서 점점 커지도록 수를 고를 때, 최대 몇 개를 고를 수 있을까요?",
  unit: () => "개",
  fields: ["nums"],
  editHint: labelHint("수를"),
  format: "[2,8,3,5] 같은 목록이나, 첫 줄에 N과 다음 줄에 수 N개예요.",
  meaning: "`dp[i]`는 정확히 i번 수로 끝나는 증가 부분 수열의 최대 길이예요.",
  subproblem: (cell, solved) => `${n(numbered(cell, solved).col + 1)}번에서 끝나는 수열`,
  conditions: ["앞에 더 작은 수가 없을 때", "j < i, nums[j] < nums[i]", ""],
  notes: [
    "각 칸은 자기 수로 끝나야 해요. 그래야 뒤에 어떤 수를 붙일 수 있는지 알아요.",
    "가장 긴 수열은 어디서든 끝날 수 있어서, 답은 마지막 칸이 아니라 표의 최댓값이에요.",
  ],
  why: "이 수 바로 앞에는 더 앞의 더 작은 수가 오거나 아무것도 안 와요. 앞 수열에서 중요한 건 마지막 수와 길이뿐이고, 수마다 최대 길이가 표에 있어요.",
  legend: { down: "앞에 있는 더 작은 수", weak: "수열이 더 짧은 쪽" },
  examples: { opening: "앞의 큰 수가 함정일 때", equal: "같은 수가 있을 때", early: "최선이 일찍 끝날 때" },
  solution: {
    title: "그런 부분 수열 하나:",
    how: "가장 큰 칸에서 시작해, 수가 더 작고 표의 값이 딱 1 작은 왼쪽 칸으로 계속 옮겨 가요.",
  },
  sourcesHint: "왼쪽에서 이 수보다 작은 수를 모두 찾아보세요.",
  slips: { forgotInput: "이 수를 붙이기 전의 길이예요. 이 수만큼 1이 길어져요." },
  sentence({ input, cell, best, count: options, result }) {
    const own = n(itemAt(input, cell.col));
    if (!best) return `앞에 ${own}보다 작은 수가 없어서 혼자 1개짜리 수열이 돼요.`;
    const earlier = n(itemAt(input, best.cell.col));
    if (options === 1) return `앞에서 ${own}보다 작은 수는 ${earlier}뿐이에요. 그 뒤에 붙여 ${result}개가 돼요.`;
    return `앞에서 ${own}보다 작은 수 ${n(options)}개 중 ${earlier}에서 끝나는 수열이 가장 길어요. 그 뒤에 붙여 ${result}개가 돼요.`;
  },
  total: ({ col, result }) => `수열은 어디서든 끝날 수 있어요. ${n(col)}번에서 끝나는 ${result}개짜리가 가장 길어요.`,
};
