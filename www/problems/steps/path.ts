import type { Path } from "../paths";

export const path: Path = {
  input: "4",
  guesses: [3, 4],
  rule: { right: "«dp[i-1] + dp[i-2]»", wrong: ["dp[i-1] + 2", "max(dp[i-1], dp[i-2])"] },
  base: { right: "dp[0] = «1»", wrong: ["0", "2"] },
  en: {
    ask: "Try 4 stairs by hand. How many ways are there?",
    solved: "They are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2. For 40 stairs, a list would have over a hundred million.",
    trap: "The order matters: 1+1+2 and 2+1+1 are different climbs.",
    decide: "You stand on stair 4. What was your last decision?",
    decisions: [
      {
        label: "To take one stair, or two",
        remark: "Every climb came from stair 3 or from stair 2. Those are the same problem, only smaller.",
      },
      {
        label: "How many moves to make in all",
        remark: "That is settled by all the moves together. Look only at the very last one.",
      },
      {
        label: "Which of the stairs below to leap from",
        remark: "A move is one or two stairs, so stairs 0 and 1 are too far away.",
      },
    ],
    whyBase: "There is one way to be on the ground: to do nothing. The jump straight to stair 2 is counted from it.",
    remembers: {
      label: "The stair that was reached",
      remark: "However you got to a stair, the same moves are open from it.",
    },
    tempting: {
      label: "The number of moves made",
      cases: ["1+1 is two moves, and ends on stair 2.", "2+2 is two moves, and ends on stair 4."],
      remark: "They would share an entry, yet only one is at the top.",
    },
  },
  ko: {
    ask: "계단 4칸을 손으로 세어 보세요. 몇 가지일까요?",
    solved: "1+1+1+1, 1+1+2, 1+2+1, 2+1+1, 2+2예요. 40칸이면 1억 가지가 넘어서 이렇게는 못 세요.",
    trap: "순서가 다르면 다른 방법이에요. 1+1+2와 2+1+1을 따로 세요.",
    decide: "4번 계단에 도착했어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "한 칸을 오를지, 두 칸을 오를지",
        remark: "어떤 방법이든 3번이나 2번 계단에서 왔어요. 둘 다 크기만 작은 같은 문제예요.",
      },
      { label: "모두 몇 번 움직일지", remark: "그건 모든 걸음이 모여서 정해져요. 맨 마지막 한 걸음만 보세요." },
      {
        label: "아래 계단 중 아무 데서나 뛰어오를지",
        remark: "한 번에 한두 칸만 오르니 0번과 1번 계단은 너무 멀어요.",
      },
    ],
    whyBase: "바닥에 서 있는 방법은 가만히 있기 한 가지예요. 2번 계단으로 바로 뛰는 방법이 여기서 나와요.",
    remembers: { label: "지금 서 있는 계단", remark: "어떻게 왔든 같은 계단에서는 앞으로 할 수 있는 일이 같아요." },
    tempting: {
      label: "움직인 횟수",
      cases: ["1+1은 두 번 움직여 2번 계단이에요.", "2+2는 두 번 움직여 4번 계단이에요."],
      remark: "꼭대기에 닿은 건 하나뿐인데 같은 칸에 섞여요.",
    },
  },
};
