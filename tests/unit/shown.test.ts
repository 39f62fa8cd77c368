import { describe, expect, test } from "vitest";
import {
  about,
  END,
  editInput,
  inputCode,
  loadEveryPart,
  readKeys,
  readLink,
  readText,
  writeLink,
} from "../../www/engine";
import { followLink, keysOfView, keysToShare, viewOfKeys } from "../../www/model/links";
import {
  leave,
  showScene,
  showSource,
  startLesson,
  startOther,
  startPath,
  startPresent,
  startRound,
  stopPresenting,
  toggleHidden,
} from "../../www/model/modes";
import { isHidden, mayPlayByItself, startingWith, withView } from "../../www/model/shown";
import {
  editEntry,
  keepInput,
  openEntry,
  redoEdit,
  rejudge,
  switchMethod,
  switchProblem,
  switchTab,
  undoEdit,
} from "../../www/model/work";

await loadEveryPart();

const entryOf = (problem, text, isOwn = true) => ({ input: readText(problem, text).input, isOwn });
const stored = (problem) => ({
  entry: entryOf(problem, about(problem).examples[0][1]),
  past: [],
  future: [],
  method: "table",
  step: 0,
});
const EXERCISE = { kind: "fill", level: 1, seed: 1 };
const MISTAKE = { kind: "mistake", ids: "greedy", isFromGallery: false };

/** A visitor in the middle of their own work, with something to undo. */
function working() {
  const opened = openEntry(startingWith(stored("candy")), entryOf("candy", "2 2\n1 2\n3 4"), stored("candy"));
  return withView(opened, { method: "memo", step: 3, cell: { row: 1, col: 1 } });
}

function follow(shown, fragment) {
  const { problem, input, keys } = readLink(fragment);
  const own = stored(problem);
  return followLink(shown, keys, input ? { input, isOwn: false } : own.entry, own, input !== undefined);
}

function painted(shown) {
  const [cell, { input }] = [{ row: 0, col: 0 }, shown.view.entry];
  return editEntry(shown, editInput(input, { paint: { from: cell, to: cell, value: input.cells[0] ? 0 : 1 } }), false);
}

function scene(shown, fragment) {
  const { input, keys } = readLink(`${fragment}&lesson=intro&scene=1`);
  return showScene(shown, viewOfKeys(keys, { input, isOwn: false }));
}

const other = entryOf("candy", "1 1\n9", false);
const MODES = {
  present: [(shown) => startPresent(shown, false), stopPresenting],
  lesson: [(shown) => scene(startLesson(shown, { asks: false, lesson: "intro" }), "input=9,9,[]"), stopPresenting],
  path: [(shown) => startPath(shown, 1, false), stopPresenting],
  round: [(shown) => startRound(shown, other, EXERCISE), (shown) => leave(shown, "round")],
  gallery: [(shown) => showSource(shown, MISTAKE, other), (shown) => leave(shown, "source")],
};

describe("leaving a mode returns what was there before", () => {
  test.each(Object.keys(MODES))("%s", (name) => {
    const [enter, exit] = MODES[name];
    const before = switchTab(working(), name === "round" ? "practice" : "learn");
    expect(exit(withView(enter(before), { step: 2, cell: undefined }))).toEqual(before);
  });

  test("a lesson keeps nothing of its scenes, its edits or its round", () => {
    const before = working();
    const inRound = scene(painted(MODES.lesson[0](before)), "problem=pipe&input=3 000 000 000&exercise=fill.1.1");
    expect([inRound.view.exercise, inRound.own]).toEqual([EXERCISE, before.own]);
    expect(stopPresenting(inRound)).toEqual(before);
  });

  test("a lesson that a link names returns to the open problem, whichever problem the link names", () => {
    const before = working();
    expect(stopPresenting(follow(before, "problem=jump&lesson=intro"))).toEqual(before);
  });

  test("an edit of the visitor's own input outlasts Present, and can be undone", () => {
    const after = stopPresenting(painted(startPresent(working(), false)));
    expect([after.view.entry.input.cells[0], after.view.hidesAnswer, after.own.candy]).toEqual([
      0,
      false,
      after.view.entry,
    ]);
    expect(undoEdit(after).view.entry.input.cells[0]).toBe(1);
  });

  test("a round outlasts Present, and Present a round, in whichever order they began", () => {
    const before = switchTab(working(), "practice");
    const both = [startPresent(MODES.round[0](before), false), MODES.round[0](startPresent(before, false))];
    for (const shown of both) {
      expect(leave(shown, "round").view.presentation).toBeDefined();
      expect(stopPresenting(shown).view.exercise).toEqual(EXERCISE);
      expect(leave(stopPresenting(shown), "round")).toEqual(before);
    }
  });

  test("a round waits while another problem is open", () => {
    const away = switchProblem(MODES.round[0](working()), "lcs", stored("lcs"));
    expect([away.view.exercise, away.modes]).toEqual([undefined, []]);
    const back = switchProblem(away, "candy", stored("candy"));
    expect(back.view.entry).toBe(other);
    expect(leave(back, "round").view.entry).toEqual(working().view.entry);
  });

  test("another tab ends a mistake's replay, and asking about its input keeps that input", () => {
    const before = switchTab(working(), "debug");
    const watching = MODES.gallery[0](before);
    expect(switchTab(watching, "routes")).toEqual(switchTab(before, "routes"));
    expect(keepInput(watching).view.entry).toBe(other);
    expect(keepInput(watching).own).toEqual(before.own);
  });
});

