export const names = {
  en: { name: "Paint house", size: ([count]: number[]): string => (count === 1 ? "1 row" : `${count} rows`) },
  ko: { name: "RGB거리", size: ([count]: number[]): string => `${count}행` },
};
