import type { Path } from "../paths";

export const path: Path = {
  input: "STOP\nTOPS",
  guesses: [1, 4],
  rule: { right: "«max(dp[i-1][j], dp[i][j-1])»", wrong: ["dp[i-1][j-1]", "dp[i-1][j] + dp[i][j-1]"] },
  base: { right: "= «0» if", wrong: ["1", "i + j"] },
  en: {
    ask: "Try STOP and TOPS by hand. How many letters can they share?",
    solved: "T, O and P. The S had to be given up.",
    trap: "Greedy matches the first letter that it can, the S, and then TOPS has nothing left.",
    decide: "The last letters, P and S, differ. What is there to decide?",
    decisions: [
      {
        label: "Which of the two to drop",
        remark: "That leaves STO with TOPS, or STOP with TOP. Had they been equal, we would keep the pair.",
      },
      { label: "Nothing: drop both", remark: "Then the P is lost, and it belongs to the best answer." },
      { label: "Nothing: start again from 0", remark: "That finds unbroken runs, and here gaps are allowed." },
    ],
    names: "Texts count from 0, so letter i is `a[i-1]`.",
    remembers: {
      label: "How much of each word is used",
      remark: "Two beginnings make a whole problem of the same kind.",
    },
    tempting: {
      label: "How much of the first word is used",
      cases: ["ST with its S matched has used up all of TOPS.", "ST with its T matched still has OPS to come."],
      remark: "Both have one match, yet only one can go on.",
    },
  },
  ko: {
    ask: "STOP과 TOPS로 직접 해 보세요. 최대 몇 글자일까요?",
    solved: "T, O, P예요. S는 포기해야 했어요.",
    trap: "맞출 수 있는 첫 글자부터 맞추는 그리디는 S를 맞추고 나면 TOPS에 남는 글자가 없어요.",
    decide: "마지막 글자 P와 S가 달라요. 무엇을 정해야 할까요?",
    decisions: [
      {
        label: "둘 중 어느 글자를 버릴지",
        remark: "그러면 STO와 TOPS, 또는 STOP과 TOP이 남아요. 두 글자가 같았다면 짝지으면 돼요.",
      },
      { label: "정할 것 없이 둘 다 버린다", remark: "그러면 답에 들어가는 P까지 잃어요." },
      { label: "정할 것 없이 0부터 다시 센다", remark: "그건 연속한 부분을 찾을 때예요. 여기서는 건너뛰어도 돼요." },
    ],
    names: "문자열은 0부터 세니 i번째 글자는 `a[i-1]`이에요.",
    remembers: {
      label: "두 문자열을 각각 어디까지 썼는지",
      remark: "두 앞부분만 있으면 그대로 같은 종류의 문제가 돼요.",
    },
    tempting: {
      label: "첫 문자열을 어디까지 썼는지만",
      cases: ["ST에서 S를 맞췄다면 TOPS를 다 써 버렸어요.", "ST에서 T를 맞췄다면 OPS가 남아 있어요."],
      remark: "둘 다 한 글자인데 이어 갈 수 있는 건 하나뿐이에요.",
    },
  },
};
