import type { Path } from "../paths";

export const path: Path = {
  input: "eat\nate",
  guesses: [3, 1],
  rule: {
    right: "«min(dp[i-1][j-1], dp[i-1][j], dp[i][j-1])»",
    wrong: ["dp[i-1][j-1]", "min(dp[i-1][j-1], dp[i-1][j])"],
  },
  base: { right: "«i + j»", wrong: ["0", "inf"] },
  en: {
    ask: "Turn “eat” into “ate” by hand. How few edits will do?",
    solved: "Delete the e at the front, and insert one at the end.",
    trap: "Greedy replaces each letter that differs, which is all three. Try moving “at” as it is.",
    decide: "The last letters, t and e, differ. What could the last edit be?",
    decisions: [
      {
        label: "Replace the t, delete it, or insert the e",
        remark: "Each settles a last letter, and leaves two shorter words, which is the same problem.",
      },
      { label: "Only to replace the t by e", remark: "That is greedy again, and it took 3 edits." },
      { label: "To swap two letters", remark: "A swap is not one of the three edits." },
    ],
    names: "Texts count from 0, so letter i is `a[i-1]`.",
    remembers: {
      label: "How much of each word is settled",
      remark: "Two beginnings make a whole problem of the same kind.",
    },
    tempting: {
      label: "How much of the first word is settled",
      cases: [
        "The e is replaced by a: one edit, and “at” must become “te”.",
        "The e is deleted: one edit, and “at” must become “ate”.",
      ],
      remark: "They would share an entry, yet one has 2 edits to go and the other 1.",
    },
  },
  ko: {
    ask: "eat을 ate로 직접 고쳐 보세요. 최소 몇 번일까요?",
    solved: "맨 앞의 e를 지우고 맨 뒤에 e를 넣어요.",
    trap: "다른 글자를 하나씩 바꾸는 그리디는 세 글자를 다 바꿔요. at을 그대로 살려 보세요.",
    decide: "마지막 글자 t와 e가 달라요. 마지막 편집은 무엇일 수 있을까요?",
    decisions: [
      {
        label: "t 바꾸기, t 지우기, e 넣기 중 하나",
        remark: "어느 것이든 끝 글자가 정리되고 더 짧은 두 단어가 남아요. 크기만 작은 같은 문제예요.",
      },
      { label: "t를 e로 바꾸는 것뿐", remark: "그게 아까의 그리디예요. 3번이 걸렸어요." },
      { label: "두 글자의 자리 바꾸기", remark: "자리 바꾸기는 쓸 수 있는 편집이 아니에요." },
    ],
    names: "문자열은 0부터 세니 i번째 글자는 `a[i-1]`이에요.",
    remembers: {
      label: "두 단어를 각각 어디까지 맞췄는지",
      remark: "두 앞부분만 있으면 그대로 같은 종류의 문제가 돼요.",
    },
    tempting: {
      label: "첫 단어를 어디까지 고쳤는지만",
      cases: ["e를 a로 바꾸면 at을 te로 만들어야 해요.", "e를 지우면 at을 ate로 만들어야 해요."],
      remark: "남은 편집이 2번과 1번으로 다른데 같은 칸에 섞여요.",
    },
  },
};
