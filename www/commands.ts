// One table behind keys, buttons and the help sheet.

import { canZoom, canZoomOut, fitTable, toggleFollowing, zoomBy } from "./board/camera";
import { END, randomSeed } from "./engine";
import type { Words } from "./locales";
import { redo, toggleAnswer, undo } from "./state/actions";
import { edit } from "./state/editing";
import { finishCell, pause, play, playing, seek } from "./state/playback";
import { canRedo, canUndo, done, presentation, solved } from "./state/store";
import { chosenTool, clicker, openDialog, tool } from "./state/ui";

export type CommandId = keyof Words["commands"];

export interface Command {
  /** Single characters act only while the board has focus. `Mod` is Ctrl or ⌘. */
  keys: string[];
  run: () => void;
  enabled?: () => boolean;
  /** Still works during a practice round. */
  onlyLooks?: true;
}

const hasBegun = (): boolean => done.value > 0;
const hasMore = (): boolean => done.value < solved.value.steps;

export const commands: Record<CommandId, Command> = {
  play: { keys: ["Space"], run: () => (playing.value ? pause() : play()) },
  forward: {
    keys: ["ArrowRight", "PageDown"],
    run: () => (clicker.value ? clicker.value.forward() : seek(done.value + 1)),
    enabled: hasMore,
  },
  back: {
    keys: ["ArrowLeft", "PageUp"],
    run: () => (clicker.value ? clicker.value.back() : seek(done.value - 1)),
    enabled: () => hasBegun() || (presentation.value?.scene ?? 1) > 1,
  },
  nextCell: { keys: ["Shift+ArrowRight", "N"], run: finishCell, enabled: hasMore },
  start: { keys: ["Home"], run: () => seek(0), enabled: hasBegun },
  end: { keys: ["End"], run: () => seek(END), enabled: hasMore },
  undo: { keys: ["Mod+Z"], run: undo, enabled: () => canUndo.value },
  redo: { keys: ["Mod+Shift+Z", "Mod+Y"], run: redo, enabled: () => canRedo.value },
  switchTool: {
    keys: ["E"],
    run: () => {
      chosenTool.value = tool.value === "edit" ? "select" : "edit";
    },
  },
  random: { keys: ["R"], run: () => edit({ random: randomSeed() }) },
  clear: { keys: [], run: () => edit("clear") },
  hideAnswer: {
    keys: ["H"],
    run: toggleAnswer,
  },
  zoomIn: { onlyLooks: true, keys: ["+", "="], run: () => zoomBy(2), enabled: () => canZoom.value },
  zoomOut: { onlyLooks: true, keys: ["-"], run: () => zoomBy(1 / 2), enabled: () => canZoomOut.value },
  fit: { onlyLooks: true, keys: ["F"], run: fitTable, enabled: () => canZoomOut.value },
  follow: { onlyLooks: true, keys: ["G"], run: toggleFollowing },
  help: {
    onlyLooks: true,
    keys: ["?"],
    run: () => openDialog("help"),
  },
};
