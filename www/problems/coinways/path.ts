import type { Path } from "../paths";

export const path: Path = {
  input: "amount = 4, coins = [1,2]",
  guesses: [5, 2],
  rule: { right: "+ «dp[i][x-coins[i-1]]»", wrong: ["dp[i-1][x-coins[i-1]]", "1"] },
  base: { right: "dp[0][0] = «1»", wrong: ["0", "2"] },
  en: {
    ask: "The coins are 1 and 2. In how many ways can you make 4?",
    solved: "1+1+1+1, 1+1+2 and 2+2.",
    trap: "That counts 1+1+2, 1+2+1 and 2+1+1 apart. They are the same coins.",
    decide: "Lay the coins down kind by kind, the 2s last. What was the last decision?",
    decisions: [
      {
        label: "Whether to use one more 2",
        remark: "If not, 4 is made of 1s alone. If so, 2 is left, and 2s may still be used.",
      },
      { label: "Which coin of any kind came last", remark: "Then 1+2 and 2+1 are counted as two ways." },
      { label: "Whether to use the only 2", remark: "There are as many 2s as you like. This would miss 2+2." },
    ],
    names: "Lists count from 0, so kind i is `coins[i-1]`.",
    whyBase: "There is one way to make 0: with no coins. Every other way grows from it.",
    remembers: {
      label: "The amount, and the kinds allowed",
      remark: "Allowing the kinds one by one counts each handful once.",
    },
    tempting: {
      label: "The amount alone",
      cases: ["3 is made as 1+1+1, and a 1 may follow.", "3 is made as 1+2, and a 1 would repeat 1+1+2."],
      remark: "They would share an entry, so orders would be counted.",
    },
  },
  ko: {
    ask: "동전은 1원과 2원이에요. 4원을 만드는 경우는 몇 가지일까요?",
    solved: "1+1+1+1, 1+1+2, 2+2예요.",
    trap: "1+1+2, 1+2+1, 2+1+1을 따로 셌어요. 셋은 같은 경우예요.",
    decide: "동전을 종류별로, 2원을 맨 뒤에 놓는다고 해요. 마지막 선택은 무엇일까요?",
    decisions: [
      {
        label: "2원을 하나 더 쓸지 말지",
        remark: "안 쓰면 1원만으로 4원을 만들어요. 쓰면 2원이 남고, 2원짜리는 또 쓸 수 있어요.",
      },
      { label: "아무 종류나 마지막에 무엇을 놓을지", remark: "그러면 1+2와 2+1을 따로 세게 돼요." },
      { label: "하나뿐인 2원을 쓸지 말지", remark: "2원은 몇 개든 있어요. 이러면 2+2를 놓쳐요." },
    ],
    names: "리스트는 0부터 세니 i번 동전은 `coins[i-1]`이에요.",
    whyBase: "0원을 만드는 방법은 아무것도 안 쓰기 한 가지예요. 모든 경우가 여기서 나와요.",
    remembers: { label: "금액과, 쓸 수 있는 동전 종류", remark: "종류를 하나씩 늘려 가면 같은 조합을 한 번만 세요." },
    tempting: {
      label: "금액만",
      cases: ["1+1+1로 만든 3원에는 1원을 더 놓아도 돼요.", "1+2로 만든 3원에 1원을 놓으면 1+1+2와 겹쳐요."],
      remark: "같은 칸에 섞여서 순서까지 세게 돼요.",
    },
  },
};
