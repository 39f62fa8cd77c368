// A second instance of the engine, with the exports that the first load leaves out. Boards are plain data,
// so the two instances share nothing.
import { fetchEngine } from "./engine";
import init from "./generated/study";
import wasmAddress from "./generated/study.wasm?url";

export type {
  Action,
  Arrival,
  Crash,
  Failure,
  Fault,
  Finding,
  Findings,
  Language,
  Mention,
  Note,
  Parting,
  Pick,
  Progress,
  Question,
  Reason,
  Report,
  RouteData,
  Run,
  Scene,
  Showcase,
  Task,
  TestInput,
  Through,
} from "./generated/study";
export {
  compareTable,
  dearestBoard,
  diagnose,
  judgeIds,
  languageOf,
  lessonCode,
  mistakeIds,
  readLesson,
  recordingTasks,
  StudyMistake,
  StudyRecordings,
  StudyRound,
  StudyRoutes,
  StudyTrial,
  smallestBoard,
  tellApart,
  testInputs,
} from "./generated/study";

let started: Promise<unknown> | undefined;

export function startStudyEngine(): Promise<unknown> {
  started ??= fetchEngine(wasmAddress).then((bytes) => init({ module_or_path: bytes }));
  return started;
}

/** Holds one handle at a time, and frees the last before the next is made. */
export function handleSlot<T extends { free(): void }>(): (make: () => T | undefined) => T | undefined {
  let handle: T | undefined;
  return (make) => {
    handle?.free();
    handle = undefined;
    handle = make();
    return handle;
  };
}
