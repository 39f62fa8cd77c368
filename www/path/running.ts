// Runs a recurrence that the learner has completed, aside from the table on show.
import { stateAt } from "../cells";
import { type Input, PlanningHandle, type RuleFault, type Solved, type State, type Value, withSolve } from "../engine";

export interface Run {
  /** In the order in which they were written, without those that the problem's own table lacks. */
  entries: { state: State; value: Value }[];
  answer?: Value;
  fault?: RuleFault;
}

/** `table` is the problem's, on a tiny input. */
export function runRule(table: Solved, text: string): Run {
  const planning = new PlanningHandle(table.input, text);
  while (!planning.advance());
  const [planned, fault]: [Input, RuleFault?] = [planning.input(), planning.fault()];
  planning.free();
  if (fault) return { entries: [], fault };
  return withSolve(planned, ({ replay, steps, rowAxis, colAxis, outline, answer }) => {
    const entries: Run["entries"] = [];
    for (let number = 1; number <= steps; number++) {
      const write = replay.step(number)?.write;
      if (!write) continue;
      const { cell, layer } = write.state;
      const indices = [cell.row + rowAxis.first, cell.col + colAxis.first, layer];
      const state = stateAt(table, outline === "line" ? indices.slice(1) : indices);
      if (state) entries.push({ state, value: write.new });
    }
    return { entries, answer };
  });
}
