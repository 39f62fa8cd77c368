import type { Path } from "../paths";

export const path: Path = {
  input: "3\n1 2 6\n1 7 8\n5 3 4",
  guesses: [12, 5],
  rule: { right: "if «p != c»", wrong: ["p == c", "p >= 0"] },
  base: { right: "dp[0][c] = «cost[0][c]»", wrong: ["0", "min(cost[0])"] },
  en: {
    ask: "Try these three houses by hand. What is the least total?",
    solved: "2 + 1 + 3. The first house gives up its cheapest colour to the second.",
    trap: "Greedy takes the cheapest colour allowed: 1, and then 7 and 4.",
    decide: "The last house has the middle colour. What was decided just before?",
    decisions: [
      {
        label: "Which other colour the house before it has",
        remark:
          "Either way the houses so far were painted as cheaply as that colour allows, which is the same problem.",
      },
      {
        label: "Which of all three colours that house has",
        remark: "One of the three is this house's colour, and neighbours must differ.",
      },
      { label: "Nothing: that house has its cheapest colour", remark: "That is greedy again, and it cost 12." },
    ],
    remembers: {
      label: "The house, and its colour",
      remark: "The next house needs to know only its neighbour's colour.",
    },
    tempting: {
      label: "The house alone",
      cases: ["The first house for 1 bars the next from its 1.", "The first house for 2 leaves the next its 1."],
      remark: "The entry would keep the first, and the best way needs the second.",
    },
  },
  ko: {
    ask: "이 세 집을 직접 칠해 보세요. 최소 비용은 얼마일까요?",
    solved: "2 + 1 + 3이에요. 첫 집이 가장 싼 색을 둘째 집에 양보했어요.",
    trap: "가능한 색 중 가장 싼 것을 고르는 그리디는 1, 7, 4예요.",
    decide: "마지막 집을 가운데 색으로 칠했어요. 그 직전의 선택은 무엇일까요?",
    decisions: [
      {
        label: "앞집을 나머지 두 색 중 무엇으로 칠할지",
        remark: "어느 색이든 앞집까지 가장 싸게 칠했어야 해요. 크기만 작은 같은 문제예요.",
      },
      { label: "앞집을 세 색 중 무엇으로 칠할지", remark: "그중 하나는 이 집의 색이에요. 이웃끼리는 달라야 해요." },
      { label: "선택은 없고, 앞집은 가장 싼 색이다", remark: "그게 아까의 그리디예요. 비용이 12였어요." },
    ],
    remembers: { label: "몇 번째 집인지와 그 집의 색", remark: "다음 집은 바로 앞집의 색만 알면 돼요." },
    tempting: {
      label: "몇 번째 집인지만",
      cases: ["첫 집을 1에 칠하면 둘째 집은 1을 못 써요.", "첫 집을 2에 칠하면 둘째 집이 1을 써요."],
      remark: "칸에는 앞의 것만 남는데, 최선은 뒤의 것에서 나와요.",
    },
  },
};
