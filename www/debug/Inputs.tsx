import type { ComponentChildren, JSX } from "preact";
import type { TestInput } from "../engine";
import { END, type Input, inputText } from "../engine";
import { sizeOf } from "../problems";
import { openInput } from "../state/actions";
import { copy } from "../state/exporting";
import { input } from "../state/store";
import { inputs, printedText } from "./state";
import { say } from "./words";

const MAX_LINES = 7;
const LONGEST_LINE = 150;

/** An input in its judge's format, cut short if it is long. */
export function InputText({ input, text }: { input: Input; text?: string }): JSX.Element {
  const lines = (text ?? inputText(input)).trimEnd().split("\n");
  const isLong = lines.length > MAX_LINES || lines.some((line) => line.length > LONGEST_LINE);
  return <pre>{isLong ? `${lines[0]}\n${lines[1]?.slice(0, 15) ?? ""} …\n(${sizeOf(input)})` : lines.join("\n")}</pre>;
}

export function TestInputCard({ test, children }: { test: TestInput; children?: ComponentChildren }): JSX.Element {
  const [text, source] = [say.value.inputs, inputText(test.input)];
  const use = (): void => {
    openInput(test.input, { step: END });
    printedText.value = "";
    document.getElementById("my-answer")?.focus();
  };
  return (
    <li class="input" aria-current={test.input === input.value || undefined}>
      <InputText input={test.input} />
      <p>{text.answer(test.answer)}</p>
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
      <p class="quiet">{say.value.inputs.about}</p>
      <ol class="inputs">
        {inputs.value.map((test, index) => (
          <TestInputCard key={index} test={test} />
        ))}
      </ol>
    </>
  );
}
