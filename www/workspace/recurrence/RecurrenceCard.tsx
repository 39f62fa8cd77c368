// The editor of a recurrence, with the names that it may use.
import type { JSX } from "preact";
import { Menu, MenuItem } from "../../controls/Menu";
import { recurrenceData } from "../../engine";
import { Judge } from "../../panels/Judge";
import { referenceFor } from "../../problems/references";
import { say as programWords } from "../../runner/words";
import { goToPlace, showRule } from "../../state/actions";
import { input, problem } from "../../state/store";
import { Editor } from "../Editor";
import { recurrence } from "../editable";
import { Sides } from "../Sides";
import { isTesting, testRule } from "./testing";
import { backToSaved, changeText, differsFromSaved, isCurrent, isOnItsOwn, openOnItsOwn, save } from "./text";
import { say } from "./words";

const LONGEST_VALUE = 46;

function Examples(): JSX.Element {
  const { examples, showOurs, onItsOwn } = say.value;
  if (isOnItsOwn.value) {
    return (
      <>
        {Object.entries(examples).map(([name, example]) => (
          <MenuItem key={name} label={name} run={() => changeText(example)} />
        ))}
      </>
    );
  }
  return (
    <>
      <MenuItem label={showOurs} run={() => showRule(referenceFor(input.value))} />
      {isCurrent.value && <MenuItem label={onItsOwn} run={openOnItsOwn} />}
    </>
  );
}

function NotSaved(): JSX.Element {
  const words = say.value.notSaved;
  return (
    <p class="caution" data-testid="visitor">
      {words.about}{" "}
      <button type="button" class="link" onClick={backToSaved}>
        {words.drop}
      </button>{" "}
      <button type="button" class="link" onClick={save}>
        {words.keep}
      </button>
    </p>
  );
}

function Names(): JSX.Element {
  const lines = recurrenceData(input.value)?.trimEnd().split("\n") ?? [];
  return (
    <div class="names" data-testid="names">
      <h2>{say.value.names}</h2>
      <p translate={false}>
        {lines.map((line) => (
          <code key={line}>{line.length > LONGEST_VALUE ? `${line.slice(0, LONGEST_VALUE)}…` : line}</code>
        ))}
      </p>
    </div>
  );
}

function Help(): JSX.Element {
  return (
    <details class="language-help">
      <summary>{say.value.help.title}</summary>
      <dl>
        {say.value.help.lines.flatMap(([code, meaning]) => [
          <dt key={code}>
            <code>{code}</code>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </details>
  );
}

export function RecurrenceCard(): JSX.Element {
  return (
    <section class="program card recurrence-card">
      <div class="heading">
        <Sides />
        <Menu label={isOnItsOwn.value ? say.value.examplesMenu : say.value.more}>{() => <Examples />}</Menu>
      </div>
      {differsFromSaved.value && <NotSaved />}
      {!isOnItsOwn.value && <Names />}
      <Editor key={problem.value} of={recurrence} />
      <Help />
      <div class="controls">
        <Judge />
        {isOnItsOwn.value ? (
          <button type="button" class="primary" onClick={() => goToPlace("learn")}>
            {say.value.toLearn}
          </button>
        ) : (
          <button type="button" class="primary" data-testid="run-code" aria-disabled={isTesting()} onClick={testRule}>
            {programWords.value.run}
          </button>
        )}
      </div>
    </section>
  );
}
