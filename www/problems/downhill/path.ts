import type { Path } from "../paths";

export const path: Path = {
  input: "3 3\n9 8 7\n9 5 6\n9 2 1",
  guesses: [2, 4],
  cell: { row: 1, col: 1 },
  rule: {
    right: "«[(r-1, c), (r, c-1), (r, c+1), (r+1, c)]»",
    wrong: ["[(r-1, c), (r, c-1)]", "[(r, c+1), (r+1, c)]"],
  },
  base: { right: "dp[0][0] = «1»", wrong: ["0", "2"] },
  orders: ["highestFirst", "forward", "lowestFirst"],
  en: {
    ask: "Trace the routes with a finger. How many are there?",
    solved: "They are 9 8 7 6 1, then 9 8 5 2 1, and 9 8 7 6 5 2 1.",
    trap: "Those two go only right and down. A third turns left on its way.",
    decide: "You stand on the 5. Where was your last move from?",
    decisions: [
      {
        label: "Any of the four neighbours that is higher",
        remark: "Every route ends with just one such move. The routes to those cells are the same problem.",
      },
      { label: "The cell above, or the cell on the left", remark: "That misses the 6 on its right." },
      { label: "The highest neighbour", remark: "We count all the routes, so no neighbour is preferred." },
    ],
    remembers: {
      label: "The cell: its row and its column",
      remark: "A route only descends, so it can never return, and where it has been does not matter.",
    },
    tempting: {
      label: "The row alone",
      cases: ["On the 6, two ways lead on to the flag.", "On the 5, in the same row, only one does."],
      remark: "They would share an entry, yet they go on differently.",
    },
  },
  ko: {
    ask: "손가락으로 길을 따라가 보세요. 몇 가지일까요?",
    solved: "9 8 7 6 1, 9 8 5 2 1, 9 8 7 6 5 2 1 이렇게 셋이에요.",
    trap: "오른쪽과 아래로만 가는 길이 둘이에요. 중간에 왼쪽으로 꺾는 길도 있어요.",
    decide: "지금 5에 서 있어요. 마지막에는 어디서 왔을까요?",
    decisions: [
      {
        label: "상하좌우 중 더 높은 칸 어디서든",
        remark: "모든 경로는 그런 한 걸음으로 끝나요. 그 칸까지의 경로도 같은 문제예요.",
      },
      { label: "바로 위나 바로 왼쪽 칸", remark: "그러면 오른쪽의 6에서 오는 길을 놓쳐요." },
      { label: "가장 높은 이웃", remark: "경로를 전부 세는 문제라서 더 나은 이웃이란 없어요." },
    ],
    remembers: {
      label: "지금 있는 칸의 행과 열",
      remark: "내려가기만 하니 되돌아올 수 없어요. 지나온 곳은 기억할 필요가 없어요.",
    },
    tempting: {
      label: "몇 행인지만",
      cases: ["6에서는 깃발까지 길이 둘이에요.", "같은 행의 5에서는 하나뿐이에요."],
      remark: "남은 길이 다른데 같은 칸에 섞여요.",
    },
  },
};
