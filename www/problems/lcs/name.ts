export const names = {
  en: {
    name: "Longest common subsequence",
    short: "LCS",
    size: ([one, other]: number[]): string => `${one} and ${other} ${other === 1 ? "letter" : "letters"}`,
  },
  ko: {
    name: "최장 공통 부분 수열",
    short: "LCS",
    size: ([one, other]: number[]): string => `${one}글자와 ${other}글자`,
  },
};
