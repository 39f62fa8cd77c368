// Starts and ends rounds, and passes the learner's actions to the engine, which judges them.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { type Action, type Exercise, handleSlot, inputCode, practiceInput, RoundHandle } from "../engine";
import { leaveMode, openRound } from "../state/actions";
import { exercise, input, isTyped, problem, solved } from "../state/store";
import { usesTouch } from "../state/ui";
import { soundValues, storedRecord, unsigned } from "../storage/records";

const StoredAction = v.union([
  v.picklist(["checkPicks", "help", "next"]),
  v.strictObject({ touch: v.object({ row: unsigned, col: unsigned }) }),
  v.strictObject({ reply: v.string() }),
]);

/** A reload must neither lose a round nor wipe its slate. `docs/links.md` gives the stored format. */
const record = storedRecord(
  "sessionStorage",
  "puddlejump.round",
  v.object({ rounds: soundValues(v.array(StoredAction)) }),
);

export const setup = signal({ kind: "predict" as Exercise["kind"], level: 1, isOwnInput: false });
const ROUNDS_KEPT = 10;
let name = "";
let actions: Action[] = [];

function save(round: string, log: Action[] | undefined): void {
  record.update(({ rounds }) => {
    const others = Object.entries(rounds).filter(([other]) => other !== round);
    return { rounds: Object.fromEntries([...others, [round, log]].slice(-ROUNDS_KEPT)) };
  });
}

const isBeingPlanned = computed(() => isTyped.value && solved.value.isPending);
const slot = handleSlot<RoundHandle>();
const round = computed(() =>
  slot(() => {
    // A typed recurrence must be planned first, which may take a while.
    if (!exercise.value || isBeingPlanned.value) return undefined;
    const { kind, level, seed } = exercise.value;
    name = `${problem.value} ${inputCode(input.value).slice(-8)} ${kind}.${level}.${seed}`;
    const made = RoundHandle.of(input.value, exercise.value);
    actions = record.fields.peek().rounds[name] ?? [];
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

/** A round that was left can be taken up again. A finished one starts afresh, however it is left. */
export function forgetFinishedRounds(): void {
  let finished: string | undefined;
  effect(() => {
    const isOver = progress.value !== undefined && question.value === undefined;
    if (finished !== undefined && (!exercise.value || finished !== name)) save(finished, undefined);
    finished = isOver ? name : undefined;
  });
}

export function stop(): void {
  leaveMode("round");
  requestAnimationFrame(() => {
    if (!usesTouch.value) document.querySelector<HTMLElement>(".practice .primary")?.focus({ preventScroll: true });
  });
}

export function start(): void {
  const { kind, level, isOwnInput } = setup.value;
  const chosen = { kind, level, seed: 1000 + Math.floor(Math.random() * 9000) };
  if (exercise.value) stop();
  openRound((!isOwnInput && !isTyped.value && practiceInput(input.value.judge, chosen)) || input.value, chosen);
}
