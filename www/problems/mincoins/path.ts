import type { Path } from "../paths";

export const path: Path = {
  input: "coins = [1,3,4], amount = 6",
  guesses: [3, 4],
  rule: { right: "«dp[x-c] + 1»", wrong: ["dp[x-c] + c", "dp[x-1] + 1"] },
  base: { right: "dp[0] = «0»", wrong: ["1", "inf"] },
  en: {
    ask: "The coins are 1, 3 and 4. How few make 6?",
    solved: "3 + 3. The largest coin is no part of the best answer.",
    trap: "Greedy takes the largest coin first: 4 + 1 + 1. Try without the 4.",
    decide: "You have just made 6. What was your last decision?",
    decisions: [
      {
        label: "Which coin to put down last",
        remark: "A 1, a 3 or a 4 leaves 5, 3 or 2 to be made. Each is the same problem with a smaller amount.",
      },
      { label: "None: the largest coin that fits", remark: "That is greedy again, and it took 3 coins." },
      { label: "How many coins to use", remark: "That is the answer, not a decision. Look at a single coin." },
    ],
    remembers: {
      label: "The amount to be made",
      remark: "Coins never run out, so nothing else changes what can follow.",
    },
    tempting: {
      label: "The number of coins used",
      cases: ["1 + 1 is two coins, and 4 is still missing.", "3 + 3 is two coins, and nothing is missing."],
      remark: "They would share an entry, yet only one is finished.",
    },
  },
  ko: {
    ask: "동전은 1, 3, 4원이에요. 6원은 최소 몇 개로 만들까요?",
    solved: "3 + 3이에요. 가장 큰 동전은 쓰지도 않았어요.",
    trap: "큰 동전부터 쓰는 그리디는 4 + 1 + 1이에요. 4원을 빼고 해 보세요.",
    decide: "방금 6원을 맞췄어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "마지막에 어떤 동전을 놓을지",
        remark: "1, 3, 4원을 놓았다면 그 전에는 5, 3, 2원이었어요. 모두 금액만 작은 같은 문제예요.",
      },
      { label: "선택은 없고, 가장 큰 동전을 놓는다", remark: "그게 아까의 그리디예요. 3개가 들었어요." },
      { label: "동전을 몇 개 쓸지", remark: "그건 선택이 아니라 답이에요. 동전 하나만 보세요." },
    ],
    remembers: { label: "만들어야 하는 금액", remark: "동전은 얼마든지 있으니 금액만 같으면 남은 문제도 같아요." },
    tempting: {
      label: "쓴 동전의 개수",
      cases: ["1 + 1은 두 개이고 4원이 모자라요.", "3 + 3은 두 개이고 다 맞췄어요."],
      remark: "끝난 건 하나뿐인데 같은 칸에 섞여요.",
    },
  },
};
