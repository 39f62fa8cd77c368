export const names = {
  en: { name: "House robber", size: ([count]: number[]): string => (count === 1 ? "1 house" : `${count} houses`) },
  ko: { name: "도둑질", size: ([count]: number[]): string => `집 ${count}채` },
};
