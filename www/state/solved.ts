import { computed, type Signal, signal } from "@preact/signals";
import { about, type Solved } from "../engine";

/** The open board and its solve. It is set before anything is drawn, and only `document.ts` sets it. */
export const solved = signal<Solved>() as Signal<Solved>;
export const board = computed(() => solved.value.board);
export const problem = computed(() => solved.value.board.problem);
export const info = computed(() => about(problem.value));
/** The count behind the answer, where the modulus has cut it down. */
export const exactAnswer = computed(() => solved.value.replay.exactAnswer());
