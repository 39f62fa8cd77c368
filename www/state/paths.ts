// Opens "Work it out with me". Back returns from it.
import type { Problem } from "../engine";
import { leaveDownTo, startPath } from "../model/modes";
import { switchProblem } from "../model/work";
import { goToView, withProblems } from "./actions";
import { addHistoryEntry } from "./address";
import { storedWork } from "./saving";
import { path } from "./store";

/** For each problem, the question that its path was closed on. */
export const unanswered = new Map<Problem, number | undefined>();

export function openPath(target: Problem, isPresented = false): void {
  withProblems([target], () => {
    const first = isPresented ? 1 : (unanswered.get(target) ?? 1);
    if (!path.value) addHistoryEntry();
    goToView((now) => startPath(switchProblem(leaveDownTo(now, 0), target, storedWork(target)), first, isPresented));
  });
}
