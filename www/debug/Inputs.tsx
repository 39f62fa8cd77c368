import type { ComponentChildren, JSX } from "preact";
import { type Board, boardText, END } from "../engine";
import { words } from "../locales";
import { open } from "../state/document";
import { copy } from "../state/exporting";
import { board } from "../state/solved";
import type { TestInput } from "../studyEngine";
import { inputs, printedText } from "./state";
import { stopWatching } from "./watching";
import { say } from "./words";

const MOST_LINES = 7;
const LONGEST_LINE = 150;

/** A board in its judge's format, cut short if it is long. */
export function BoardText({ board, text }: { board: Board; text?: string }): JSX.Element {
  const lines = (text ?? boardText(board)).trimEnd().split("\n");
  const isLong = lines.length > MOST_LINES || lines.some((line) => line.length > LONGEST_LINE);
  return (
    <pre>
      {isLong ? `${lines[0]}\n${lines[1]?.slice(0, 15) ?? ""} …\n(${words.value.tools.size(board)})` : lines.join("\n")}
    </pre>
  );
}

export function Input({ input, children }: { input: TestInput; children?: ComponentChildren }): JSX.Element {
  const [text, source] = [say.value.inputs, boardText(input.board)];
  const use = (): void => {
    stopWatching();
    open(input.board, END);
    printedText.value = "";
    document.getElementById("my-answer")?.focus();
  };
  return (
    <li class="input" aria-current={input.board === board.value || undefined}>
      <BoardText board={input.board} />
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
      <h3 id="test-inputs">{say.value.inputs.title}</h3>
      <p class="quiet">{say.value.inputs.about}</p>
      <ol class="inputs">
        {inputs.value.map((input, index) => (
          <Input key={index} input={input} />
        ))}
      </ol>
    </>
  );
}
