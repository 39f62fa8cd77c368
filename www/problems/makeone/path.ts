import type { Path } from "../paths";

export const path: Path = {
  input: "10",
  guesses: [4, 2],
  rule: { right: "«1 + min»", wrong: ["min", "2 + min"] },
  base: { right: "dp[1] = «0»", wrong: ["1", "inf"] },
  en: {
    ask: "Try 10 by hand. How few operations will do?",
    solved: "10 → 9 → 3 → 1. The smallest first step was the best one.",
    trap: "Greedy divides whenever it can: 10 → 5 → 4 → 2 → 1. There is a shorter way.",
    decide: "Work back from 1 to 10. Which decision is the last to be added?",
    decisions: [
      {
        label: "The operation that is applied to 10",
        remark: "It leaves 9 or 5, and each is the same problem with a smaller number.",
      },
      {
        label: "How often to divide in all",
        remark: "That is settled by all the operations together. Look at a single one.",
      },
      { label: "None: always divide when you can", remark: "That is greedy again, and it took 4 operations." },
    ],
    remembers: { label: "The number that is left", remark: "From 9 the rest is the same, however you came to 9." },
    tempting: {
      label: "Whether the number is even",
      cases: ["8 is even, and needs 3 operations.", "6 is even, and needs 2."],
      remark: "They would share an entry, yet their answers differ.",
    },
  },
  ko: {
    ask: "10을 손으로 1로 만들어 보세요. 최소 몇 번일까요?",
    solved: "10 → 9 → 3 → 1이에요. 처음에 가장 조금 줄이는 쪽이 최선이었어요.",
    trap: "나눌 수 있을 때마다 나누는 그리디는 10 → 5 → 4 → 2 → 1이에요. 더 짧은 길이 있어요.",
    decide: "1에서 10까지 거꾸로 이어 볼 때, 마지막에 붙는 선택은 무엇일까요?",
    decisions: [
      { label: "10에 어떤 연산을 할지", remark: "그러면 9나 5가 남아요. 둘 다 수만 작아진 같은 문제예요." },
      { label: "모두 몇 번 나눌지", remark: "그건 모든 연산이 모여서 정해져요. 연산 하나만 보세요." },
      { label: "선택은 없고, 나눌 수 있으면 나눈다", remark: "그게 아까의 그리디예요. 4번이 걸렸어요." },
    ],
    remembers: { label: "남은 수", remark: "어떻게 9가 됐든 9부터는 할 일이 같아요." },
    tempting: {
      label: "남은 수가 짝수인지",
      cases: ["8은 짝수이고 3번이 필요해요.", "6은 짝수이고 2번이 필요해요."],
      remark: "답이 다른데 같은 칸에 섞여요.",
    },
  },
};
