export const names = {
  en: { name: "Triangle", size: ([count]: number[]): string => (count === 1 ? "1 row" : `${count} rows`) },
  ko: { name: "정수 삼각형", size: ([count]: number[]): string => `${count}행` },
};
