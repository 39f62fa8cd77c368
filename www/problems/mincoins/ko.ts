import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement: "동전을 종류마다 몇 개든 쓸 수 있을 때, 금액을 딱 맞추는 최소 개수는 얼마일까요? 못 만들면 −1이에요.",
  unit: (answer) => (answer.digits === "-1" ? "불가능" : "개"),
  fields: ["coins", "amount"],
  format: "coins = [1,4,5], amount = 8처럼 적거나, 첫 줄에 N과 금액, 이어서 동전 N개를 적어요.",
  meaning: "`dp[x]`는 정확히 x원을 만드는 최소 동전 개수예요. 못 만들면 ∞예요.",
  subproblem: ({ col }) => `${n(col)}원`,
  conditions: ["", "x 이하인 동전 모두"],
  notes: [
    "못 만드는 금액은 ∞로 둬야 min에서 뽑히지 않아요. −1로는 맨 끝에만 바꿔요.",
    "큰 동전부터 쓰는 방법은 실제 동전에서는 맞지만 아무 동전에서나 맞지는 않아요.",
  ],
  why: "마지막에 낸 동전이 하나 있어요. 그걸 빼면 더 작은 금액이 남고, 그 금액도 최소 개수로 만들면 돼요. 모든 동전을 마지막 동전으로 해 봐요.",
  legend: { down: "동전 하나를 빼고 남은 금액", weak: "비교에서 진 동전" },
  examples: { opening: "가장 큰 동전이 함정일 때", stuck: "큰 동전부터 쓰면 막힐 때", impossible: "만들 수 없을 때" },
  parts: { size: "동전의 종류가", items: "동전이", parameter: "금액이" },
  solution: { title: "쓴 동전:", how: "그 금액에서 시작해, 표의 값이 딱 1 작아지는 동전을 계속 빼요." },
  sourcesHint: "동전을 하나씩 빼 보고 얼마가 남는지 보세요.",
  slips: { forgotInput: "남은 금액을 만드는 개수예요. 마지막 동전도 1개 세야 해요." },
  sentence({ col, best, count: coins, result }) {
    if (col === 0) return "0원은 동전 없이 만들어요.";
    if (coins === 0) return `모든 동전이 ${n(col)}원보다 커서 만들 수 없어요.`;
    if (!best) return `어느 동전을 빼도 남은 금액을 못 만드니 ${n(col)}원도 못 만들어요.`;
    return `${n(col)}원은 마지막에 ${n(col - best.col)}원짜리를 ${coins === 1 ? "낼 수밖에 없어요" : "내는 게 가장 좋아요"}. 남은 ${n(best.col)}원에 ${best.read}개가 드니 모두 ${result}개예요.`;
  },
  total: ({ best, col, result }) =>
    best ? `${n(col)}원은 동전 ${result}개로 만들 수 있어요.` : "만들 수 없는 금액이라 답은 −1이에요.",
};
