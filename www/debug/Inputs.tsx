import type { ComponentChildren, JSX } from "preact";
import { boardText, END } from "../engine";
import { words } from "../locales";
import { open } from "../state/document";
import { copy } from "../state/exporting";
import { board } from "../state/solved";
import type { TestInput } from "../studyEngine";
import { inputs, printedText } from "./state";
import { stopWatching } from "./watching";
import { say } from "./words";

const MOST_LINES = 7;

export function Input({ input, children }: { input: TestInput; children?: ComponentChildren }): JSX.Element {
  const [text, source] = [say.value.inputs, boardText(input.board)];
  const lines = source.trimEnd().split("\n");
  const size = words.value.tools.size(input.board);
  const use = (): void => {
    stopWatching();
    open(input.board, END);
    printedText.value = "";
    document.getElementById("my-answer")?.focus();
  };
  return (
    <li class="input" aria-current={input.board === board.value || undefined}>
      <pre>{lines.length > MOST_LINES ? `${lines[0]}\n${lines[1]?.slice(0, 15)} …\n(${size})` : lines.join("\n")}</pre>
      <p>{text.answer(input.answer)}</p>
      <div class="choices">
        <button type="button" class="outlined" onClick={() => copy(source, (all) => all.share.boardCopied)}>
          {text.copy}
        </button>
        <button type="button" class="outlined" onClick={use}>
          {text.open}
        </button>
      </div>
      {children}
    </li>
  );
}

export function Inputs(): JSX.Element {
  return (
    <>
      <h3>{say.value.inputs.title}</h3>
      <p class="quiet">{say.value.inputs.about}</p>
      <ol class="inputs">
        {inputs.value.map((input, index) => (
          <Input key={index} input={input} />
        ))}
      </ol>
    </>
  );
}
