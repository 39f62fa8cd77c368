// The place for a teacher: Present, lessons, worksheets and the offline file.

import type { JSX } from "preact";
import { TYPED } from "../engine";
import { inEachLanguage } from "../locales";
import { teach as en } from "../locales/en/teach";
import { teach as ko } from "../locales/ko/teach";
import { fillScreen } from "../media";
import { shownRule } from "../model/shown";
import { INTRODUCTION, openLesson, present, showRule, teachProblem } from "../state/actions";
import { SINGLE_FILE, tellSaving } from "../state/exporting";
import { openPath } from "../state/paths";
import { isOther, problem, shown } from "../state/store";
import { isCurrent, openOnItsOwn } from "../workspace/recurrence/text";
import "./teach.css";

const say = inEachLanguage({ en, ko });

/** A recurrence that is on show under a problem is taught on its own, with that input's data. */
function openMaker(maker: "lesson" | "worksheet"): void {
  if (shownRule(shown.value.view) !== undefined) {
    if (isCurrent.value) openOnItsOwn();
    else showRule(undefined);
  }
  teachProblem(maker);
}

const ACTIONS = {
  present,
  path: () => {
    fillScreen();
    openPath(problem.value, true);
  },
  introduction: () => openLesson(INTRODUCTION),
  lesson: () => openMaker("lesson"),
  worksheet: () => openMaker("worksheet"),
};

export function Teach(): JSX.Element {
  const text = say.value;
  const hasPath = problem.value !== TYPED && !isOther.value;
  const offered = (Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]).filter((id) => id !== "path" || hasPath);
  return (
    <ul class="teach">
      {offered.map((id) => (
        <li key={id}>
          <button type="button" class={id === "present" ? "primary" : "outlined"} onClick={ACTIONS[id]}>
            {text[id].name}
          </button>
          <p class="quiet">{text[id].about}</p>
        </li>
      ))}
      {import.meta.env.MODE !== "single" && (
        <li>
          <a class="outlined" href={SINGLE_FILE} download onClick={() => tellSaving(SINGLE_FILE)}>
            {text.offline.name}
          </a>
          <p class="quiet">{text.offline.about}</p>
        </li>
      )}
    </ul>
  );
}
