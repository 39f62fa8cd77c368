import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView } from "../board/BoardView";
import { words } from "../locales";
import { isDropping } from "../state/importing";
import { dialog, exercise, failure, isNarrow, warn } from "../state/ui";
import { isEmbedded, isPresenting, show } from "../state/view";
import { AnswerNotes, Question } from "./Answer";
import { Caption } from "./Caption";
import { Header } from "./Header";
import { Inspector } from "./Inspector";
import { lazy } from "./lazy";
import { Notices, NoticeView } from "./Notice";
import { PasteDialog } from "./PasteDialog";
import { Player } from "./Player";
import { Tabs } from "./Tabs";
import { DigitPad, Toolbar } from "./Toolbar";
import { ViewBar } from "./ViewBar";

/** Goes back to the workbench, and says why. */
function NotLoaded(): null {
  useLayoutEffect(() => {
    dialog.value = undefined;
    show.value = undefined;
    warn((words) => words.failure.notLoaded);
  }, []);
  return null;
}

const later = (load: () => Promise<ComponentType>): ComponentType => lazy(load, NotLoaded);
const DIALOGS = {
  // Not fetched later, or the first keys typed into it would be lost.
  paste: PasteDialog,
  help: later(async () => (await import("./HelpDialog")).HelpDialog),
  link: later(async () => (await import("../share")).LinkDialog),
  picture: later(async () => (await import("../share")).PictureDialog),
  worksheet: later(async () => (await import("../share")).loadWorksheetDialog()),
  lesson: later(async () => (await import("../share")).loadLessonDialog()),
};
const Present = later(async () => (await import("../present")).load());
const Embedded = lazy(async () => (await import("./Embedded")).Embedded);

export function App(): JSX.Element {
  const Dialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      {isEmbedded.value ? <Embedded /> : isPresenting.value ? <Present /> : <Workbench />}
      {Dialog && <Dialog />}
      {isDropping.value && <div class="dropping">{words.value.paste.drop}</div>}
    </>
  );
}

function Workbench(): JSX.Element {
  return (
    <div class="app">
      <Header />
      <main>
        <div class="workbench card">
          {!exercise.value && <Toolbar />}
          <BoardView />
          <ViewBar />
          <DigitPad />
          {isNarrow.value && <Inspector />}
          <Caption />
          {!exercise.value && <Player />}
        </div>
        <div class="side">
          <div class="brief card">
            <Question />
            <AnswerNotes />
          </div>
          <Notices />
          {!isNarrow.value && <Inspector />}
          <Tabs />
        </div>
      </main>
    </div>
  );
}

/** All that is shown without an engine. */
export function Stopped(): JSX.Element {
  const reason = failure.value;
  return (
    <main class="stopped">
      <h1>Puddlejump</h1>
      <NoticeView
        notice={{
          isRefusal: true,
          text: ({ failure: say }) => `${reason ? say.failed(reason) : say.missing} ${location.hash ? say.safe : ""}`,
          actions: [{ label: (say) => say.failure.reload, run: () => location.reload() }],
        }}
      />
    </main>
  );
}
