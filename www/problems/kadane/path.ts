import type { Path } from "../paths";

export const path: Path = {
  input: "[2,-4,4,-1,3,-5]",
  guesses: [4, 9],
  rule: { right: "«max(nums[i], dp[i-1] + nums[i])»", wrong: ["dp[i-1] + nums[i]", "max(dp[i-1], dp[i-1] + nums[i])"] },
  base: { right: "dp[0] = «nums[0]»", wrong: ["0", "-inf"], input: "[5,-7,2,1]" },
  en: {
    ask: "Try these six numbers by hand. What is the largest sum?",
    solved: "4 − 1 + 3. A small loss was worth crossing.",
    trap: "Greedy stops at every negative number. It can pay to cross one.",
    decide: "Think of the best run that ends with the 3. What is there to decide?",
    decisions: [
      {
        label: "To extend the run before it, or to start afresh",
        remark: "Extending needs the best run that ends one place earlier, which is the same problem.",
      },
      {
        label: "Whether to skip the number before it",
        remark: "A run is unbroken, so nothing inside it can be skipped.",
      },
      {
        label: "Nothing: start afresh after a negative number",
        remark: "That is greedy again. Here the −1 belongs to the best run.",
      },
    ],
    remembers: {
      label: "The best run that ends exactly here",
      remark: "Only such a run can be extended by the next number.",
    },
    tempting: {
      label: "The best run anywhere so far",
      cases: ["After 2, −4 the best is 2, and a 4 cannot join it.", "After −4, 2 the best is 2, and a 4 makes it 6."],
      remark: "The entry is the same, yet what follows differs.",
    },
  },
  ko: {
    ask: "이 여섯 수로 직접 해 보세요. 가장 큰 합은 얼마일까요?",
    solved: "4 − 1 + 3이에요. 작은 손해는 안고 가는 게 나았어요.",
    trap: "그리디는 음수를 만날 때마다 끊어요. 음수를 건너가는 게 이득일 수도 있어요.",
    decide: "3으로 끝나는 가장 좋은 구간을 생각해 보세요. 무엇을 정해야 할까요?",
    decisions: [
      {
        label: "앞 구간에 이어 붙일지, 새로 시작할지",
        remark: "이어 붙이려면 바로 앞에서 끝나는 가장 좋은 구간이 필요해요. 크기만 작은 같은 문제예요.",
      },
      { label: "바로 앞의 수를 건너뛸지", remark: "연속해야 하니 중간의 수는 건너뛸 수 없어요." },
      {
        label: "정할 것 없이, 음수 뒤에서는 새로 시작한다",
        remark: "그게 아까의 그리디예요. 여기서는 −1도 최선의 구간에 들어가요.",
      },
    ],
    remembers: {
      label: "바로 여기서 끝나는 최대 합",
      remark: "다음 수를 이어 붙일 수 있는 건 여기서 끝나는 구간뿐이에요.",
    },
    tempting: {
      label: "지금까지 어디서든 나온 최대 합",
      cases: ["2, −4까지의 최대는 2이고, 다음 4를 못 붙여요.", "−4, 2까지의 최대도 2인데, 4를 붙이면 6이에요."],
      remark: "칸의 값은 같은데 그다음이 달라요.",
    },
  },
};
