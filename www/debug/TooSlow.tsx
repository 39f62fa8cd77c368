import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { methodCosts } from "../engine";
import { words } from "../locales";
import { borrowed, open } from "../state/document";
import { problem } from "../state/solved";
import { openTab } from "../state/tabs";
import { dearestBoard } from "../studyEngine";
import { say } from "./words";

/** `isBrief` leaves only the way to the chart. */
export function TooSlow({ isBrief }: { isBrief?: boolean }): JSX.Element | null {
  const text = say.value.slow;
  const [board, costs] = useMemo(() => {
    const dearest = dearestBoard(problem.value);
    return [dearest, dearest && methodCosts(dearest)] as const;
  }, [problem.value]);
  if (!board || !costs) return null;
  const showChart = (): void =>
    batch(() => {
      openTab("learn");
      borrowed.add(board);
      open(board, 0, "search");
    });
  const button = (
    <button type="button" class={isBrief ? "outlined" : "primary"} onClick={showChart}>
      {text.chart}
    </button>
  );
  if (isBrief) return <div class="diagnosis">{button}</div>;
  return (
    <div class="diagnosis">
      <p>{text.cause(words.value.tools.size(board), costs.search.visits, costs.table.visits)}</p>
      {button}
      <p class="quiet">{text.otherwise}</p>
    </div>
  );
}
