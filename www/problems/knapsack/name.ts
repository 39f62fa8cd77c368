export const names = {
  en: { name: "Knapsack", size: ([count]: number[]): string => (count === 1 ? "1 item" : `${count} items`) },
  ko: { name: "평범한 배낭", size: ([count]: number[]): string => `물건 ${count}개` },
};
