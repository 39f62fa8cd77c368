import type { Path } from "../paths";

export const path: Path = {
  input: "[[1,2,9],[3,8,7],[1,1,1]]",
  guesses: [13, 6],
  rule: { right: "«min(dp[r-1][c], dp[r][c-1])»", wrong: ["min(dp[r-1][c], dp[r-1][c-1])", "dp[r-1][c] + dp[r][c-1]"] },
  base: { right: "= «inf» if", wrong: ["0", "1"] },
  en: {
    ask: "Try this board by hand. What does the cheapest route cost?",
    solved: "Down the left side and along the bottom: 1 + 3 + 1 + 1 + 1.",
    trap: "Greedy steps to the cheaper neighbour: 1, 2, and then it is caught between 9 and 8.",
    decide: "You have reached the flag. What was your last decision?",
    decisions: [
      {
        label: "To come from above, or from the left",
        remark: "Either way that cell had to be reached as cheaply as possible, which is the same problem.",
      },
      {
        label: "None: come from the cell with the smaller number",
        remark: "A cheap cell may be dear to reach. Whole routes must be compared.",
      },
      { label: "How many moves to make", remark: "Every route has the same number of moves." },
    ],
    names: "In the input, that cell is `grid[r-1][c-1]`.",
    whyBase: "No route comes from outside the board, and an infinity never wins a min.",
    remembers: {
      label: "The cell: its row and its column",
      remark: "From a cell the same moves are open, so only the cheapest way there matters.",
    },
    tempting: {
      label: "The number of moves made",
      cases: ["One move right has cost 3, with 8 and 9 ahead.", "One move down has cost 4, with a 1 ahead."],
      remark: "The entry would keep the first, and the best route needs the second.",
    },
  },
  ko: {
    ask: "이 판을 직접 풀어 보세요. 최소 비용은 얼마일까요?",
    solved: "왼쪽으로 내려가 바닥을 따라가면 1 + 3 + 1 + 1 + 1이에요.",
    trap: "더 싼 이웃으로 가는 그리디는 1, 2 다음에 9와 8 사이에 갇혀요.",
    decide: "깃발에 도착했어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "위에서 올지, 왼쪽에서 올지",
        remark: "어느 쪽이든 그 칸까지 가장 싸게 와야 해요. 크기만 작은 같은 문제예요.",
      },
      {
        label: "선택은 없고, 적힌 수가 작은 칸에서 온다",
        remark: "싼 칸이라도 거기까지 가는 길은 비쌀 수 있어요. 경로 전체를 비교해야 해요.",
      },
      { label: "모두 몇 번 움직일지", remark: "어느 경로든 움직이는 횟수는 같아요." },
    ],
    names: "입력에서 그 칸은 `grid[r-1][c-1]`이에요.",
    whyBase: "판 밖에서 오는 길은 없어요. 무한대는 min에서 절대 뽑히지 않아요.",
    remembers: {
      label: "지금 있는 칸의 행과 열",
      remark: "같은 칸에서는 남은 길이 같으니 가장 싸게 온 것만 남기면 돼요.",
    },
    tempting: {
      label: "움직인 횟수",
      cases: ["오른쪽으로 한 번 가면 비용 3, 앞에 8과 9가 있어요.", "아래로 한 번 가면 비용 4, 앞에 1이 있어요."],
      remark: "칸에는 앞의 것만 남는데, 최선은 뒤의 것에서 나와요.",
    },
  },
};
