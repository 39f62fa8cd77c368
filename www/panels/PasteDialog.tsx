import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inputAt } from "../cells";
import { Dialog } from "../controls/controls";
import { NoticeView } from "../controls/Notice";
import { about, attempt, type Input, inputText, type Reading, type Refusal } from "../engine";
import { words } from "../locales";
import { nameOf, wordsOf } from "../problems";
import { fragmentIn } from "../state/fragment";
import { draft, howRead, importFile, importText, read, refusalNotice } from "../state/importing";
import { info, input as open, problem, problemView } from "../state/store";

/** A text area takes seconds to lay out megabytes, so a longer text is held aside and only its start shown. */
const LONGEST_EDITABLE = 100_000;

const PREVIEWED = 160;

function Corner({ input }: { input: Input }): JSX.Element {
  const upTo = (count: number, most: number): number[] =>
    Array.from({ length: Math.min(count, most) }, (_, index) => index);
  const obstacles = about(input.problem).grid?.hasObstacles;
  const [rows, cols] = [upTo(input.rows, 6), upTo(input.cols, 10)];
  return (
    <div
      class="corner"
      aria-hidden="true"
      style={{ "--cols": cols.length, "--obstacle": `var(--${problemView.value.obstacleColour})` }}
      data-cut={rows.length < input.rows || cols.length < input.cols || undefined}
    >
      {rows.flatMap((row) =>
        cols.map((col) => {
          const value = inputAt(input, { row, col });
          return (
            <span key={`${row},${col}`} data-obstacle={obstacles && value ? "" : undefined}>
              {!obstacles && value}
            </span>
          );
        }),
      )}
    </div>
  );
}

function Preview({ reading }: { reading: Reading }): JSX.Element {
  const { paste } = words.value;
  return (
    <div class="preview">
      {info.value.grid ? (
        <Corner input={reading.input} />
      ) : (
        <pre translate={false}>{inputText(reading.input).slice(0, PREVIEWED).split("\n", 5).join("\n")}</pre>
      )}
      <p>
        {howRead(reading)} {paste.several(reading)} {reading.expected && paste.expected(reading.expected)}
      </p>
    </div>
  );
}

export function PasteDialog(): JSX.Element {
  const { paste } = words.value;
  const { id, examples } = info.value;
  const text = draft.value;
  const picker = useRef<HTMLInputElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  // Text left from before is selected, so that a new paste replaces it.
  useLayoutEffect(() => field.current?.select(), []);
  const outcome = useComputed(() => {
    let refusal: Refusal | undefined;
    const tryReading = (): Reading | undefined =>
      draft.value.trim() && !fragmentIn(draft.value) ? read(problem.value, draft.value) : undefined;
    const reading = attempt(tryReading, (refused) => {
      refusal = refused;
    });
    return { reading, refusal: refusal && refusalNotice(refusal, draft.value, problem.value) };
  });
  const { reading, refusal } = outcome.value;
  const canLoad = reading !== undefined || fragmentIn(text) !== undefined;
  const isBulk = text.length > LONGEST_EDITABLE;
  const setText = (value: string): void => {
    draft.value = value;
  };
  const holdAsideIfLong = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_EDITABLE && !isBulk) return;
    event.preventDefault();
    setText(pasted);
  };
  return (
    <Dialog title={`${paste.button}: ${nameOf(id)}`}>
      <label for="paste-text">
        {paste.text}
        <span class="quiet">{wordsOf(open.value).format}</span>
      </label>
      <textarea
        id="paste-text"
        ref={field}
        autofocus
        rows={7}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={examples[0]?.[1]}
        readOnly={isBulk}
        value={isBulk ? text.slice(0, 4000) : text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onPaste={holdAsideIfLong}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && canLoad && importText(text)
        }
      />
      {isBulk && <p class="quiet">{paste.bulk(text.length)}</p>}
      <div class="outcome" aria-live="polite">
        {reading && <Preview reading={reading} />}
        {refusal && <NoticeView notice={refusal} />}
        {!reading && !refusal && <p class="quiet">{canLoad ? paste.code : paste.hint}</p>}
      </div>
      <div class="choices">
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget: { files } }) => files?.[0] && importFile(files[0])}
        />
        <button type="button" class="outlined" onClick={() => picker.current?.click()}>
          {paste.file}
        </button>
        {text && (
          <button type="button" onClick={() => setText("")}>
            {paste.empty}
          </button>
        )}
        <button type="button" class="primary" disabled={!canLoad} onClick={() => importText(text)}>
          {paste.load}
        </button>
      </div>
    </Dialog>
  );
}
