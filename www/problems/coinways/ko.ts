import { labelHint } from "../../locales/ko/grammar";
import { grouped as n } from "../../locales/numbers";
import type { TableWords } from "../plainTable";
import { itemAt } from "../worked";

export const ko: TableWords = {
  statement:
    "동전을 종류마다 몇 개든 쓸 수 있을 때, 금액을 만드는 경우의 수는 얼마일까요? 순서만 다른 것은 같은 경우예요.",
  unit: () => "가지",
  fields: ["coins", "amount"],
  editHint: labelHint("동전을"),
  format: "amount = 5, coins = [1,2,5]처럼 적거나, 첫 줄에 N과 금액, 이어서 동전 N개를 적어요.",
  meaning: "`dp[i][x]`는 앞의 동전 i종류로 x원을 만드는 경우의 수예요.",
  subproblem: ({ row, col }) => `동전 ${row}종류로 ${n(col)}원`,
  conditions: ["x = 0일 때, 아니면 0", "쓸 수 있을 때"],
  notes: [
    "동전을 한 종류씩 들여오면 순서가 고정돼서 1 + 2와 2 + 1을 한 번만 세요.",
    "둘째 항은 같은 행을 읽어요. 그래서 같은 동전을 또 쓸 수 있어요.",
  ],
  why: "새 동전을 하나도 안 쓰는 경우는 윗행에서 이미 셌어요. 하나 이상 쓰는 경우는 그 하나를 빼면 같은 동전들로 더 작은 금액을 만드는 경우가 돼요.",
  legend: { down: "이 동전을 안 쓰는 경우", right: "하나 이상 쓰는 경우" },
  examples: { opening: "작은 동전 세 종류", order: "순서를 세면 틀릴 때", impossible: "만들 수 없을 때" },
  parts: { size: "동전의 종류가", items: "동전이", parameter: "금액이" },
  solution: {
    title: "방법 하나:",
    how: "그 칸에서 시작해요. 왼쪽으로 가면 그 행의 동전을 하나 더 쓰고, 위로 가면 그 동전은 그만 써요. 0인 칸으로는 가지 않아요.",
  },
  wrongWay: "틀린 값이에요. 왼쪽 칸에 아직 이 동전이 반영되지 않아서, 동전을 하나씩만 쓰는 경우를 세게 돼요.",
  sourcesHint: "이 행의 동전을 안 쓰거나, 금액에서 하나를 빼거나 둘 중 하나예요.",
  slips: {
    multiplied: "곱했네요. 이 동전을 쓰거나 안 쓰거나 둘 중 하나니까 더해요.",
    plusOne: "1이 더 많아요. 동전을 하나 붙인다고 경우가 새로 생기지는 않아요.",
  },
  terms: { without: "안 씀", with: "씀" },
  sentence({ input, cell, col, options: [without, withCoin], result }) {
    if (!without)
      return col === 0
        ? "0원을 만드는 방법은 아무것도 안 쓰는 1가지예요."
        : `동전 없이는 ${n(col)}원을 만들 수 없어요.`;
    const coin = n(itemAt(input, cell.row - 1));
    if (!withCoin) return `${coin}원짜리는 ${n(col)}원보다 커서 못 써요. 윗칸 그대로 ${result}가지예요.`;
    return `${coin}원짜리 없이 ${without.read}가지, ${n(withCoin.col)}원에 하나 보태서 ${withCoin.read}가지라 ${n(col)}원은 ${result}가지예요.`;
  },
};
