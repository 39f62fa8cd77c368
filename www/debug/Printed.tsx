// The mistakes that print the number that the learner gave.

import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { tellApart } from "../engine";
import { grouped } from "../locales/numbers";
import { input } from "../state/store";
import { TestInputCard } from "./Inputs";
import { Named, Watching, wordsFor } from "./MistakeCard";
import { diagnosis, printed } from "./state";
import { watch, watching } from "./watching";
import { say } from "./words";

const namesOf = (ids: string[]): string => ids.map((id) => wordsFor(id).name).join(" + ");

function TellApart({ suspects }: { suspects: string[][] }): JSX.Element {
  const [text, isAsked] = [say.value.printed, useSignal(false)];
  const test = useComputed(
    () =>
      isAsked.value &&
      tellApart(
        input.value.judge,
        suspects.map((ids) => ids.join("+")),
      ),
  );
  if (test.value === undefined) return <p class="quiet">{text.alike}</p>;
  if (!test.value) {
    return (
      <button
        type="button"
        class="outlined"
        onClick={() => {
          isAsked.value = true;
        }}
      >
        {text.tellApart}
      </button>
    );
  }
  return (
    <ul class="inputs">
      <TestInputCard test={test.value}>
        <dl>
          {test.value.outputs.map((output, index) => (
            <div key={index}>
              <dt>{namesOf(suspects[index] ?? [])}</dt>
              <dd>{output.kind === "crashes" ? text.crashes : grouped(output.value)}</dd>
            </div>
          ))}
        </dl>
      </TestInputCard>
    </ul>
  );
}

function Suspect({ ids, hasCrashed }: { ids: string[]; hasCrashed: boolean }): JSX.Element {
  const joined = ids.join("+");
  return (
    <li class="mistake">
      {ids.map((id) => (
        <Named key={id} id={id} />
      ))}
      {watching.value?.ids === joined && !watching.value.isFromGallery ? (
        <Watching />
      ) : (
        !hasCrashed && (
          <button type="button" class="outlined" onClick={() => watch(joined)}>
            {say.value.printed.watch}
          </button>
        )
      )}
    </li>
  );
}

export function Printed(): JSX.Element {
  const [text, found, hasCrashed] = [say.value.printed, diagnosis.value, printed.value?.text === undefined];
  if (found === undefined) return <progress aria-label={text.trying} />;
  if (found.kind === "right") return <p class="verdict agrees">{text.right}</p>;
  if (found.kind !== "suspects") {
    return (
      <p class="verdict" role="alert" data-testid="message">
        {text[found.kind]}
      </p>
    );
  }
  const suspects = found.sets;
  if (suspects.length === 0) return <p class="verdict">{hasCrashed ? text.noCrash : text.none}</p>;
  return (
    <>
      <p>{text.found(suspects.length, suspects[0]?.length ?? 1, hasCrashed)}</p>
      <ul class="mistakes">
        {suspects.map((ids) => (
          <Suspect key={ids.join()} ids={ids} hasCrashed={hasCrashed} />
        ))}
      </ul>
      {suspects.length > 1 && <TellApart key={suspects.join(" ")} suspects={suspects} />}
    </>
  );
}
