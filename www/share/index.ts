// The dialogs behind the Share menu, which load together when the first is opened.
import { WorksheetDialog } from "../export/WorksheetDialog";
import { startStudyEngine } from "../studyEngine";
import { LessonDialog } from "./LessonDialog";
import "./share.css";

export { PictureDialog } from "../export/PictureDialog";
export { LinkDialog } from "./LinkDialog";

export async function loadWorksheetDialog(): Promise<typeof WorksheetDialog> {
  await startStudyEngine();
  return WorksheetDialog;
}

export async function loadLessonDialog(): Promise<typeof LessonDialog> {
  await startStudyEngine();
  return LessonDialog;
}
