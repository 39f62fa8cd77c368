// What helps when there is no program that the page can run.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Gallery } from "../debug/Gallery";
import { Inputs } from "../debug/Inputs";
import { TooSlow } from "../debug/TooSlow";
import { stopWatching } from "../debug/watching";
import { say } from "../debug/words";
import { isNarrow } from "../media";
import { ask } from "./PrintedField";

function Crashes(): JSX.Element {
  return (
    <div class="diagnosis">
      <p>{say.value.crashAdvice}</p>
      <button type="button" class="outlined" onClick={() => ask(undefined)}>
        {say.value.printed.crashed}
      </button>
    </div>
  );
}

const HELPS = { inputs: Inputs, mistakes: Gallery, slow: TooSlow, crashes: Crashes };
type Help = keyof typeof HELPS;

const open = signal<Help>();

function toggle(help: Help): void {
  stopWatching();
  open.value = open.value === help ? undefined : help;
}

export function Helps(): JSX.Element {
  const Open = open.value && HELPS[open.value];
  return (
    <div class={isNarrow.value ? "helps card" : "helps"}>
      <div class="choices">
        {(Object.keys(HELPS) as Help[]).map((help) => (
          <button type="button" class="link" key={help} aria-pressed={help === open.value} onClick={() => toggle(help)}>
            {say.value.helps[help]}
          </button>
        ))}
      </div>
      {Open && <Open />}
    </div>
  );
}
