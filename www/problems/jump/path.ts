import type { Path } from "../paths";

export const path: Path = {
  input: "3\n1 2 1\n1 1 1\n2 1 0",
  guesses: [6, 3],
  rule: { right: "«p + digit[r-1][p-1] == c»", wrong: ["p + 1 == c", "p + digit[r-1][c-1] == c"] },
  base: { right: "dp[1][1] = «1»", wrong: ["0", "2"] },
  en: {
    ask: "Trace the jumps with a finger. How many routes are there?",
    solved: "One starts to the right, and three start downwards.",
    trap: "That is the count if every digit were 1. A 2 jumps over a cell.",
    decide: "You have landed on the flag. Where was your last jump from?",
    decisions: [
      {
        label: "Any cell in its row or column whose digit leads here",
        remark: "Every route ends with just one such jump. The routes to those cells are the same problem.",
      },
      {
        label: "The cell above, or the cell on the left",
        remark: "That misses the 2 in the corner, which jumps here from further away.",
      },
      {
        label: "As far back as the flag's own digit says",
        remark: "A jump's length is the digit where it starts, not where it lands.",
      },
    ],
    names: "In the input, that cell is `digit[r-1][c-1]`.",
    remembers: {
      label: "The cell: its row and its column",
      remark: "However you got to a cell, the same jumps are open from it.",
    },
    tempting: {
      label: "The number of jumps made",
      cases: ["One jump right stands on a 2, with one way on.", "One jump down stands on a 1, with three ways on."],
      remark: "They would share an entry, yet they go on differently.",
    },
  },
  ko: {
    ask: "손가락으로 점프를 따라가 보세요. 경로는 몇 가지일까요?",
    solved: "오른쪽으로 출발하는 경로가 하나, 아래로 출발하는 경로가 셋이에요.",
    trap: "모든 칸이 1일 때의 수예요. 2에서는 한 칸을 건너뛰어요.",
    decide: "깃발에 내려앉았어요. 마지막 점프는 어디서 했을까요?",
    decisions: [
      {
        label: "같은 행이나 열에서, 적힌 수가 딱 맞는 칸",
        remark: "모든 경로는 그런 점프 하나로 끝나요. 그 칸까지의 경로도 같은 문제예요.",
      },
      { label: "바로 위나 바로 왼쪽 칸", remark: "그러면 더 멀리서 뛰어오는 구석의 2를 놓쳐요." },
      { label: "깃발 칸에 적힌 수만큼 떨어진 칸", remark: "점프 거리는 도착한 칸이 아니라 출발한 칸의 수예요." },
    ],
    names: "입력에서 그 칸은 `digit[r-1][c-1]`이에요.",
    remembers: { label: "지금 있는 칸의 행과 열", remark: "어떻게 왔든 같은 칸에서는 할 수 있는 점프가 같아요." },
    tempting: {
      label: "점프한 횟수",
      cases: ["오른쪽으로 한 번 뛰면 남은 길이 하나예요.", "아래로 한 번 뛰면 남은 길이 셋이에요."],
      remark: "남은 길이 다른데 같은 칸에 섞여요.",
    },
  },
};
