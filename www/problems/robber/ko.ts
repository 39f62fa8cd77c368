import { numbered } from "../../drawing/formula";
import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

const RING: Partial<TableWords> = {
  statement:
    "집이 원형으로 놓여 첫 집과 마지막 집도 이웃이에요. 이웃한 두 집은 함께 털 수 없다면 최대 얼마를 가져갈까요?",
  meaning: "`dp[r][i]`는 i번 집까지의 최대 금액이에요. 0행은 마지막 집을, 1행은 첫 집을 빼고 봐요.",
  subproblem: (cell, solved) =>
    `${cell.row === 0 ? "마지막" : "첫"} 집을 빼고 ${n(numbered(cell, solved).col + 1)}번 집까지`,
  conditions: ["빼는 집", ""],
};

export const ko: TableWords = {
  statement: "한 줄로 늘어선 집마다 돈이 있어요. 이웃한 두 집은 함께 털 수 없다면 최대 얼마를 가져갈 수 있을까요?",
  unit: () => "원",
  fields: ["nums"],
  editHint: labelHint("금액을"),
  format: "[2,7,9,3,1] 같은 목록이에요.",
  meaning: "`dp[i]`는 i번 집까지만 볼 때의 최대 금액이에요. i번 집을 꼭 터는 건 아니에요.",
  subproblem: (cell, solved) => `${n(numbered(cell, solved).col + 1)}번 집까지`,
  conditions: ["첫 집", ""],
  notes: [
    "첫 집 앞에는 아무것도 없으니 0으로 쳐요.",
    "두 집을 연달아 건너뛰는 게 최선일 수도 있어서, 한 집 걸러 터는 것만으로는 안 돼요.",
  ],
  why: "마지막 집은 털거나 안 털거나 둘 중 하나예요. 안 털면 그 앞 집까지의 답 그대로예요. 털면 옆집은 못 터니 두 집 앞까지의 답에 더해요.",
  legend: { right: "이 집을 건너뜀", down: "이 집을 털고 옆집을 건너뜀", weak: "비교에서 진 쪽" },
  examples: { opening: "가장 부잣집이 함정일 때", gap: "두 집을 연달아 건너뛸 때", ties: "모두 같을 때" },
  parts: { items: "금액이" },
  solution: {
    title: "턴 집:",
    how: "마지막 집에서 시작해요. 건너뛴 쪽이 이겼으면 한 칸, 턴 쪽이 이겼으면 그 집을 적고 두 칸 되돌아가요.",
  },
  sourcesHint: "이 집을 건너뛰거나 옆집을 건너뛰거나 둘 중 하나예요.",
  slips: { forgotConstant: "옆집 앞까지의 답이에요. 이 집을 털었으니 그 돈도 더해요." },
  terms: { skip: "건너뜀", take: "털기" },
  sentence({ col, line, best, isTie, options: [skip, take], result }) {
    if (line === "leftOut") return `이 행에서는 ${n(col)}번 집을 빼니까 그대로 ${result}원이에요.`;
    if (!best) return `집이 하나뿐이면 그 집을 털어요. ${result}원이에요.`;
    if (isTie) return `${n(col)}번 집은 털어도 건너뛰어도 ${result}원이에요.`;
    if (best.role === "skip") return `${n(col)}번 집을 털면 ${take?.value}원뿐이라 건너뛰고 ${result}원을 지켜요.`;
    return `옆집을 건너뛰고 ${n(col)}번 집을 털면 ${result}원이에요. 안 털 때의 ${skip?.value}원보다 많아요.`;
  },
  total: ({ result }) => `첫 집과 마지막 집 중 하나는 꼭 빠지니, 두 행 중 큰 ${result}원이 답이에요.`,
  byJudge: { "leetcode-213": RING, "programmers-42897": RING },
};
