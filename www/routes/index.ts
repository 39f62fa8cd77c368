import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { startStudyEngine } from "../studyEngine";
import { routesOverlay } from "./picture";
import { Routes } from "./Routes";
import "./routes.css";

export async function load(): Promise<ComponentType> {
  await startStudyEngine();
  provideOverlay("routes", routesOverlay);
  return Routes;
}
