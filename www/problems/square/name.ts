export const names = {
  en: { name: "Maximal square" },
  ko: { name: "가장 큰 정사각형", short: "정사각형" },
};
