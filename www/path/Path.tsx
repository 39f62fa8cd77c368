// "Work it out with me": the whole screen, for one learner or, in larger type, for a class.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { nextInCourse } from "../catalogue/search";
import { CloseButton } from "../controls/controls";
import { Icon } from "../controls/Icon";
import { Notices } from "../controls/Notice";
import { BoardView } from "../panels/BoardView";
import { nameOf } from "../problems";
import { chooseJudge, goToPlace, leavePresent, showRule } from "../state/actions";
import { openPath } from "../state/paths";
import { input, isPresenting, path, problem, solved } from "../state/store";
import { preferences } from "../storage/preferences";
import { storedRule } from "../storage/recurrences";
import { Asking, RecurrenceText } from "./Asking";
import { goTo, isReady, question, takeOver, topic } from "./progress";
import { TOPICS } from "./questions";
import { say } from "./words";

function typeIt(): void {
  const { judge } = input.value;
  leavePresent();
  goToPlace("debug");
  if (judge !== input.value.judge) chooseJudge(judge);
  showRule(storedRule(problem.value));
}

function Finished(): JSX.Element {
  const text = say.value.finished;
  const next = nextInCourse([...preferences.value.finishedPaths, problem.value], problem.value);
  return (
    <div class="asking-card card" data-testid="path-finished">
      <h2 tabIndex={-1} ref={(heading) => heading?.focus({ preventScroll: true })}>
        {text.title(solved.value.answer.short)}
      </h2>
      <RecurrenceText />
      <p class="lead">{text.method}</p>
      <div class="options">
        {next && (
          <button type="button" class="primary" onClick={() => openPath(next, isPresenting.value)}>
            {text.next(nameOf(next))}
          </button>
        )}
        <button type="button" class="outlined" onClick={typeIt}>
          {text.typeIt}
        </button>
      </div>
    </div>
  );
}

export function Path(): JSX.Element {
  useLayoutEffect(takeOver, []);
  const [text, number] = [say.value, Math.min(path.value ?? 1, TOPICS.length + 1)];
  return (
    <main class="guided" data-presented={isPresenting.value || undefined} data-outline={solved.value.outline}>
      <div class="bar">
        <button type="button" aria-label={text.back} disabled={number === 1} onClick={() => goTo(number - 1)}>
          <Icon name="back" />
        </button>
        <h1>
          {nameOf(problem.value)}{" "}
          <small>{topic.value && `${number}/${TOPICS.length} · ${text.topics[topic.value]}`}</small>
        </h1>
        <CloseButton close={leavePresent} />
        <progress aria-label={text.progress} max={TOPICS.length} value={number - 1} />
      </div>
      <Notices />
      {isReady.value && (
        <>
          <div class="workbench card">
            <BoardView />
          </div>
          {question.value ? <Asking key={`${problem.value} ${number}`} question={question.value} /> : <Finished />}
        </>
      )}
    </main>
  );
}
