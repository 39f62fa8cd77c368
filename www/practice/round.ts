// Starts and ends rounds, and passes the learner's actions to the engine, which judges them.

import { computed, signal } from "@preact/signals";
import { boardCode, type Exercise } from "../engine";
import { closeRound, openRound } from "../state/document";
import { board, problem } from "../state/solved";
import { exercise, usesTouch } from "../state/ui";
import { readEntry, writeEntry } from "../state/versioned";
import { type Action, handleSlot, StudyRound } from "../studyEngine";

/** A reload must neither lose a round nor wipe its slate. `docs/links.md` gives the stored format. */
const KEY = "puddlejump.round";

export const setup = signal({ kind: "predict" as Exercise["kind"], level: 1, isOwnBoard: false });
const ROUNDS_KEPT = 10;
let name = "";
let actions: Action[] = [];

type Rounds = Record<string, Action[] | undefined>;

const stored = (): Rounds => readEntry<{ rounds: Rounds }>("sessionStorage", KEY).rounds ?? {};

function save(round: string, log: Action[] | undefined): void {
  const others = Object.entries(stored()).filter(([other]) => other !== round);
  // Without storage, a reload starts the round again.
  writeEntry("sessionStorage", KEY, { rounds: Object.fromEntries([...others, [round, log]].slice(-ROUNDS_KEPT)) });
}

const slot = handleSlot<StudyRound>();
const round = computed(() =>
  slot(() => {
    if (!exercise.value) return undefined;
    const { kind, level, seed } = exercise.value;
    name = `${problem.value} ${boardCode(board.value).slice(-8)} ${kind}.${level}.${seed}`;
    const made = StudyRound.of(board.value, exercise.value);
    actions = stored()[name] ?? [];
    for (const action of actions) made?.act(action);
    return made;
  }),
);

const actionCount = signal(0);
export const progress = computed(() => {
  void actionCount.value;
  return round.value?.progress();
});
export const question = computed(() => progress.value?.questions[progress.value.current ?? -1]);

export function act(action: Action): void {
  round.value?.act(action);
  actions.push(action);
  save(name, actions);
  actionCount.value++;
}

export function stop(): void {
  // A round that was left can be taken up again; a finished one starts afresh.
  if (!question.value) save(name, undefined);
  closeRound();
  requestAnimationFrame(() => {
    if (!usesTouch.value) document.querySelector<HTMLElement>(".practice .primary")?.focus({ preventScroll: true });
  });
}

export function start(): void {
  const { kind, level, isOwnBoard } = setup.value;
  const chosen = { kind, level, seed: 1000 + Math.floor(Math.random() * 9000) };
  if (exercise.value) stop();
  openRound((!isOwnBoard && StudyRound.seededBoard(problem.value, chosen)) || board.value, chosen);
}
