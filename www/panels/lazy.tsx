import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { NoticeView } from "./Notice";

export function NotLoaded(): JSX.Element {
  return (
    <NoticeView
      notice={{
        isRefusal: true,
        text: (words) => words.failure.notLoaded,
        actions: [{ label: (words) => words.failure.reload, run: () => location.reload() }],
      }}
    />
  );
}

/** A part of the page that is fetched when it is first shown. */
export function lazy(load: () => Promise<ComponentType>, Failed: ComponentType = NotLoaded): ComponentType {
  const loaded = signal<ComponentType>();
  let isAsked = false;
  return () => {
    if (!isAsked) {
      void load()
        .catch(() => Failed)
        .then((component) => {
          loaded.value = component;
        });
    }
    isAsked = true;
    const Part = loaded.value;
    return Part ? <Part /> : null;
  };
}
