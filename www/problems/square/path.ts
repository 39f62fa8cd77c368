import type { Path } from "../paths";

export const path: Path = {
  input: "[[0,1,1,1],[1,1,1,1],[1,1,1,0]]",
  guesses: [6, 9],
  cell: { row: 2, col: 2 },
  rule: {
    right: "«min(dp[r-1][c], dp[r][c-1], dp[r-1][c-1])»",
    wrong: ["min(dp[r-1][c], dp[r][c-1])", "max(dp[r-1][c], dp[r][c-1], dp[r-1][c-1])"],
  },
  base: { right: "= «1» if r", wrong: ["0", "2"], input: "[[1,1,0],[1,1,0]]" },
  en: {
    ask: "Look at this board. What is the area of the largest square?",
    solved: "Several squares have a side of 2. Each larger one takes in a 0.",
    trap: "There is a block of six, but it is 2 by 3 and so no square.",
    decide: "A square ends with its bottom right corner. What limits its size?",
    decisions: [
      {
        label: "The squares that end above, to the left and diagonally",
        remark: "It can be only one larger than the smallest of the three. Each is the same problem.",
      },
      {
        label: "The squares that end above and to the left",
        remark: "Neither of them covers its top left corner, where a 0 may be.",
      },
      { label: "The number of 1s in its row", remark: "A long row says nothing about the rows above it." },
    ],
    remembers: {
      label: "The largest square with its corner exactly here",
      remark: "Only such a square can grow into the next cell.",
    },
    tempting: {
      label: "The largest square anywhere so far",
      cases: ["A side of 2 that touches this cell may grow to 3.", "A side of 2 far from this cell cannot."],
      remark: "The entry is the same, yet what follows differs.",
    },
  },
  ko: {
    ask: "이 판에서 가장 큰 정사각형의 넓이는 얼마일까요?",
    solved: "한 변이 2인 정사각형이 여럿 있어요. 더 키우면 0이 들어가요.",
    trap: "여섯 칸짜리 덩어리는 2×3이라서 정사각형이 아니에요.",
    decide: "정사각형은 오른쪽 아래 칸에서 끝나요. 그 크기는 무엇에 달렸을까요?",
    decisions: [
      {
        label: "위, 왼쪽, 대각선에서 끝나는 정사각형",
        remark: "셋 중 가장 작은 것보다 1만큼만 커질 수 있어요. 셋 다 크기만 작은 같은 문제예요.",
      },
      { label: "위와 왼쪽에서 끝나는 정사각형", remark: "둘 다 왼쪽 위 모서리를 덮지 못해요. 거기가 0일 수 있어요." },
      { label: "그 행에 있는 1의 개수", remark: "한 행이 길어도 그 위의 행은 알 수 없어요." },
    ],
    remembers: {
      label: "바로 이 칸에서 끝나는 가장 큰 정사각형",
      remark: "다음 칸으로 키울 수 있는 건 여기서 끝나는 정사각형뿐이에요.",
    },
    tempting: {
      label: "지금까지 어디서든 나온 가장 큰 정사각형",
      cases: ["이 칸에 맞닿은 2×2는 3×3이 될 수도 있어요.", "멀리 떨어진 2×2는 그럴 수 없어요."],
      remark: "칸의 값은 같은데 그다음이 달라요.",
    },
  },
};
