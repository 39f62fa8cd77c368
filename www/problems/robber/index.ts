import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.col === entry.col - 1 ? "skip" : "take"),
    hues: { skip: "right", take: "down" },
  },
  rule({ judge }) {
    const isRing = judge !== "leetcode-198";
    const dp = isRing ? "dp[r]" : "dp";
    const [entry, skip] = [target(`${dp}[i]`), source(`${dp}[i-1]`, "right")];
    const choice = ["=", ...best("max", skip, source(`${dp}[i-2] + nums[i]`, "down"))];
    return [[entry, "=", isRing ? skip : "nums[i]"], choice];
  },
  variables: ({ cell }) => ({ r: cell.row, i: cell.col }),
  isChosen: ({ case: line, entry, reads: [from] }) => line !== "leftOut" && from?.cell.col !== entry.cell.col - 1,
});
