import { useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { course } from "../catalogue/search";
import { Dialog } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { about, type Input, type Problem, practiceInput, randomSeed, sameInput, TYPED } from "../engine";
import { words } from "../locales";
import { nameOf, sizeOf } from "../problems";
import { say } from "../share/words";
import { answerHidden, input, isOwnTable, isTyped, problem, solved } from "../state/store";
import { Worksheet } from "./Worksheet";
import { items, setItems, setTitle, title } from "./worksheetDraft";

const MAX_BOARDS = 12;
/** Any more, and a cell has no room to write in. */
const LARGEST_SIDE = 10;

/** A typed recurrence's size is known only from its table. */
function isOpenInputFit(): boolean {
  const { rows, cols } = isTyped.value && !isOwnTable.value ? solved.value : input.value;
  return (
    Math.max(rows, cols) <= LARGEST_SIDE &&
    !(problem.value === TYPED && (solved.value.fault || solved.value.steps === 0))
  );
}

function add(input: Input | undefined, isWithheld = false): void {
  if (input) setItems([...items.value, { input, isWithheld }]);
}

/** The open input has its key just while its answer is on show, and keeps that when another is opened. */
function followOpenInput(): void {
  const isWithheld = answerHidden.value;
  setItems(items.value.map((item) => (sameInput(item.input, input.value) ? { ...item, isWithheld } : item)));
}

export function WorksheetDialog(): JSX.Element {
  const text = say.value.worksheet;
  const [kind, level] = [
    useSignal<Problem>(problem.value === TYPED ? (course()[0]?.problem ?? "") : problem.value),
    useSignal(1),
  ];
  const pages = useMemo(() => Object.assign(document.createElement("div"), { className: "worksheet" }), []);
  useLayoutEffect(() => {
    followOpenInput();
    if (items.value.length === 0 && isOpenInputFit() && !answerHidden.value) add(input.value);
    document.body.append(pages);
    return () => {
      render(null, pages);
      pages.remove();
    };
  }, []);
  // Kept up to date, so that the browser's own Print command works too.
  useLayoutEffect(
    () => render(<Worksheet items={items.value} title={title.value ?? text.heading} />, pages),
    [items.value, title.value, text],
  );
  const hasPrinted = useSignal(false);
  const print = async (): Promise<void> => {
    await Promise.all([...pages.querySelectorAll("img")].map((image) => image.decode()));
    hasPrinted.value = true;
    window.print();
  };
  const addSeeded = (): void => {
    const seed = randomSeed();
    add(practiceInput(about(kind.value).judges[0]?.id ?? "", { kind: "fill", level: level.value, seed }));
  };
  const isFull = items.value.length >= MAX_BOARDS;
  const isListed = items.value.some((listed) => sameInput(listed.input, input.value));
  return (
    <Dialog title={text.title}>
      <p class="quiet">{text.about}</p>
      <label class="field">
        {text.headingLabel}
        <input
          class="outlined"
          value={title.value ?? text.heading}
          onInput={({ currentTarget }) => setTitle(currentTarget.value)}
        />
      </label>
      <ol class="listed">
        {items.value.map(({ input }, index) => (
          <li key={index} class="fields">
            <span class="grows">
              {index + 1}. {nameOf(input.problem)}, {sizeOf(input)}
            </span>
            <button
              type="button"
              aria-label={text.remove(index + 1)}
              onClick={() => setItems(items.value.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      <div class="fields">
        <select
          aria-label={words.value.problem}
          value={kind.value}
          onChange={({ currentTarget }) => {
            kind.value = currentTarget.value as Problem;
          }}
        >
          {course().map(({ problem: id }) => (
            <option key={id} value={id}>
              {nameOf(id)}
            </option>
          ))}
        </select>
        <select
          aria-label={text.size}
          value={level.value}
          onChange={({ currentTarget }) => {
            level.value = Number(currentTarget.value);
          }}
        >
          {text.sizes.map((name, index) => (
            <option key={name} value={index + 1}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" class="outlined" disabled={isFull} onClick={addSeeded}>
          {text.addSeeded}
        </button>
      </div>
      {!isOpenInputFit() && <p class="quiet">{text.tooLarge(LARGEST_SIDE)}</p>}
      {items.value.some(({ isWithheld }) => isWithheld) && <p class="quiet">{text.noKey}</p>}
      {isFull && <p class="quiet">{text.full(MAX_BOARDS)}</p>}
      <div class="choices">
        <button
          type="button"
          class="outlined"
          disabled={isFull || isListed || !isOpenInputFit()}
          onClick={() => add(input.value, answerHidden.value)}
        >
          {text.addOwn}
        </button>
        <button type="button" class="primary" disabled={items.value.length === 0} onClick={print}>
          {text.print}
        </button>
      </div>
      {hasPrinted.value && <p class="quiet">{text.noPrinting}</p>}
    </Dialog>
  );
}
