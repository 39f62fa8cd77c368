import { batch, computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { methodCosts } from "../engine";
import { words } from "../locales";
import { borrowed, open } from "../state/document";
import { problem } from "../state/solved";
import { openTab } from "../state/tabs";
import { dearestBoard } from "../studyEngine";
import { say } from "./words";

const dearest = computed(() => dearestBoard(problem.value));

export function ChartButton({ look }: { look: "primary" | "outlined" }): JSX.Element | null {
  const board = dearest.value;
  if (!board) return null;
  const showChart = (): void =>
    batch(() => {
      openTab("learn");
      borrowed.add(board);
      open(board, 0, "search");
    });
  return (
    <button type="button" class={look} onClick={showChart}>
      {say.value.slow.chart}
    </button>
  );
}

export function TooSlow(): JSX.Element | null {
  const [text, board] = [say.value.slow, dearest.value];
  const costs = useMemo(() => board && methodCosts(board), [board]);
  if (!board || !costs) return null;
  return (
    <div class="diagnosis">
      <p>{text.cause(words.value.tools.size(board), costs.search.visits, costs.table.visits)}</p>
      <ChartButton look="primary" />
      <p class="quiet">{text.otherwise}</p>
    </div>
  );
}