describe("a hidden answer stays hidden", () => {
  const hidden = () => follow(working(), "input=9,9,[]&step=5&hide=1");
  const moves = [
    ...["learn", "routes", "practice", "debug"].map((tab) => (shown) => switchTab(shown, tab)),
    ...["table", "memo"].map(
      (method) => (shown) => (shown.view.tab === "learn" ? switchMethod(shown, method, true) : shown),
    ),
    ...["puddles", "chain"].map(
      (problem) => (shown) => switchProblem(shown, problem, { ...stored(problem), step: END }),
    ),
    (shown) => openEntry(shown, entryOf("puddles", "3, 3, []"), stored("puddles")),
    (shown) => (shown.view.presentation ? stopPresenting(shown) : startPresent(shown, false)),
    (shown) => (shown.view.exercise ? leave(shown, "round") : startRound(shown, shown.view.entry, EXERCISE)),
    (shown) => showSource(shown, MISTAKE),
    undoEdit,
  ];

  test("through any three moves", () => {
    let reached = [hidden()];
    for (let depth = 0; depth < 3; depth++) reached = reached.flatMap((shown) => moves.map((move) => move(shown)));
    const leaks = reached.filter(
      ({ view }) => !isHidden(view) || view.step === END || view.source || mayPlayByItself(view),
    );
    expect([reached.length, leaks.length]).toEqual([moves.length ** 3, 0]);
  });

  test("while any program is watched and presented, and afterwards", () => {
    const other = showSource(startOther(hidden()), { kind: "program", variable: 0 });
    const presented = startPresent(switchTab(other, "teach"), true);
    expect(presented.view.source).toEqual({ kind: "program", variable: 0 });
    expect(writeLink(keysOfView(presented.view))).toBe("v=2&problem=other&tab=debug");
    for (const move of moves) {
      const { view } = move(stopPresenting(presented));
      expect(view.isOther || isHidden(view)).toBe(true);
    }
    expect(switchTab(other, "learn").view).toMatchObject({ step: 5, hidesAnswer: true });
  });

  test("in a link for someone else", () => {
    const { view } = withView(hidden(), { step: END, entry: { ...hidden().view.entry, expected: "12870" } });
    expect(keysToShare(view, true)).toMatchObject({ step: 0, expected: undefined, hide: true });
    expect(keysToShare(view, false)).toMatchObject({ step: END, expected: "12870", hide: false });
  });

  test("and hiding it takes another table away", () => {
    const { view } = toggleHidden(showSource(switchTab(working(), "debug"), MISTAKE), false);
    expect([view.source, view.hidesAnswer]).toEqual([undefined, true]);
  });

  test("and hiding it rewinds a finished table, but no other", () => {
    expect(toggleHidden(withView(working(), { step: 4 }), true).view.step).toBe(0);
    expect(toggleHidden(working(), false).view.step).toBe(3);
  });
});

describe("only the visitor's own input is to be stored", () => {
  test("a link's input becomes theirs by an edit, and undo gives the old one back", () => {
    const before = working();
    const linked = follow(before, "problem=candy&input=1 1 7");
    const edited = painted(linked);
    expect([linked, edited, undoEdit(edited), redoEdit(undoEdit(edited))].map(({ own }) => own.candy)).toEqual([
      before.view.entry,
      edited.view.entry,
      before.view.entry,
      edited.view.entry,
    ]);
  });

  test("a round on their own input leaves it theirs", () => {
    const before = working();
    const round = startRound(before, { ...before.view.entry, isOwn: false }, EXERCISE);
    expect([round.own.candy, painted(round)]).toEqual([before.view.entry, round]);
  });

  test("an embedded page keeps nothing", () => {
    const before = working();
    expect(painted(follow(before, "problem=candy&input=1 1 7&embed=1")).own).toEqual(before.own);
  });
});

test.each([
  "v=1&problem=puddles&mod=0&board=CODE&method=memo&step=7&cell=2,3&hide=1",
  "v=1&problem=pipe&judge=boj-17070&board=CODE&step=end&tab=routes&present=1",
  "v=2&problem=lcs&board=CODE&step=0&tab=practice&exercise=fill.1.1&present=1",
  "v=2&problem=chain&board=CODE&step=2&lesson=intro&present=1&panel=code&ask=1&scene=2",
])("the view that a link opens gives the same link: %s", (pattern) => {
  const code = inputCode(stored(readKeys(pattern).problem).entry.input);
  const link = pattern.replace("CODE", code);
  expect(writeLink({ ...keysOfView(follow(working(), link).view), code })).toBe(link);
});

test("Present, opened from another tab, does not return to Learn's finished table", () => {
  const inPractice = switchTab(withView(working(), { method: "table", step: END }), "practice");
  const presented = switchTab(startPresent(inPractice, true), "learn");
  expect(presented.view.step).toBe(0);
  expect(switchTab(stopPresenting(presented), "learn").view.step).toBe(END);
});

test("choosing a judge leaves a link's input a link's, with its expected answer", () => {
  const linked = { ...entryOf("pipe", "3\n0 0 0\n0 0 0\n0 0 0", false), expected: "1" };
  const before = openEntry(startingWith(stored("pipe")), linked, stored("pipe"));
  const after = rejudge(before, editInput(linked.input, { judge: "17070" }));
  expect(after.view.entry).toMatchObject({ isOwn: false, expected: "1", input: { judge: "boj-17070" } });
  expect(after.own).toEqual(before.own);
});

test("choosing a judge that drops a number can be undone", () => {
  const own = entryOf("frog", "4 3\n7 1 9 2");
  const before = openEntry(startingWith(stored("frog")), own, stored("frog"));
  const after = rejudge(before, editInput(own.input, { judge: "atcoder-dp-a" }));
  expect(undoEdit(after).view.entry).toBe(own);
});
