import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { startStudyEngine } from "../studyEngine";
import { Practice } from "./Practice";
import { practiceOverlay } from "./picture";
import "./practice.css";

export async function load(): Promise<ComponentType> {
  await startStudyEngine();
  provideOverlay("practice", practiceOverlay);
  return Practice;
}
