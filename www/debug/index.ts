import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { startStudyEngine } from "../studyEngine";
import { Debug } from "./Debug";
import { debugOverlay } from "./picture";
import { followWatching } from "./watching";
import "./debug.css";

export async function load(): Promise<ComponentType> {
  await startStudyEngine();
  provideOverlay("debug", debugOverlay);
  followWatching();
  return Debug;
}
