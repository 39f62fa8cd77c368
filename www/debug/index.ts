import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { ownTableOverlay } from "../runner/picture";
import { followReplay } from "../runner/replaying";
import { followProblem } from "../runner/running";
import { startStudyEngine } from "../studyEngine";
import { Debug } from "./Debug";
import { debugOverlay } from "./picture";
import { followWatching } from "./watching";
import "./debug.css";

export async function load(): Promise<ComponentType> {
  await startStudyEngine();
  provideOverlay("debug", () => ownTableOverlay() ?? debugOverlay());
  followReplay();
  followProblem();
  followWatching();
  return Debug;
}
