import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { inputAt, sameCell } from "../cells";
import { Formula } from "../controls/Formula";
import { Icon, type IconName } from "../controls/Icon";
import { joined, numbered } from "../drawing/formula";
import type { Pick } from "../engine";
import { randomSeed } from "../engine";
import { words } from "../locales";
import { grouped } from "../locales/numbers";
import { Whole } from "../panels/Answer";
import { wordsOf } from "../problems";
import { toggleSelected } from "../state/editing";
import { chooses, hasObstacles, input, selected, solved } from "../state/store";
import { shadingKey } from "./picture";
import { few, preview, reaching, routes, show, showAll, shown, subject, through } from "./state";
import { say } from "./words";

function Browser(): JSX.Element {
  const text = say.value;
  const [number, count] = [shown.value?.number.digits, reaching.value?.count];
  const typed = useSignal<string>();
  const isRefused = useSignal(false);
  useLayoutEffect(() => {
    typed.value = undefined;
    isRefused.value = false;
  }, [shown.value, count]);
  const go = (pick: Pick): void => {
    isRefused.value = !show(pick);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    go({ number: (typed.value ?? number ?? "").normalize("NFKC") });
  };
  const button = (icon: IconName, label: string, pick: Pick): JSX.Element => (
    <button type="button" class="outlined" title={label} aria-label={label} onClick={() => go(pick)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <form class="browser" onSubmit={submit}>
      <label class="field">
        {text.route}
        <input
          class="outlined"
          inputMode="numeric"
          enterKeyHint="go"
          autocomplete="off"
          value={typed.value ?? number ?? ""}
          placeholder={number ? "" : text.all}
          aria-invalid={isRefused.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        <span>/ {count && grouped(count)}</span>
      </label>
      <div class="choices">
        {count?.digits !== "1" && (
          <>
            {button("back", text.previous, { before: number ?? "1" })}
            {button("forward", text.next, { after: number ?? "0" })}
            <button
              type="button"
              class="outlined"
              aria-label={text.random}
              onClick={() => go({ random: randomSeed() })}
            >
              {words.value.commands.random}
            </button>
          </>
        )}
        {button("play", text.trace, { number: number ?? "1" })}
        {few.value.length > 1 && (
          <button type="button" class="outlined" aria-pressed={!number} onClick={showAll}>
            {text.all}
          </button>
        )}
      </div>
      {isRefused.value && count && (
        <p class="fault" role="alert" data-testid="message">
          {text.outOfRange(count)}
        </p>
      )}
    </form>
  );
}

function Reaching(): JSX.Element | null {
  if (!reaching.value) return null;
  const [text, { count, arrivals }] = [say.value, reaching.value];
  return (
    <>
      <h2>{text.reaching(numbered(subject.value, solved.value), count, chooses.value)}</h2>
      {count.short !== count.digits && <Whole value={count} />}
      <ul class="arrivals">
        {arrivals.map(({ from, heading, count }) => (
          <li key={`${from.row} ${from.col}`}>
            <Formula terms={[{ text: count.short, colour: heading, arrow: heading }]} />
            {text.from(count, numbered(from, solved.value))}
          </li>
        ))}
      </ul>
      {arrivals.length > 0 && <Browser />}
      {chooses.value && shown.value && (
        <p class="quiet">{reaching.value.few === 1 ? text.traced : `${text.traced} ${text.ties}`}</p>
      )}
    </>
  );
}

function Through(): JSX.Element | null {
  if (!through.value) return null;
  const [text, { count, whole, percent, factors }] = [say.value, through.value];
  const products = factors.map(([to, on]) => `${to.short} × ${on.short}`);
  return (
    <>
      <h3>{text.throughTitle}</h3>
      <p data-testid="through" data-value={count.digits}>
        {text.through(count, whole, percent, chooses.value)}
      </p>
      {count.short !== count.digits && <Whole label={words.value.answer.whole} value={count} />}
      {products.length > 0 && (
        <>
          <Formula terms={[...joined(products, "+"), "=", count.short]} />
          <p class="quiet">{text.factors(products.length > 1)}</p>
        </>
      )}
      <p class="scale">
        {text.shading} 0%
        <span style={{ background: shadingKey.value }} />
        100%
      </p>
    </>
  );
}

function Preview(): JSX.Element {
  const [text, now] = [say.value, preview.value];
  const obstacle = wordsOf(input.value).cellInput?.(1) ?? "";
  const isFree = now && inputAt(input.value, now.cell) === 0;
  return (
    <>
      <h3>{text.previewTitle}</h3>
      <p class="what-if" data-testid="preview" data-value={now?.answer.digits}>
        {now
          ? text.preview(isFree === true, obstacle, numbered(now.cell, solved.value), now.answer)
          : text.previewHint(obstacle)}
      </p>
      {now && sameCell(now.cell, selected.value) && (
        <button type="button" class="outlined" onClick={toggleSelected}>
          {text.apply(isFree === true, obstacle)}
        </button>
      )}
    </>
  );
}

export function Routes(): JSX.Element {
  const text = say.value;
  if (!routes.value) return <p>{text.tooLarge}</p>;
  return (
    <div class="routes">
      <p class="quiet">{text.intro}</p>
      <Reaching />
      {hasObstacles.value && <Preview />}
      <Through />
    </div>
  );
}
