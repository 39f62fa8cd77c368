export const names = {
  en: { name: "Coin change II", size: ([count]: number[]): string => (count === 1 ? "1 coin" : `${count} coins`) },
  ko: { name: "동전 1", size: ([count]: number[]): string => `동전 ${count}종류` },
};
