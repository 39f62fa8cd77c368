// Stands in for d3-transition, which d3-zoom imports for animated zooms. The page has none, and it would
// bring four more packages into the first load.
import { selection } from "d3-selection";

export function interrupt(): void {}

selection.prototype.interrupt = function (this: unknown): unknown {
  return this;
};
