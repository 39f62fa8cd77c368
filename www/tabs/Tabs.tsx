import type { ComponentType, JSX } from "preact";
import { lazy } from "../controls/lazy";
import type { Tab } from "../engine";
import { END, loadTools } from "../engine";
import { Learn } from "../learn/Learn";
import { words } from "../locales";
import { tabName } from "../problems";
import { openTab, toggleAnswer, turnTo } from "../state/actions";
import { seek } from "../state/playback";
import { answerHidden, exercise, info, problem, tab } from "../state/store";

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
  learn: Learn,
  routes: unlessHidden(() => (info.value.hasRoutes ? <Routes /> : <Solution />)),
  practice: withTools(() => import("../practice")),
  debug: unlessHidden(withTools(() => import("./debug"))),
};
const IDS = Object.keys(TAB_PAGES) as Tab[];

export function Tabs(): JSX.Element {
  const Page = TAB_PAGES[tab.value];
  const turn = (event: KeyboardEvent): void => {
    const by = { ArrowRight: 1, ArrowLeft: IDS.length - 1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    openTab(IDS[(IDS.indexOf(tab.value) + by) % IDS.length] ?? tab.value);
    document.getElementById(`tab-${tab.value}`)?.focus();
  };
  return (
    <section class="tab-card card" aria-labelledby={`tab-${tab.value}`}>
      <h2 class="unseen">{tabName(tab.value, problem.value)}</h2>
      <div class="tabs" role="tablist" onKeyDown={turn}>
        {IDS.map((id) => (
          <button
            type="button"
            role="tab"
            key={id}
            id={`tab-${id}`}
            aria-selected={id === tab.value}
            aria-disabled={id !== tab.value && exercise.value !== undefined}
            tabIndex={id === tab.value ? 0 : -1}
            onClick={() => turnTo(id)}
          >
            {tabName(id, problem.value)}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it. */}
      <div class="page" key={tab.value} role="tabpanel" aria-labelledby={`tab-${tab.value}`} tabIndex={0}>
        <Page />
      </div>
    </section>
  );
}
