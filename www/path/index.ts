import type { ComponentType } from "preact";
import { provideOverlay } from "../board/overlay";
import { Path } from "./Path";
import { pathOverlay } from "./picture";
import "./path.css";

export function load(): ComponentType {
  provideOverlay("path", pathOverlay);
  return Path;
}
