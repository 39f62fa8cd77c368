// The order in which loops could fill the table, and the recurrence as a program.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../../controls/Icon";
import type { FillOrder, Method } from "../../engine";
import { Lines } from "../../learn/Code";
import { LANGUAGES, sourceOf } from "../../learn/listings";
import { withCode } from "../../learn/Recurrence";
import { words } from "../../locales";
import { programBy } from "../../problems/typed/program";
import { copy } from "../../state/exporting";
import { solved } from "../../state/store";
import { prefer, preferences } from "../../storage/preferences";
import { say } from "./words";

function Program({ hasLoops }: { hasLoops: boolean }): JSX.Element {
  const [{ learn }, { input }] = [words.value, solved.value];
  const [chosen, language] = [useSignal<Method>("table"), preferences.value.listing === "java" ? "java" : "py"];
  const methods: Method[] = hasLoops ? ["table", "topDown"] : ["topDown"];
  const method = hasLoops ? chosen.value : "topDown";
  const lines = useMemo(() => programBy(input, method, language), [input, method, language]);
  return (
    <>
      <div class="heading">
        <select
          aria-label={learn.method}
          value={method}
          onChange={({ currentTarget }) => {
            chosen.value = currentTarget.value as Method;
          }}
        >
          {methods.map((id) => (
            <option key={id} value={id}>
              {learn.methods[id]}
            </option>
          ))}
        </select>
        <select
          aria-label={learn.language}
          value={language}
          onChange={({ currentTarget }) => prefer({ listing: currentTarget.value })}
        >
          {(["py", "java"] as const).map((id) => (
            <option key={id} value={id}>
              {LANGUAGES[id]}
            </option>
          ))}
        </select>
        {lines && (
          <button
            type="button"
            title={learn.copy}
            aria-label={learn.copy}
            onClick={() => copy(sourceOf(lines), (all) => all.learn.copied)}
          >
            <Icon name="copy" />
          </button>
        )}
      </div>
      {lines ? (
        <div class="listing-room" style={{ "--lines": lines.length }}>
          <Lines lines={lines} />
        </div>
      ) : (
        <p class="quiet">{say.value.noJava}</p>
      )}
    </>
  );
}

export function Written({ order }: { order: FillOrder }): JSX.Element {
  const [text, isOpen] = [say.value, useSignal(false)];
  return (
    <>
      {order.replaced.map(([line, name]) => (
        <p key={name} class="caution">
          {withCode(text.replaced(line, name))}
        </p>
      ))}
      <p data-testid="order">{withCode(text.order(order))}</p>
      <details
        class="written"
        onToggle={({ currentTarget }) => {
          isOpen.value = currentTarget.open;
        }}
      >
        <summary>{text.asProgram}</summary>
        {isOpen.value && <Program hasLoops={order.kind === "loops" || order.kind === "byLength"} />}
      </details>
    </>
  );
}
