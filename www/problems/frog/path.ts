import type { Path } from "../paths";

export const path: Path = {
  input: "4 2\n3 2 5 6",
  guesses: [5, 4],
  rule: { right: "«dp[j] + abs(h[i] - h[j])»", wrong: ["abs(h[i] - h[j])", "dp[j] + 1"] },
  base: { right: "dp[0] = «0»", wrong: ["h[0]", "1"] },
  en: {
    ask: "The heights are 3, 2, 5 and 6, and k is 2. What is the least cost?",
    solved: "3 → 5 → 6 costs 2 + 1. The dearer first jump was the better one.",
    trap: "Greedy takes the cheapest jump each time: 3 → 2 → 5 → 6. Try another first jump.",
    decide: "The frog is on the last stone. What was its last decision?",
    decisions: [
      {
        label: "Which of the two stones before to jump from",
        remark: "Either way it first had to reach that stone as cheaply as it could, which is the same problem.",
      },
      { label: "None: it takes the cheapest jump", remark: "That is greedy again, and it cost 5." },
      { label: "How many jumps to make", remark: "That is settled by all the jumps together. Look only at the last." },
    ],
    remembers: {
      label: "The stone that the frog is on",
      remark: "From a stone the same jumps are open, so only the cheapest way there matters.",
    },
    tempting: {
      label: "The number of jumps made",
      cases: ["One short jump costs 1, and is at height 2.", "One long jump costs 2, and is at height 5."],
      remark: "The entry would keep the first, and the best way needs the second.",
    },
  },
  ko: {
    ask: "높이가 3, 2, 5, 6이고 k는 2예요. 최소 비용은 얼마일까요?",
    solved: "3 → 5 → 6으로 2 + 1이에요. 처음에 더 비싼 쪽이 결국 나았어요.",
    trap: "매번 가장 싼 점프를 고르는 그리디는 3 → 2 → 5 → 6이에요. 첫 점프를 바꿔 보세요.",
    decide: "개구리가 마지막 돌에 왔어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "앞의 두 돌 중 어디서 뛸지",
        remark: "어느 쪽이든 그 돌까지 가장 싸게 와야 해요. 크기만 작은 같은 문제예요.",
      },
      { label: "선택은 없고, 가장 싼 점프를 한다", remark: "그게 아까의 그리디예요. 비용이 5였어요." },
      { label: "모두 몇 번 뛸지", remark: "그건 모든 점프가 모여서 정해져요. 마지막 점프만 보세요." },
    ],
    remembers: {
      label: "개구리가 있는 돌",
      remark: "같은 돌에서는 할 수 있는 점프가 같으니 가장 싸게 온 것만 남기면 돼요.",
    },
    tempting: {
      label: "뛴 횟수",
      cases: ["짧게 한 번 뛰면 비용 1, 높이 2예요.", "길게 한 번 뛰면 비용 2, 높이 5예요."],
      remark: "칸에는 앞의 것만 남는데, 최선은 뒤의 것에서 나와요.",
    },
  },
};
