import { radiusOf, tileOf } from "../../drawing/scene";
import { best, plainTable, source, target } from "../plainTable";

export { card } from "./card";
export { en } from "./en";
export { ko } from "./ko";
export const listings = import.meta.glob("./listings/*.{py,java,js,cpp}", { query: "?listing", import: "default" });

export const view = plainTable({
  roles: {
    of: (from, entry) => (from?.col === entry.col - 2 ? "leap" : "pair"),
    hues: { leap: "down", pair: "right" },
  },
  rule: () => [
    [target("dp[i]"), "=", "score[1] + … + score[i]"],
    ["=", "score[i]", "+", ...best("max", source("dp[i-2]", "down"), source("dp[i-3] + score[i-1]", "right"))],
  ],
  variables: ({ cell }) => ({ i: cell.col }),
  isChosen: ({ entry }) => entry.cell.col > 0,

  // The first of two stairs in a row has no entry of its own on the way back.
  drawSolution(pen, scene, choices) {
    for (const {
      entry,
      reads: [from],
    } of choices) {
      const { col } = entry.cell;
      if (from ? from.cell.col !== col - 3 : col !== 2) continue;
      const ink = { fill: scene.colours["write-tint"], stroke: scene.colours.write, width: 2, dash: [4, 4] };
      pen.box(tileOf(scene, { row: 0, col: col - 1 }), radiusOf(scene), ink);
    }
  },
});
