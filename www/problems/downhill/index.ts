import { drawCornerIcon, FLAG } from "../../drawing/marks";
import { plainTable, source, target } from "../plainTable";
import { numberInRows } from "../worked";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: { of: () => "higher", hues: { higher: "down" } },
  numberAt: numberInRows,
  rule: () => [
    [target("dp[r][c]"), "=", "1"],
    ["=", "sum(", source("dp[y][x]", "down"), ")"],
  ],
  variables: ({ cell }) => ({ r: cell.row, c: cell.col }),
  isChosen: () => true,
  drawScenery: (pen, scene) =>
    drawCornerIcon(pen, scene, FLAG, { row: scene.input.rows - 1, col: scene.input.cols - 1 }, 1),
});
