import type { ProblemCard } from "../../locales/problem";

export const card: ProblemCard = {
  group: "spans",
  rank: 1,
  picture: ["##rw", " #gd", "  ##", "   #"],
  titles: { "leetcode-516": "Longest Palindromic Subsequence" },
  growth: ["2ⁿ", "n²"],
  keywords: "lps palindrome interval 팰린드롬 회문 구간 문자열",
};
