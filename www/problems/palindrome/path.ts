import type { Path } from "../paths";

export const path: Path = {
  input: "abcacb",
  guesses: [3, 4],
  rule: { right: "«dp[i+1][j-1] + 2»", wrong: ["dp[i+1][j-1] + 1", "dp[i+1][j-1]"] },
  base: { right: "dp[i][i] = «1»", wrong: ["0", "2"] },
  orders: ["byLength", "forward", "longestFirst"],
  en: {
    ask: "Try “abcacb” by hand. How many letters can you pick?",
    solved: "“bcacb”. The first letter had to be given up.",
    trap: "Greedy pairs the first a with the other a, and only one letter fits between them.",
    decide: "Build it from the middle outwards. The ends, a and b, differ. What is there to decide?",
    decisions: [
      {
        label: "Which end to drop",
        remark: "That leaves “bcacb” or “abcac”. Had the ends been equal, we would keep both and look inside.",
      },
      { label: "Nothing: drop both ends", remark: "Then the last b is lost, and it belongs to the best answer." },
      { label: "Where to cut the word in two", remark: "Two palindromes side by side are seldom one palindrome." },
    ],
    remembers: {
      label: "Where the span starts, and where it ends",
      remark: "Letters go from either end, so both ends must be known.",
    },
    tempting: {
      label: "The length of the span",
      cases: ["“bca” has three letters, and its answer is 1.", "“cac” has three letters, and its answer is 3."],
      remark: "They would share an entry, yet their answers differ.",
    },
  },
  ko: {
    ask: "abcacb로 직접 해 보세요. 최대 몇 글자일까요?",
    solved: "bcacb예요. 첫 글자는 포기해야 했어요.",
    trap: "첫 a부터 짝을 찾는 그리디는 두 a 사이에 한 글자밖에 못 넣어요.",
    decide: "가운데부터 바깥으로 만든다고 해요. 양 끝 a와 b가 다르면 무엇을 정할까요?",
    decisions: [
      {
        label: "어느 쪽 끝을 버릴지",
        remark: "그러면 bcacb나 abcac가 남아요. 양 끝이 같았다면 둘 다 쓰고 안쪽을 보면 돼요.",
      },
      { label: "정할 것 없이 양 끝을 다 버린다", remark: "그러면 답에 들어가는 마지막 b까지 잃어요." },
      { label: "어디서 둘로 자를지", remark: "팰린드롬 둘을 이어 붙여도 대개는 팰린드롬이 아니에요." },
    ],
    remembers: { label: "구간의 시작과 끝", remark: "글자를 양쪽 끝에서 떼어 내니 양 끝을 다 알아야 해요." },
    tempting: {
      label: "구간의 길이",
      cases: ["bca는 세 글자이고 답이 1이에요.", "cac는 세 글자이고 답이 3이에요."],
      remark: "답이 다른데 같은 칸에 섞여요.",
    },
  },
};
