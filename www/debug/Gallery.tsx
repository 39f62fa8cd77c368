// The problem's known mistakes, each on its smallest input.

import type { JSX } from "preact";
import { counterexample, judgeOf } from "../engine";
import { input } from "../state/store";
import { Watching, Why, wordsFor } from "./MistakeCard";
import { stopWatching, watch, watching } from "./watching";

function Item({ id }: { id: string }): JSX.Element {
  const isOpen = watching.value?.ids === id && watching.value.isFromGallery;
  const toggle = (): void => (isOpen ? stopWatching() : watch(id, counterexample(input.value.judge, id)));
  return (
    <li class={isOpen ? "mistake" : undefined}>
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {wordsFor(id).name}
      </button>
      {isOpen && <Why id={id} />}
      {isOpen && <Watching />}
    </li>
  );
}

export function Gallery(): JSX.Element {
  const { mistakes = [] } = judgeOf(input.value) ?? {};
  return (
    <ul class="gallery">
      {mistakes.map((id) => (
        <Item key={id} id={id} />
      ))}
    </ul>
  );
}
