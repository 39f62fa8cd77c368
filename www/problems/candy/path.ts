import type { Path } from "../paths";

export const path: Path = {
  input: "3 3\n1 3 0\n2 0 1\n8 1 1",
  guesses: [6, 12],
  rule: { right: "«candy[r-1][c-1] + max»", wrong: ["max", "candy[r-1][c-1] + min"] },
  base: { right: "= «0» if", wrong: ["1", "-inf"] },
  en: {
    ask: "Try this board by hand. How much candy can you collect?",
    solved: "Down the left side and along the bottom: 1 + 2 + 8 + 1 + 1.",
    trap: "Greedy steps to the richest neighbour, the 3, and can never get back to the 8.",
    decide: "You have reached the flag. What was your last decision?",
    decisions: [
      {
        label: "To come from above, the left or the diagonal",
        remark: "Whichever it was, you came with the most that one can hold there, which is the same problem.",
      },
      {
        label: "None: come from the cell with the most candy",
        remark: "What counts is all that you hold there, not that one cell.",
      },
      { label: "Whether to pick the candy up", remark: "Candy never hurts, so you always do." },
    ],
    names: "In the input, that cell is `candy[r-1][c-1]`.",
    remembers: {
      label: "The cell: its row and its column",
      remark: "From a cell the same moves are open, so only the richest way there matters.",
    },
    tempting: {
      label: "The number of moves made",
      cases: ["One move right holds 4, and the 8 is out of reach.", "One move down holds 3, and the 8 is next."],
      remark: "The entry would keep the first, and the best route needs the second.",
    },
  },
  ko: {
    ask: "이 판을 직접 풀어 보세요. 사탕을 몇 개까지 모을까요?",
    solved: "왼쪽으로 내려가 바닥을 따라가면 1 + 2 + 8 + 1 + 1이에요.",
    trap: "사탕이 많은 이웃으로 가는 그리디는 3으로 갔다가 8을 영영 놓쳐요.",
    decide: "깃발에 도착했어요. 마지막 선택은 무엇이었을까요?",
    decisions: [
      {
        label: "위, 왼쪽, 대각선 중 어디서 올지",
        remark: "어디서 왔든 그 칸까지 가장 많이 모았어야 해요. 크기만 작은 같은 문제예요.",
      },
      {
        label: "선택은 없고, 사탕이 가장 많은 칸에서 온다",
        remark: "그 칸 하나가 아니라 거기까지 모은 전체를 봐야 해요.",
      },
      { label: "사탕을 주울지 말지", remark: "사탕은 손해가 아니니 언제나 주워요." },
    ],
    names: "입력에서 그 칸은 `candy[r-1][c-1]`이에요.",
    remembers: {
      label: "지금 있는 칸의 행과 열",
      remark: "같은 칸에서는 남은 길이 같으니 가장 많이 모은 것만 남기면 돼요.",
    },
    tempting: {
      label: "움직인 횟수",
      cases: ["오른쪽으로 한 번 가면 4개, 8은 못 먹어요.", "아래로 한 번 가면 3개, 바로 다음이 8이에요."],
      remark: "칸에는 앞의 것만 남는데, 최선은 뒤의 것에서 나와요.",
    },
  },
};
