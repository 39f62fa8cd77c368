import type { ComponentType, JSX } from "preact";
import type { Tab } from "../engine";
import { Learn } from "../learn/Learn";
import { words } from "../locales";
import { openTab, turnTo } from "../state/tabs";
import { exercise, tab } from "../state/ui";
import { lazy } from "./lazy";

export const TAB_PAGES: Record<Tab, ComponentType> = {
  learn: Learn,
  routes: lazy(async () => (await import("../routes")).load()),
  practice: lazy(async () => (await import("../practice")).load()),
  debug: lazy(async () => (await import("../debug")).load()),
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
    <section class="study card" aria-labelledby={`tab-${tab.value}`}>
      <h2 class="unseen">{words.value.tabs[tab.value]}</h2>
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
            {words.value.tabs[id]}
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
