export const names = {
  en: { name: "Maximum subarray", short: "Max subarray" },
  ko: { name: "연속합" },
};
