export const names = {
  en: { name: "Stair scores", size: ([count]: number[]): string => (count === 1 ? "1 stair" : `${count} stairs`) },
  ko: { name: "계단 오르기", size: ([count]: number[]): string => `계단 ${count}개` },
};
