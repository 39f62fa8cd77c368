// Whether a first wrong write is the true one. This goes by the unchanged program's writes on the same input, and
// knows nothing of the engine's recurrences or of how it reads a layout.
import { END, RecordingsHandle } from "../../www/engine";

const keyOf = (entry) => entry.slice(entry.indexOf("["));
const plain = (value) => (/^(Infinity|∞|10001)$/.test(value) ? "∞" : value);

/** A program's writes to a variable in order, each with its address, and what each key began with. */
export function historyOf(input, runs, name, isRolling) {
  const handle = new RecordingsHandle(input, ...runs);
  const replay = handle.show(
    Math.max(
      0,
      handle.tables().offers.findIndex((offer) => offer.name === name && !offer.isUnrolled),
    ),
    "",
  );
  const { rows, cols, steps, outline, layers } = replay?.summary() ?? { steps: 0 };
  const began = new Map();
  replay
    ?.labels({ row: 0, col: 0, rows, cols }, 0, END)
    .split(";")
    .forEach((label, at) => {
      const cell = outline === "line" ? `[${at}]` : `[${Math.floor(at / cols)}][${at % cols}]`;
      for (const [layer, value] of label.split(",").entries())
        began.set(layers > 1 ? `${cell}[${layer}]` : cell, plain(value));
    });
  const writes = Array.from({ length: steps }, (_, at) => {
    const { write, variables, line } = handle.note(at + 1);
    const row = isRolling ? (/\bi=(-?\d+)/.exec(variables)?.[1] ?? "start") : "";
    return { key: keyOf(write.entry), row, line, value: plain(write.value.digits) };
  });
  replay?.free();
  handle.free();
  return { began, writes };
}

/** What a program leaves at a key, once it is done with the row. */
function valueAfter({ began, writes }, { key, row }) {
  const end = writes.findLastIndex((write) => write.row === row);
  const until = end >= 0 || row === "start" ? writes.slice(0, end + 1) : writes;
  return until.findLast((write) => write.key === key)?.value ?? began.get(key);
}

/** The writes that no later one replaces. */
function lasting({ writes }) {
  return writes.filter(
    (write, at) => !writes.slice(at + 1).some(({ key, row }) => key === write.key && row === write.row),
  );
}

function wrongWrites(changed, unchanged) {
  return lasting(changed).filter((write) => ![undefined, "", "-1", write.value].includes(valueAfter(unchanged, write)));
}

/** Whether the table is as the unchanged program leaves it, so that the fault lies in how the answer is read. */
export function isUnharmed(changed, unchanged) {
  return JSON.stringify([changed.writes, ...changed.began]) === JSON.stringify([unchanged.writes, ...unchanged.began]);
}

export function isTrue({ entry, line, theirs, right }, changed, unchanged) {
  if (!entry) return false;
  const [key, wrong] = [keyOf(entry), wrongWrites(changed, unchanged)];
  if (line) {
    const [first] = wrong;
    return (
      first?.key === key &&
      first.line === line &&
      first.value === plain(theirs.digits) &&
      valueAfter(unchanged, first) === plain(right.digits)
    );
  }
  // The fault is then what the table was set up with, or else the first write that is missing.
  const isSetUpOnly = ![...changed.writes, ...unchanged.writes].some((write) => write.key === key);
  if (isSetUpOnly)
    return plain(theirs.digits) !== unchanged.began.get(key) && plain(right.digits) === unchanged.began.get(key);
  const missed = lasting(unchanged).find((write) => valueAfter(changed, write) !== write.value);
  const isUnwritten = !changed.writes.some((write) => write.key === key && write.row === missed?.row);
  return isUnwritten && missed?.key === key && missed.value === plain(right.digits);
}
