import { grouped as n } from "../../locales/numbers";
import type { en } from "./en";
import { productOf, spanName } from "./spans";

export const ko: typeof en = {
  statement: "p×q 행렬과 q×r 행렬을 곱하려면 곱셈이 p·q·r번 필요해요. 괄호를 가장 잘 치면 모두 몇 번일까요?",
  unit: () => "번",
  fields: ["크기"],
  editHint: {
    mouse: "5,3,2는 5×3과 3×2 행렬이에요. 행렬을 클릭해 바꿔 보세요.",
    touch: "크기를 입력하거나 행렬을 눌러 바꿔요.",
  },
  format: "첫 줄에 N, 이어서 N줄에 행렬의 행과 열의 수가 와요. [5, 3, 2, 6]처럼 크기만 나열해도 돼요.",
  meaning: "`dp[i][j]`는 i번부터 j번 행렬까지 곱하는 데 필요한 최소 곱셈 횟수예요.",
  subproblem: (cell, { input }) => spanName(cell, input),
  conditions: ["i = j일 때", "i ≤ k < j"],
  notes: [
    "i번 행렬은 `r[i]`행 `c[i]`열이에요. 행렬 하나는 곱할 게 없어요.",
    "한 구간은 같은 행과 같은 열의 더 짧은 구간을 읽으니, 짧은 구간부터 대각선 순서로 채워요. 윗줄부터 채우면 아래 칸이 아직 비어 있어요.",
  ],
  why: "괄호를 어떻게 치든 마지막 곱셈은 왼쪽 덩어리와 오른쪽 덩어리를 곱해요. 그 비용은 나누는 위치로만 정해지니, 두 덩어리는 각자 최소로 만들면 돼요. 모든 위치에서 나눠 보고 가장 작은 값을 골라요.",
  legend: { right: "가장 좋은 분할의 왼쪽 구간", down: "그 오른쪽 구간", dashed: "다른 분할의 구간" },
  examples: {
    opening: "작은 행렬 다섯 개",
    gap: "순서에 따라 50배 차이",
    middle: "가운데서 나누는 게 최선일 때",
    ties: "어떤 순서든 같을 때",
  },
  limits: { sides: "행과 열의 수가 500 이하예요", costliestOrder: "최악의 순서로 곱해도 2³¹번보다 적어요" },
  solution: {
    title: "최적의 괄호:",
    how: "칸의 값을 만든 분할을 찾으면 그게 마지막 곱셈이에요. 나뉜 두 구간에서도 똑같이 반복해요(역추적).",
    choice({ reads: [left, right], constant }, input) {
      if (!left || !right) return undefined;
      return `${spanName(left.cell, input)} × ${spanName(right.cell, input)}: ${productOf(left.cell, right.cell, input)} = ${n(constant)}번`;
    },
  },
  sourcesHint: "분할 하나마다 같은 행의 왼쪽 칸 하나와 같은 열의 아래 칸 하나를 읽어요.",
  reason(reason, { input }) {
    if (reason.kind === "forgotConstant") return "두 구간을 만드는 비용만 더했어요. 그 둘을 곱하는 비용도 들어요.";
    return reason.kind === "loser"
      ? `${spanName(reason.from.cell, input)} 뒤에서 나눴을 때의 값이에요. 더 적게 드는 분할이 있어요.`
      : undefined;
  },
  steps: {
    single: (matrix) => `${matrix} 하나뿐이라 곱할 게 없어요.`,
    pair: (left, right, cost) => `${left} × ${right} 한 가지뿐이고, 곱셈이 ${n(cost)}번 필요해요.`,
    split: (span, splits, left, right, cost) =>
      `${span} 구간을 나누는 ${n(splits)}가지 중 ${left} × ${right} 쪽이 가장 적어요. 두 구간과 마지막 곱셈을 합쳐 ${n(cost)}번이에요.`,
  },
};
