import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sheetOf } from "../state/document";
import { problem } from "../state/solved";
import { partingSentence } from "./picture";
import { playToParting, shown, stopWatching } from "./watching";
import { say } from "./words";

export function wordsFor(id: string): { name: string; why: string; fix: string } {
  const all: Record<string, ReturnType<typeof wordsFor>> = say.value.mistakes[problem.value];
  return all[id] ?? { name: id, why: "", fix: "" };
}

export function Why({ id }: { id: string }): JSX.Element {
  const { why, fix } = wordsFor(id);
  return (
    <>
      <p>{why}</p>
      <p class="fix">
        <b>{say.value.fix}</b> <code>{fix}</code>
      </p>
    </>
  );
}

/** What the replay on the board shows, and its controls. */
export function Watching(): JSX.Element {
  const [text, output] = [say.value.replay, shown.value?.parting.output];
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="watching" role="status" ref={element}>
      <p>
        {partingSentence() ?? text.cannot} {output && output !== "crashes" && text.prints(output.prints)}
      </p>
      <div class="choices">
        {shown.value && (
          <button type="button" class="outlined" onClick={() => playToParting(true)}>
            {text.again}
          </button>
        )}
        <button type="button" class="outlined" onClick={() => stopWatching()}>
          {sheetOf(problem.value).aside ? text.back : text.stop}
        </button>
      </div>
    </div>
  );
}
