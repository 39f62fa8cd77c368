import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { roomBelow } from "../cells";
import { lazy } from "../controls/lazy";
import { Notices, NoticeView } from "../controls/Notice";
import { catalogue, loadTools, TYPED } from "../engine";
import { Recurrence } from "../learn/Recurrence";
import { words } from "../locales";
import { isNarrow } from "../media";
import { AnswerNotes, Question } from "../panels/Answer";
import { BoardView } from "../panels/BoardView";
import { Caption } from "../panels/Caption";
import { Inspector } from "../panels/Inspector";
import { PasteDialog } from "../panels/PasteDialog";
import { Player } from "../panels/Player";
import { DigitPad, Toolbar } from "../panels/Toolbar";
import { ViewBar } from "../panels/ViewBar";
import { loadProblems } from "../problems";
import { leavePresent } from "../state/actions";
import { isDropping } from "../state/importing";
import {
  answerHidden,
  exercise,
  isEmbedded,
  isOwnTable,
  isPresenting,
  isTyped,
  path,
  place,
  solved,
} from "../state/store";
import { dialog, failure, NOT_LOADED, notice } from "../state/ui";
import { Tabs } from "../tabs/Tabs";
import { Header } from "./Header";

function DialogNotLoaded(): null {
  useLayoutEffect(() => {
    dialog.value = undefined;
    notice.value = NOT_LOADED;
  }, []);
  return null;
}

/** The lesson stays in the address meanwhile, so that a reload opens it. */
function PresentNotLoaded(): JSX.Element {
  return (
    <main class="stopped">
      <h1>Puddlejump</h1>
      <NoticeView notice={NOT_LOADED} close={leavePresent} />
    </main>
  );
}

const loadEveryProblem = (): Promise<unknown> | undefined =>
  loadProblems([...catalogue.problems.map(({ id }) => id), TYPED]);
const later = (load: () => Promise<ComponentType>): ComponentType => lazy(load, DialogNotLoaded);
const DIALOGS = {
  catalogue: later(async () => (await import("../catalogue/Catalogue")).Catalogue),
  // Not fetched later, or the first keys typed into it would be lost.
  paste: PasteDialog,
  help: later(async () => (await import("../panels/HelpDialog")).HelpDialog),
  link: later(async () => (await import("./shareDialogs")).LinkDialog),
  picture: later(async () => (await import("./shareDialogs")).PictureDialog),
  worksheet: later(
    async () => (await Promise.all([import("./shareDialogs"), loadEveryProblem(), loadTools()]))[0].WorksheetDialog,
  ),
  lesson: later(async () => (await Promise.all([import("./shareDialogs"), loadEveryProblem()]))[0].LessonDialog),
};
const Present = lazy(
  async () => (await Promise.all([import("../present"), loadEveryProblem()]))[0].load(),
  PresentNotLoaded,
);
const Workspace = lazy(async () => (await Promise.all([import("../workspace"), loadProblems([TYPED])]))[0].load());
const Path = lazy(
  async () => (await Promise.all([import("../path"), loadProblems([TYPED])]))[0].load(),
  PresentNotLoaded,
);
const Embedded = lazy(async () => (await import("./Embedded")).Embedded);

export function App(): JSX.Element {
  const Dialog = dialog.value && DIALOGS[dialog.value];
  return (
    <>
      <Screen />
      {Dialog && <Dialog />}
      {isDropping.value && <div class="dropping">{words.value.paste.drop}</div>}
    </>
  );
}

function Screen(): JSX.Element {
  if (isEmbedded.value) return <Embedded />;
  if (path.value) return <Path />;
  if (isPresenting.value) return <Present />;
  return (
    <div class="app">
      <Header />
      {place.value === "debug" && !answerHidden.value ? <Workspace /> : <Workbench />}
    </div>
  );
}

function Workbench(): JSX.Element {
  const { rows, cols } = solved.value;
  return (
    <main>
      <div class="opening" style={{ "--aspect": (rows + roomBelow(solved.value)) / cols }}>
        {isNarrow.value && <Question />}
        {isNarrow.value && <Notices />}
        <div class="workbench card">
          {!exercise.value && !isOwnTable.value && <Toolbar />}
          <BoardView />
          <ViewBar />
          <DigitPad />
          <Caption />
          {!exercise.value && <Player />}
        </div>
      </div>
      <div class="side">
        {isNarrow.value && <Inspector />}
        <div class="brief">
          {!isNarrow.value && <Question />}
          <AnswerNotes />
        </div>
        {!isNarrow.value && <Notices />}
        {!isNarrow.value && <Inspector />}
        {place.value === "learn" && (!exercise.value || isTyped.value) && <Recurrence />}
        <Tabs />
      </div>
    </main>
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
