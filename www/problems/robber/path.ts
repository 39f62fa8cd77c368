import type { Path } from "../paths";

export const path: Path = {
  judge: "leetcode-198",
  input: "[2,4,5,4]",
  guesses: [7, 9],
  rule: { right: "«dp[i-2] + nums[i]»", wrong: ["dp[i-1] + nums[i]", "nums[i]"] },
  base: { right: "dp[1] = «max(nums[0], nums[1])»", wrong: ["nums[0] + nums[1]", "nums[0]"] },
  en: {
    ask: "The houses hold 2, 4, 5 and 4. What is the most that can be taken?",
    solved: "4 + 4. The richest house is left alone.",
    trap: "Greedy enters the richest house first, and after the 5 only the 2 is left.",
    decide: "What is there to decide at the last house?",
    decisions: [
      {
        label: "To enter it, or to pass it by",
        remark: "Passing leaves the first three houses. Entering rules out its neighbour, and leaves the first two.",
      },
      {
        label: "Whether to take the odd or the even houses",
        remark: "In 5, 1, 1, 5 the best is neither. Look at one house.",
      },
      {
        label: "Nothing: enter it if it is richer than its neighbour",
        remark: "Here it is poorer than its neighbour, and is still entered.",
      },
    ],
    remembers: {
      label: "How far along the street we are",
      remark: "The best from the first houses is all that the later ones need to know.",
    },
    tempting: {
      label: "How many houses were entered",
      cases: ["One house, the 5: the last house is barred.", "One house, the first 4: the last house is open."],
      remark: "The entry would keep the 5, and the best way needs the 4.",
    },
  },
  ko: {
    ask: "집마다 2, 4, 5, 4가 있어요. 최대 얼마를 가져갈까요?",
    solved: "4 + 4예요. 가장 많은 집은 건드리지 않았어요.",
    trap: "가장 많은 집부터 터는 그리디는 5를 털고 나면 2밖에 안 남아요.",
    decide: "마지막 집 앞에서는 무엇을 정해야 할까요?",
    decisions: [
      {
        label: "이 집을 털지, 지나칠지",
        remark: "지나치면 앞의 세 집이 남아요. 털면 옆집은 안 되니 앞의 두 집이 남아요.",
      },
      {
        label: "홀수 번째 집을 털지, 짝수 번째 집을 털지",
        remark: "5, 1, 1, 5에서는 둘 다 최선이 아니에요. 집 하나만 보세요.",
      },
      { label: "정할 것 없이, 옆집보다 많으면 턴다", remark: "여기서는 옆집보다 적은데도 털어야 했어요." },
    ],
    remembers: { label: "몇 번째 집까지 봤는지", remark: "뒤의 집들은 앞에서 얻은 최댓값만 알면 돼요." },
    tempting: {
      label: "턴 집의 수",
      cases: ["5 한 집만 털면 마지막 집은 못 털어요.", "앞의 4 한 집만 털면 마지막 집도 털 수 있어요."],
      remark: "칸에는 5만 남는데, 최선은 4에서 나와요.",
    },
  },
};
