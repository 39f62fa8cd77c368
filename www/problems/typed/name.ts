export const names = {
  en: { name: "My recurrence", size: ([lines]: number[]): string => (lines === 1 ? "1 line" : `${lines} lines`) },
  ko: { name: "내 점화식", size: ([lines]: number[]): string => `${lines}줄` },
};
