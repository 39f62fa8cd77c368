export const names = {
  en: { name: "Longest increasing subsequence", short: "LIS" },
  ko: { name: "가장 긴 증가하는 부분 수열", short: "LIS" },
};
