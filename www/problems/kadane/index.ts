import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: (from) => (from ? "extend" : "restart"), hues: { extend: "down" } },
  rule: () => [
    [target("dp[i]"), "=", "nums[i]"],
    ["=", ...best("max", { text: "nums[i]", colour: "plain" }, source("dp[i-1] + nums[i]", "down"))],
    ["answer", "=", "max(dp)"],
  ],
  variables: ({ cell }) => ({ i: cell.col }),
  isChosen: () => true,
});
