export const names = {
  en: {
    name: "Longest palindromic subsequence",
    short: "Palindrome",
    size: ([count]: number[]): string => (count === 1 ? "1 letter" : `${count} letters`),
  },
  ko: { name: "최장 팰린드롬 부분 수열", short: "팰린드롬", size: ([count]: number[]): string => `${count}글자` },
};
