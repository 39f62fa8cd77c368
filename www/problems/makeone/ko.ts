import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

const OPERATIONS: Record<string, string> = { less: "1을 빼는", half: "2로 나누는", third: "3으로 나누는" };

export const ko: TableWords = {
  statement: "1을 빼거나, 나누어떨어질 때 2나 3으로 나눌 수 있어요. n을 1로 만들려면 최소 몇 번 연산해야 할까요?",
  unit: () => "번",
  fields: ["n"],
  format: "수 n 하나예요.",
  meaning: "`dp[x]`는 x를 1로 만드는 최소 연산 횟수예요.",
  subproblem: ({ col }) => `x = ${n(col + 1)}`,
  conditions: ["", "나누어떨어질 때만"],
  notes: [
    "어떤 연산을 해도 수가 작아지니 1부터 차례로 채워요.",
    "많이 줄인다고 좋은 게 아니에요. 10은 5보다 9를 거치는 쪽이 빨라요.",
  ],
  why: "첫 연산이 무엇이든 더 작은 수에 대한 같은 문제가 남아요. 가능한 연산을 모두 해 보고 가장 작은 값에 1을 더해요.",
  legend: { right: "1을 뺀 뒤", down: "2로 나눈 뒤", diagonal: "3으로 나눈 뒤", weak: "비교에서 진 연산" },
  examples: { opening: "먼저 나누면 손해일 때", power: "3의 거듭제곱 바로 위", both: "3보다 2로 나누는 게 나을 때" },
  parts: { size: "n이" },
  solution: { title: "가장 빠른 길:", how: "그 수에서 시작해, 표의 값이 딱 1 작은 수로 계속 옮겨 가요." },
  sourcesHint: "1은 언제나 뺄 수 있어요. 2나 3으로도 나누어떨어지나요?",
  slips: { forgotInput: "연산을 한 뒤에 남은 횟수예요. 지금 한 연산도 1번 세야 해요." },
  terms: { less: "−1:", half: "÷2:", third: "÷3:" },
  sentence({ col, best, count: options, result }) {
    if (!best) return "이미 1이라 연산이 필요 없어요.";
    if (options === 1) return `${n(col)}에서는 ${n(best.col)}밖에 갈 곳이 없어요. 모두 ${result}번이에요.`;
    return `${n(col)}에서는 ${OPERATIONS[best.role]} 게 가장 좋아요. ${n(best.col)}에서 ${best.read}번이 더 드니 모두 ${result}번이에요.`;
  },
};
