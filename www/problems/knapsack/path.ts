import type { Path } from "../paths";

export const path: Path = {
  input: "3 4\n3 8\n2 5\n2 4",
  guesses: [8, 10],
  rule: { right: "«dp[i-1][x-w[i-1]] + v[i-1]»", wrong: ["dp[i][x-w[i-1]] + v[i-1]", "dp[i-1][x] + v[i-1]"] },
  base: { right: "dp[0][x] = «0»", wrong: ["-inf", "1"] },
  en: {
    ask: "The bag holds 4 kg. There is 3 kg for $8, 2 kg for $5, and 2 kg for $4. What is the most?",
    solved: "The two lighter items fill the bag: $5 + $4.",
    trap: "Greedy takes the best value per kg, the 3 kg item, and then nothing else fits.",
    decide: "What is there to decide about the last item, 2 kg for $4?",
    decisions: [
      {
        label: "To take it, or to leave it",
        remark: "Leaving it gives the other two items 4 kg. Taking it gives them 2 kg. Both are the same problem.",
      },
      {
        label: "Nothing: take it if it fits",
        remark: "It may crowd out something better. Both choices must be tried.",
      },
      { label: "How many of it to take", remark: "There is only one of each item." },
    ],
    names: "Lists count from 0, so those are `w[i-1]` and `v[i-1]`.",
    remembers: { label: "The items considered, and the room", remark: "Those two settle all that can still be done." },
    tempting: {
      label: "The items considered",
      cases: ["The first item is taken: $8, with 1 kg to spare.", "The first item is left: $0, with 4 kg to spare."],
      remark: "The entry would keep the $8, and the best bag grows from the $0.",
    },
  },
  ko: {
    ask: "배낭은 4kg까지예요. 3kg에 8달러, 2kg에 5달러, 2kg에 4달러가 있어요. 최대 얼마일까요?",
    solved: "가벼운 두 물건으로 배낭을 꽉 채우면 5 + 4달러예요.",
    trap: "무게당 가치가 높은 것부터 담는 그리디는 3kg짜리를 담고 나면 더 못 담아요.",
    decide: "마지막 물건(2kg, 4달러)을 두고 무엇을 정해야 할까요?",
    decisions: [
      {
        label: "담을지, 말지",
        remark: "안 담으면 앞의 두 물건에 4kg이, 담으면 2kg이 남아요. 둘 다 크기만 작은 같은 문제예요.",
      },
      {
        label: "정할 것 없이, 들어가면 담는다",
        remark: "더 좋은 물건의 자리를 뺏을 수 있어요. 양쪽을 다 따져야 해요.",
      },
      { label: "몇 개 담을지", remark: "물건은 하나씩만 있어요." },
    ],
    names: "리스트는 0부터 세니 `w[i-1]`, `v[i-1]`로 써요.",
    remembers: { label: "몇 번째 물건까지 봤는지와 용량", remark: "이 둘만 알면 앞으로 할 수 있는 일이 다 정해져요." },
    tempting: {
      label: "몇 번째 물건까지 봤는지만",
      cases: ["첫 물건을 담으면 8달러, 1kg이 남아요.", "첫 물건을 안 담으면 0달러, 4kg이 남아요."],
      remark: "칸에는 8달러만 남는데, 최선은 0달러 쪽에서 나와요.",
    },
  },
};
