import type { Path } from "../paths";

export const path: Path = {
  input: "4, 3, [[3, 2]]",
  guesses: [10, 3],
  rule: { right: "«dp[r-1][c] + dp[r][c-1]»", wrong: ["max(dp[r-1][c], dp[r][c-1])", "dp[r-1][c] + dp[r][c-1] + 1"] },
  base: { right: "dp[1][1] = «1»", wrong: ["0", "2"] },
  en: {
    ask: "Trace the routes with a finger. How many are there?",
    solved: "One passes above the puddle, and three pass below it. On a large board nobody could trace them all.",
    trap: "That is the count for a dry board. Six of those routes go through the puddle.",
    decide: "You have reached school. What was your last move?",
    decisions: [
      {
        label: "Down from above, or right from the left",
        remark: "Every route ends in just one of these ways. The routes to those two cells are the same problem.",
      },
      {
        label: "From any of the cells that touch it",
        remark: "Nobody moves diagonally, so one of those cells is out.",
      },
      { label: "Whichever led away from the puddle", remark: "We count all the routes, so no move is preferred." },
    ],
    names: "In the input, that cell is `puddle[r-1][c-1]`.",
    remembers: {
      label: "The cell: its row and its column",
      remark: "However you got to a cell, the same moves are open from it.",
    },
    tempting: {
      label: "The number of moves made",
      cases: ["Right, right: two moves, and the puddle is below.", "Down, down: two moves, and only right is left."],
      remark: "They would share an entry, yet they go on differently.",
    },
  },
  ko: {
    ask: "손가락으로 길을 따라가 보세요. 몇 가지일까요?",
    solved: "웅덩이 위로 가는 길이 하나, 아래로 가는 길이 셋이에요. 판이 커지면 이렇게는 못 세요.",
    trap: "웅덩이가 없을 때의 수예요. 그중 여섯은 웅덩이를 지나요.",
    decide: "학교에 도착했어요. 마지막 한 걸음은 무엇이었을까요?",
    decisions: [
      {
        label: "위에서 내려왔거나, 왼쪽에서 왔다",
        remark: "모든 경로는 둘 중 하나로 끝나요. 그 두 칸까지의 경로도 같은 문제예요.",
      },
      { label: "맞닿은 칸 어디서든 왔다", remark: "대각선으로는 못 움직이니 그중 한 칸은 빠져요." },
      { label: "웅덩이에서 먼 쪽으로 왔다", remark: "경로를 전부 세는 문제라서 더 나은 걸음이란 없어요." },
    ],
    names: "입력에서 그 칸은 `puddle[r-1][c-1]`이에요.",
    remembers: { label: "지금 있는 칸의 행과 열", remark: "어떻게 왔든 같은 칸에서는 앞으로 갈 수 있는 길이 같아요." },
    tempting: {
      label: "움직인 횟수",
      cases: ["오른쪽으로 두 번 가면 바로 아래가 웅덩이예요.", "아래로 두 번 가면 오른쪽으로만 갈 수 있어요."],
      remark: "남은 길이 다른데 같은 칸에 섞여요.",
    },
  },
};
