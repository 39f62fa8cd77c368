import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { costliestInput, methodCosts } from "../engine";
import { sizeOf } from "../problems";
import { openTab } from "../state/actions";
import { input as open } from "../state/store";
import { isPlotWanted } from "../state/ui";
import { say } from "./words";

const judge = computed(() => open.value.judge);
const costliest = computed(() => costliestInput(judge.value));

export function ChartButton({ weight }: { weight: "primary" | "outlined" }): JSX.Element {
  const showPlot = (): void => {
    isPlotWanted.value = true;
    openTab("why");
  };
  return (
    <button type="button" class={weight} onClick={showPlot}>
      {say.value.slow.chart}
    </button>
  );
}

export function TooSlow(): JSX.Element | null {
  const [text, input] = [say.value.slow, costliest.value];
  const costs = useMemo(() => input && methodCosts(input), [input]);
  if (!input || !costs) return null;
  return (
    <div class="diagnosis">
      <p>{text.cause(sizeOf(input), costs.search.visits, costs.table.visits)}</p>
      <ChartButton weight="primary" />
      <p class="quiet">{text.otherwise}</p>
    </div>
  );
}
