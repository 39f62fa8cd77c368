import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";

export const ko: TableWords = {
  statement: "한 번에 한 칸이나 두 칸씩 오를 때, n칸짜리 계단을 오르는 방법은 몇 가지일까요?",
  unit: () => "가지",
  fields: ["n"],
  format: "수 n 하나예요. 첫 줄에 테스트 개수가 있어도 돼요.",
  meaning: "`dp[i]`는 바닥에서 i번 계단까지 오르는 경우의 수예요.",
  subproblem: ({ col }) => `${n(col)}번 계단`,
  notes: [
    "바닥에 서 있는 방법은 가만히 있는 1가지예요. 0으로 두면 모든 값이 0이 돼요.",
    "순서가 다르면 다른 방법이에요. 1 + 2와 2 + 1을 따로 세요.",
  ],
  why: "마지막 걸음이 몇 칸이었는지로 경우를 나눠요. 서로 겹치지 않고, 각 경우는 그 걸음을 떼기 전 계단까지의 경우의 수만큼 있어요. 그래서 더하면 돼요.",
  legend: { right: "마지막에 한 칸", down: "마지막에 두 칸" },
  examples: { opening: "일곱 칸", ten: "열 칸", large: "32비트에 겨우 들어갈 때" },
  parts: { size: "n이" },
  solution: {
    title: "방법 하나:",
    how: "그 계단에서 가능한 걸음을 하나씩 골라 거꾸로 내려와요. 고르는 순서 하나하나가 표에서 센 방법 하나예요.",
  },
  sourcesHint: "한 걸음에 여기 올 수 있는 계단을 찾아보세요.",
  slips: {
    multiplied: "곱했네요. 마지막 걸음은 둘 중 하나뿐이니 더해야 해요.",
    plusOne: "1이 더 많아요. 한 걸음 더 간다고 방법이 새로 생기지는 않아요.",
  },
  sentence({ col, options, result }) {
    if (options.length === 0) return "바닥에 있는 방법은 한 걸음도 떼지 않는 1가지예요.";
    if (options.length === 1) return `${col}번 계단은 바닥에서만 올 수 있어서 역시 1가지예요.`;
    return `${n(col)}번 계단에는 ${options
      .toReversed()
      .map((option) => n(option.col))
      .join(", ")}번에서 올 수 있어요. 경우의 수를 더해 ${result}가지예요.`;
  },
  byJudge: {
    "boj-11726": {
      statement:
        "2×n 칸을 도미노로 채우는 방법은 몇 가지일까요? 한 줄이나 두 줄씩 채우니 계단을 한두 칸씩 오르는 것과 같아요.",
    },
    "boj-1904": {
      statement: "타일 1과 00으로 만드는 길이 n인 수열은 몇 가지일까요? 계단을 한두 칸씩 오르는 것과 같아요.",
    },
    "boj-9095": {
      statement: "1, 2, 3을 차례로 더해 n을 만드는 방법은 몇 가지일까요? 계단을 세 칸까지 한 번에 오르는 것과 같아요.",
    },
    "programmers-12914": {
      statement: "한 칸이나 두 칸씩 뛰어 n칸을 가는 방법은 몇 가지일까요? n칸 계단을 오르는 것과 같아요.",
    },
    "cses-1633": {
      statement:
        "주사위를 여러 번 던져 합이 n이 되는 경우는 몇 가지일까요? 계단을 여섯 칸까지 한 번에 오르는 것과 같아요.",
    },
  },
};
