export const names = {
  en: { name: "Frog", size: ([count]: number[]): string => (count === 1 ? "1 stone" : `${count} stones`) },
  ko: { name: "개구리 점프", size: ([count]: number[]): string => `돌 ${count}개` },
};
