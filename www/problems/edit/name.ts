export const names = {
  en: {
    name: "Edit distance",
    size: ([one, other]: number[]): string => `${one} and ${other} ${other === 1 ? "letter" : "letters"}`,
  },
  ko: { name: "편집 거리", size: ([one, other]: number[]): string => `${one}글자와 ${other}글자` },
};
