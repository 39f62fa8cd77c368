import type { Path } from "../paths";

export const path: Path = {
  input: "[2,6,3,4,5,1]",
  guesses: [2, 5],
  rule: { right: "if «nums[j] < nums[i]»", wrong: ["nums[j] > nums[i]", "j == i-1"] },
  base: { right: "default=«0»", wrong: ["1", "-1"] },
  en: {
    ask: "Try these six numbers by hand. How many can you pick?",
    solved: "2, 3, 4, 5. The 6 had to be passed over.",
    trap: "Greedy takes each number that is larger than the last: 2, 6, and then nothing fits.",
    decide: "Think of the longest pick that ends with the 5. What was the last decision?",
    decisions: [
      {
        label: "Which smaller number comes before it",
        remark: "It may be the 2, the 3 or the 4. The longest pick that ends there is the same problem.",
      },
      {
        label: "Whether the number just before it is picked",
        remark: "The one before it in the pick may lie much further back.",
      },
      {
        label: "Which larger number comes before it",
        remark: "The numbers must rise, so the 6 cannot come before the 5.",
      },
    ],
    remembers: {
      label: "The number that the pick ends with",
      remark: "The last number alone decides what may be added.",
    },
    tempting: {
      label: "The longest pick anywhere so far",
      cases: ["2, 6 has length 2, and a 4 cannot follow.", "2, 3 has length 2, and a 4 can follow."],
      remark: "The entry is the same, yet what follows differs.",
    },
  },
  ko: {
    ask: "이 여섯 수로 직접 해 보세요. 최대 몇 개를 고를까요?",
    solved: "2, 3, 4, 5예요. 6은 건너뛰어야 했어요.",
    trap: "앞의 것보다 크면 바로 고르는 그리디는 2, 6에서 막혀요.",
    decide: "5로 끝나는 가장 긴 수열을 생각해 보세요. 마지막 선택은 무엇일까요?",
    decisions: [
      {
        label: "더 작은 수 중 무엇 뒤에 붙일지",
        remark: "2, 3, 4 중 하나예요. 그 수로 끝나는 가장 긴 수열도 같은 문제예요.",
      },
      { label: "바로 옆의 수를 고를지 말지", remark: "수열에서 바로 앞에 오는 수는 훨씬 앞쪽에 있을 수도 있어요." },
      { label: "더 큰 수 중 무엇 뒤에 붙일지", remark: "점점 커져야 하니 6은 5 앞에 올 수 없어요." },
    ],
    remembers: { label: "수열이 어느 수로 끝나는지", remark: "뒤에 무엇을 붙일 수 있는지는 마지막 수만 보면 알아요." },
    tempting: {
      label: "지금까지 나온 가장 긴 길이",
      cases: ["2, 6은 길이가 2이고 4를 못 붙여요.", "2, 3은 길이가 2이고 4를 붙일 수 있어요."],
      remark: "칸의 값은 같은데 그다음이 달라요.",
    },
  },
};
