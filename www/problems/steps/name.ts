export const names = {
  en: { name: "Climbing stairs", size: ([count]: number[]): string => `n = ${count}` },
  ko: { name: "계단 오르는 방법", short: "계단 세기", size: ([count]: number[]): string => `n = ${count}` },
};
