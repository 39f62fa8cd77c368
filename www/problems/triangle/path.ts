import type { Path } from "../paths";

export const path: Path = {
  input: "[[2],[4,2],[1,2,8],[1,1,3,1]]",
  guesses: [11, 17],
  rule: { right: "«max(dp[r-1][c-1], dp[r-1][c])»", wrong: ["dp[r-1][c-1] + dp[r-1][c]", "dp[r-1][c-1]"] },
  base: { right: "dp[0][0] = «triangle[0][0]»", wrong: ["0", "1"] },
  en: {
    ask: "Try this triangle by hand. What is the largest total?",
    solved: "2 + 2 + 8 + 3. The smaller second number led to the 8.",
    trap: "Greedy goes to the larger number below, the 4, and can no longer reach the 8.",
    decide: "You have ended on the 3. What was your last decision?",
    decisions: [
      {
        label: "To come from the upper left, or the upper right",
        remark: "Either way you came with the best total down to there, which is the same problem.",
      },
      { label: "To come from anywhere in the row above", remark: "Only the two numbers that touch it lead here." },
      {
        label: "None: come from the larger number",
        remark: "What counts is the whole total down to there, not that one number.",
      },
    ],
    remembers: {
      label: "The row, and the place in it",
      remark: "From a place the same ways are open, so only the best total matters.",
    },
    tempting: {
      label: "The row alone",
      cases: ["2 + 4 is 6, and the 8 is out of reach.", "2 + 2 is 4, and the 8 is next."],
      remark: "The entry would keep the first, and the best way needs the second.",
    },
  },
  ko: {
    ask: "이 삼각형을 직접 풀어 보세요. 최대 합은 얼마일까요?",
    solved: "2 + 2 + 8 + 3이에요. 둘째 줄에서 작은 쪽을 골라야 8을 만나요.",
    trap: "아래의 큰 수로 가는 그리디는 4로 갔다가 8을 놓쳐요.",
    decide: "맨 아래 3에서 끝났어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "왼쪽 위에서 올지, 오른쪽 위에서 올지",
        remark: "어느 쪽이든 거기까지의 합이 최대여야 해요. 크기만 작은 같은 문제예요.",
      },
      { label: "윗줄 아무 데서나 올지", remark: "맞닿은 두 수에서만 내려올 수 있어요." },
      { label: "선택은 없고, 더 큰 수에서 온다", remark: "그 수 하나가 아니라 거기까지의 합을 봐야 해요." },
    ],
    remembers: {
      label: "몇째 줄의 몇 번째 자리인지",
      remark: "같은 자리에서는 남은 길이 같으니 가장 큰 합만 남기면 돼요.",
    },
    tempting: {
      label: "몇째 줄인지만",
      cases: ["2 + 4는 6이고, 8로는 못 가요.", "2 + 2는 4이고, 바로 다음이 8이에요."],
      remark: "칸에는 앞의 것만 남는데, 최선은 뒤의 것에서 나와요.",
    },
  },
};
