export const names = {
  en: { name: "Downhill paths", short: "Downhill" },
  ko: { name: "내리막 길" },
};
