import type { Path } from "../paths";

export const path: Path = {
  input: "4\n0000\n0000\n0000\n0000",
  guesses: [25, 2],
  rule: { right: "dp[r-1][c][V] + «dp[r-1][c][D]»", wrong: ["0", "dp[r-1][c][D] + dp[r-1][c][H]"] },
  base: { right: "dp[1][2][0] = «1»", wrong: ["0", "3"] },
  en: {
    ask: "The pipe starts flat, and its head moves →, ↘ or ↓. How many ways are there?",
    solved: "They are → ↘ ↓ ↓, then ↘ ↘ ↓, and ↘ ↓ ↘.",
    trap: "That lets → and ↓ follow each other. A turn of 90° needs a ↘ in between.",
    decide: "The head is at the flag. What was the last push?",
    decisions: [
      {
        label: "→, ↘ or ↓, after a push that allows it",
        remark: "Each leaves a shorter trip to a neighbouring cell, which has to end in a fitting direction.",
      },
      { label: "→, ↘ or ↓, after any push", remark: "A ↓ cannot follow a →, as that is a turn of 90°." },
      { label: "Always ↘", remark: "Two of the three ways end with ↓." },
    ],
    names: "In the input, that cell is `wall[r-1][c-1]`.",
    remembers: {
      label: "The head's cell, and the direction",
      remark: "Those two settle which pushes may follow, so a cell holds three counts.",
    },
    tempting: {
      label: "The head's cell alone",
      cases: ["↘ → ends on row 2, column 4, and cannot go down.", "→ ↘ ends on row 2, column 4, and can go down."],
      remark: "They would share an entry, yet only one reaches the flag.",
    },
  },
  ko: {
    ask: "파이프는 가로로 시작하고 머리가 →, ↘, ↓로 움직여요. 몇 가지일까요?",
    solved: "→ ↘ ↓ ↓, ↘ ↘ ↓, ↘ ↓ ↘ 이렇게 셋이에요.",
    trap: "→와 ↓를 바로 이어도 될 때의 수예요. 90°를 돌려면 사이에 ↘가 있어야 해요.",
    decide: "머리가 깃발에 닿았어요. 마지막에는 어떻게 밀었을까요?",
    decisions: [
      {
        label: "→, ↘, ↓ 중 직전 방향이 허락하는 것",
        remark: "그러면 이웃 칸까지 알맞은 방향으로 오는, 더 짧은 같은 문제가 남아요.",
      },
      { label: "직전 방향과 상관없이 →, ↘, ↓", remark: "→ 다음에 ↓는 90°라서 안 돼요." },
      { label: "언제나 ↘", remark: "세 가지 중 둘은 ↓로 끝났어요." },
    ],
    names: "입력에서 그 칸은 `wall[r-1][c-1]`이에요.",
    remembers: {
      label: "머리가 있는 칸과 방향",
      remark: "이 둘이 다음에 밀 수 있는 방향을 정해요. 그래서 칸마다 수가 셋이에요.",
    },
    tempting: {
      label: "머리가 있는 칸만",
      cases: ["↘ →로 2행 4열에 오면 아래로 못 가요.", "→ ↘로 2행 4열에 오면 아래로 갈 수 있어요."],
      remark: "깃발에 닿는 건 하나뿐인데 같은 칸에 섞여요.",
    },
  },
};
