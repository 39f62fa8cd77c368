// The page beside the table: one of Learn's tabs, or another place.

import type { ComponentType, JSX } from "preact";
import { lazy } from "../controls/lazy";
import { END, loadTools, type Tab } from "../engine";
import { Code } from "../learn/Code";
import { words } from "../locales";
import { tabName } from "../problems";
import { openTab, toggleAnswer, turnTo } from "../state/actions";
import { seek } from "../state/playback";
import { answerHidden, exercise, info, isTyped, page, place, problem } from "../state/store";

/** A tab that needs the engine's tools. */
function withTools(fetchTab: () => Promise<{ load: () => ComponentType }>): ComponentType {
  return lazy(async () => (await Promise.all([fetchTab(), loadTools()]))[0].load());
}

const Routes = withTools(() => import("../routes"));
const Solution = lazy(async () => (await import("../solution")).load());

/** A tab whose every word would tell the answer. */
function unlessHidden(Page: ComponentType): ComponentType {
  const reveal = (): void => {
    toggleAnswer();
    seek(END);
  };
  return () =>
    answerHidden.value ? (
      <p>
        {words.value.answer.wouldTell}{" "}
        <button type="button" class="link" onClick={reveal}>
          {words.value.answer.show}
        </button>
      </p>
    ) : (
      <Page />
    );
}

export const TAB_PAGES: Record<Tab, ComponentType> = {
  learn: Code,
  why: lazy(async () => (await Promise.all([import("../why/Why"), loadTools()]))[0].Why),
  routes: unlessHidden(() => (info.value.hasRoutes ? <Routes /> : <Solution />)),
  practice: withTools(() => import("../practice")),
  // My code is a page of its own. This is its panel in Present.
  debug: unlessHidden(lazy(async () => (await Promise.all([import("../workspace"), loadTools()]))[0].Listing)),
  teach: lazy(async () => (await import("../teach/Teach")).Teach),
};

const IN_LEARN: Tab[] = ["learn", "why", "routes", "practice"];

function TabList(): JSX.Element {
  // Nothing is known of what a typed recurrence's numbers stand for.
  const tabs = IN_LEARN.filter((id) => id !== "routes" || !isTyped.value);
  const turn = (event: KeyboardEvent): void => {
    const by = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    openTab(tabs[(tabs.indexOf(page.value) + by) % tabs.length] ?? page.value);
    document.getElementById(`tab-${page.value}`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={turn}>
      {tabs.map((id) => (
        <button
          type="button"
          role="tab"
          key={id}
          id={`tab-${id}`}
          aria-selected={id === page.value}
          aria-disabled={id !== page.value && exercise.value !== undefined}
          tabIndex={id === page.value ? 0 : -1}
          onClick={() => turnTo(id)}
        >
          {tabName(id, problem.value)}
        </button>
      ))}
    </div>
  );
}

export function Tabs(): JSX.Element {
  const [Page, isLearn] = [TAB_PAGES[page.value], place.value === "learn"];
  return (
    <section class="tab-card">
      <h2 id="page-title" class={isLearn ? "unseen" : "title"}>
        {tabName(page.value, problem.value)}
      </h2>
      {isLearn && <TabList />}
      {/* biome-ignore lint/a11y: it scrolls, so the keyboard must be able to reach it. */}
      <div
        class="page"
        key={page.value}
        role={isLearn ? "tabpanel" : "region"}
        aria-labelledby="page-title"
        tabIndex={0}
      >
        <Page />
      </div>
    </section>
  );
}
