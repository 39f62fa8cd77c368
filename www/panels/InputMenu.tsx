// Every way to get another input, or to take this one away.

import type { JSX } from "preact";
import { commands } from "../commands";
import { CommandButton } from "../controls/controls";
import { MenuItem } from "../controls/Menu";
import { readText } from "../engine";
import { words } from "../locales";
import { sizeOf, wordsOf } from "../problems";
import { countFrom, openInput } from "../state/actions";
import { copyInput, saveInput } from "../state/exporting";
import { firstIndex, info, input } from "../state/store";
import { openDialog } from "../state/ui";
import { SizeForm } from "./SizeForm";

function Examples(): JSX.Element {
  const [{ id: problem, examples }, { tools }, open] = [info.value, words.value, input.value];
  const samples = examples.filter(([id]) => id === "sample");
  return (
    <div class="group">
      <h2>{tools.examples}</h2>
      {examples.map((example) => {
        const [id, text] = example;
        const read = readText(problem, text, open.isJudgeChosen ? open.judge : undefined).input;
        return (
          <button type="button" class="item" key={text} onClick={() => openInput(read)}>
            {wordsOf(open).examples[id] ?? tools.sample(samples.length > 1 ? samples.indexOf(example) + 1 : undefined)}
            <small>{read.dimensions.length > 1 ? read.dimensions.join("×") : sizeOf(read)}</small>
          </button>
        );
      })}
    </div>
  );
}

function Counting(): JSX.Element | null {
  const { tools } = words.value;
  if (firstIndex.value === undefined) return null;
  return (
    <div class="group row">
      <span id="counting">{tools.counting}</span>
      <fieldset class="segments" aria-labelledby="counting">
        {([0, 1] as const).map((first) => (
          <button type="button" key={first} aria-pressed={first === firstIndex.value} onClick={() => countFrom(first)}>
            {first}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function InputMenu(): JSX.Element {
  const say = words.value;
  return (
    <>
      <MenuItem label={`${say.paste.button}…`} run={() => openDialog("paste")} />
      <div class="row">
        <MenuItem label={say.commands.random} run={commands.random.run} />
        <MenuItem label={say.commands.clear} run={commands.clear.run} />
        <CommandButton id="redo" icon="redo" />
      </div>
      {(info.value.grid || info.value.numberCells) && <SizeForm />}
      <Examples />
      <Counting />
      <div class="group">
        <MenuItem label={say.share.copyInput} run={copyInput} />
        <MenuItem label={say.share.saveInput} run={saveInput} />
      </div>
    </>
  );
}
