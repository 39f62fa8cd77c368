import { effect, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CommandButton } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { Notices } from "../controls/Notice";
import { Code } from "../learn/Code";
import { Methods } from "../learn/Methods";
import { words } from "../locales";
import { fillScreen } from "../media";
import { Question } from "../panels/Answer";
import { BoardView } from "../panels/BoardView";
import { Caption } from "../panels/Caption";
import { PlayButton, Timeline } from "../panels/Player";
import { DigitPad } from "../panels/Toolbar";
import { ViewBar } from "../panels/ViewBar";
import { tabName } from "../problems";
import { adjustPresentation, leavePresent, openTab } from "../state/actions";
import { pause, playing, seek } from "../state/playback";
import { done, exercise, isOwnTable, presentation, problem, selected, tab } from "../state/store";
import { clicker, dialog, usesTouch } from "../state/ui";
import { TAB_PAGES } from "../tabs/Tabs";
import { dropQuestion } from "./asking";
import { back, forward } from "./clicker";
import { begin, goTo, range, scene, sceneIndex, scenes } from "./lesson";
import { say } from "./words";

const CHOICES = ["none", "costs", "code", "routes", "practice"] as const;

function choosePanel(choice: (typeof CHOICES)[number]): void {
  const isTab = choice === "routes" || choice === "practice";
  openTab(isTab ? choice : "learn");
  adjustPresentation({ panel: isTab || choice === "none" ? undefined : choice });
}

function Panel(): JSX.Element | null {
  // A round's questions stand below the board, and need no panel; its page loads it.
  const Page =
    tab.value === "learn"
      ? { none: undefined, costs: Methods, code: Code }[presentation.value?.panel ?? "none"]
      : TAB_PAGES[tab.value];
  if (!Page) return null;
  return (
    <section
      class="panel tab-card card"
      hidden={exercise.value !== undefined}
      aria-label={say.value.panel}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
      tabIndex={0}
    >
      <h2 class="unseen">{say.value.panel}</h2>
      <div class="page">
        <Page />
      </div>
    </section>
  );
}

function Scenes(): JSX.Element {
  const [text, index, count] = [say.value, sceneIndex.value, scenes.value.length];
  const isLast = index === count - 1;
  return (
    <div class="scenes">
      <button type="button" aria-label={text.previousScene} aria-disabled={index === 0} onClick={() => goTo(index - 1)}>
        <Icon name="start" />
      </button>
      <span>{text.scene(index + 1, count)}</span>
      <button
        type="button"
        aria-label={isLast ? text.finish : text.nextScene}
        onClick={isLast ? leavePresent : () => goTo(index + 1)}
      >
        <Icon name="end" />
      </button>
    </div>
  );
}

function Controls(): JSX.Element {
  const [text, { asks = false, panel = "none" } = {}] = [say.value, presentation.value];
  const isOver =
    scene.value && sceneIndex.value === scenes.value.length - 1 && (exercise.value || done.value >= range.value.last);
  return (
    <div class="controls">
      <div class="transport">
        <CommandButton id="back" icon="back" />
        {!exercise.value && <PlayButton />}
        {scene.value ? (
          <button type="button" class="outlined next" onClick={isOver ? leavePresent : forward}>
            {isOver ? text.finish : text.next}
          </button>
        ) : (
          <CommandButton id="forward" icon="forward" />
        )}
      </div>
      {exercise.value ? <span class="timeline" /> : <Timeline />}
      {scene.value && <Scenes />}
      <div class="options">
        {!exercise.value && !isOwnTable.value && (
          <>
            <button type="button" aria-pressed={asks} onClick={() => adjustPresentation({ asks: !asks })}>
              {text.askFirst}
            </button>
            <select
              aria-label={text.panel}
              value={tab.value === "learn" ? panel : tab.value}
              onChange={({ currentTarget }) => choosePanel(currentTarget.value as (typeof CHOICES)[number])}
            >
              {CHOICES.map((choice) => (
                <option key={choice} value={choice}>
                  {choice === "routes" ? tabName(choice, problem.value) : text.panels[choice]}
                </option>
              ))}
            </select>
            <CommandButton id="undo" icon="undo" />
          </>
        )}
        <button
          type="button"
          title={words.value.share.more.link}
          aria-label={words.value.share.more.link}
          onClick={() => {
            dialog.value = "link";
          }}
        >
          <Icon name="share" />
        </button>
        {document.fullscreenEnabled && (
          <button type="button" title={text.fullScreen} aria-label={text.fullScreen} onClick={fillScreen}>
            <Icon name="fit" />
          </button>
        )}
        <button type="button" title={text.leave} aria-label={text.leave} onClick={leavePresent}>
          <Icon name="close" />
        </button>
      </div>
    </div>
  );
}

function takeOver(): () => void {
  clicker.value = { forward, back };
  let before = done.value;
  const stops = [
    effect(begin),
    effect(() => {
      // Playing stops where the scene does, and from there leads on to the next.
      const [{ last }, from] = [range.value, before];
      before = done.value;
      if (!scene.value || !playing.value || done.value < last) return;
      pause();
      untracked(from < last ? () => seek(last) : forward);
    }),
  ];
  pause();
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(".surface")?.focus({ preventScroll: true });
  return () => {
    clicker.value = undefined;
    dropQuestion();
    for (const stop of stops) stop();
  };
}

export function Present(): JSX.Element {
  useLayoutEffect(takeOver, []);
  return (
    <main class="present">
      <h1 class="unseen">Puddlejump</h1>
      <div class="banner" data-captioned={scene.value?.caption ? "" : undefined}>
        <p class="lead" style={{ "--length": scene.value?.caption.length || 1 }} aria-live="polite">
          {scene.value?.caption}
        </p>
        <Question />
      </div>
      <Notices />
      <div class="scenery">
        <div class="workbench card">
          <BoardView />
          <ViewBar />
          {usesTouch.value && selected.value && <DigitPad />}
          <Caption />
        </div>
        <Panel />
      </div>
      <Controls />
    </main>
  );
}
