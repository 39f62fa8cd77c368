export const names = {
  en: { name: "Make it one", size: ([count]: number[]): string => `n = ${count}` },
  ko: { name: "1로 만들기", size: ([count]: number[]): string => `n = ${count}` },
};
