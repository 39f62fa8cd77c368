// My code: the learner's program or recurrence on one side, and what came of it on the other.

import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { provideOverlay } from "../board/overlay";
import { Notices } from "../controls/Notice";
import { debugOverlay } from "../debug/picture";
import { diagnoseWhenAsked } from "../debug/state";
import { mistakeTable, pauseAt, replayed } from "../debug/watching";
import { isNarrow } from "../media";
import { Inspector } from "../panels/Inspector";
import { slot } from "../runner/code";
import { followProblem } from "../runner/outcome";
import { ownTableOverlay } from "../runner/picture";
import { programTable, replaying } from "../runner/replaying";
import { isOther, provideSources } from "../state/store";
import { Editor } from "./Editor";
import { program, recurrence } from "./editable";
import { Helps } from "./Helps";
import { ProgramCard } from "./ProgramCard";
import { Result } from "./Result";
import { listenForPrograms } from "./receiving";
import { faultOverlay } from "./recurrence/picture";
import { RecurrenceCard } from "./recurrence/RecurrenceCard";
import { RecurrenceResult } from "./recurrence/RecurrenceResult";
import { writesRecurrence } from "./recurrence/text";
import { TableCard, Variables } from "./TableCard";
import "../debug/debug.css";
import "./program.css";
import "./result.css";
import "./table.css";
import "./workspace.css";
import "./recurrence/recurrence.css";

function Workspace(): JSX.Element {
  const isRecurrence = writesRecurrence.value;
  useLayoutEffect(listenForPrograms, []);
  return (
    <main class="workspace">
      {isRecurrence ? <RecurrenceCard /> : <ProgramCard />}
      <div class="findings">
        <Notices />
        {isRecurrence ? <RecurrenceResult /> : <Result />}
        <TableCard />
        {!isOther.value && <Inspector />}
        {/* Below the table, which stays in sight along the top while they are read. */}
        {!isOther.value && !isRecurrence && isNarrow.value && <Helps />}
      </div>
    </main>
  );
}

/** The program beside its table in Present. */
export function Listing(): JSX.Element {
  return (
    <div class="presented-code">
      <Variables />
      <Editor
        key={`${slot.value} ${writesRecurrence.value}`}
        of={writesRecurrence.value ? recurrence : program}
        isReadOnly
      />
    </div>
  );
}

export function load(): ComponentType {
  provideOverlay("debug", () => (writesRecurrence.value ? faultOverlay() : (ownTableOverlay() ?? debugOverlay())));
  provideSources((view) => {
    // Each frees its last table, so both are asked.
    const [own, mistake] = [programTable(view), mistakeTable(view)];
    return own ?? mistake;
  });
  pauseAt(() => replayed.value?.parting.step ?? replaying.value?.showcase.comparison?.firstWrong?.step);
  followProblem();
  diagnoseWhenAsked();
  return Workspace;
}
