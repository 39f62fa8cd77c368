import type { JSX } from "preact";
import type { Exercise } from "../engine";
import { nameOf } from "../problems";
import { placeOf } from "../problems/explain";
import { copyLink } from "../state/exporting";
import { exercise, isTyped, problem, solved } from "../state/store";
import { progress, setup, start, stop } from "./round";
import { say } from "./words";

type Setup = typeof setup.value;

function Choice<K extends keyof Setup>(props: { of: K; title: string; options: [Setup[K], string][] }): JSX.Element {
  const choose = (value: Setup[K]): void => {
    setup.value = { ...setup.value, [props.of]: value };
  };
  return (
    <>
      <h3>{props.title}</h3>
      <fieldset class="segments" aria-label={props.title}>
        {props.options.map(([value, label]) => (
          <button
            type="button"
            key={label}
            aria-pressed={setup.value[props.of] === value}
            onClick={() => choose(value)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function Running({ set }: { set: Exercise }): JSX.Element {
  const [text, now] = [say.value, progress.value];
  return (
    <div class="practice">
      <h2>{text.name(nameOf(problem.value), set)}</h2>
      <p class="quiet">
        {text.how[set.kind]} {text.scoring}
      </p>
      <ol class="questions">
        {now?.questions.map(({ state, stage, isMissed }, index) => {
          const outcome = stage !== "solved" ? "open" : isMissed ? "missed" : "right";
          return (
            <li key={index} data-outcome={outcome} aria-current={index === now.current || undefined}>
              <span>{placeOf(state, solved.value)}</span>
              {text.outcomes[outcome]}
            </li>
          );
        })}
      </ol>
      <div class="choices">
        <button type="button" class="outlined" onClick={copyLink}>
          {text.link}
        </button>
        <button type="button" class="outlined" onClick={stop}>
          {text.stop}
        </button>
      </div>
    </div>
  );
}

export function Practice(): JSX.Element {
  const text = say.value;
  if (exercise.value) return <Running set={exercise.value} />;
  return (
    <div class="practice">
      <p>{text.intro}</p>
      <Choice
        of="kind"
        title={text.kind}
        options={[
          ["predict", text.kinds.predict],
          ["fill", text.kinds.fill],
        ]}
      />
      <p class="quiet">{text.how[setup.value.kind]}</p>
      <Choice of="level" title={text.level} options={text.levels.map((name, index) => [index + 1, name])} />
      {!isTyped.value && (
        <Choice
          of="isOwnInput"
          title={text.input}
          options={[
            [false, text.newBoard],
            [true, text.ownBoard],
          ]}
        />
      )}
      <button type="button" class="primary" onClick={start}>
        {text.start}
      </button>
      <p class="quiet">{text.forClass}</p>
    </div>
  );
}
