import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { startStudyEngine } from "../studyEngine";
import { askingOverlay } from "./asking";
import { Present } from "./Present";
import "./present.css";

export async function load(): Promise<ComponentType> {
  await startStudyEngine();
  provideOverlay("present", askingOverlay);
  return Present;
}
