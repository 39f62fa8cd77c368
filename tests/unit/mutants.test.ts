// Holds the diagnosis to its promise, on right solutions with one thing changed. `docs/programs.md` gives the method.
import { expect, test } from "vitest";
import {
  about,
  catalogue,
  loadEveryPart,
  loadTools,
  problemOfJudge,
  RecordingsHandle,
  readText,
  recordingTasks,
  TrialHandle,
} from "../../www/engine";
import { mutantsOf } from "../mutants/mutate";
import { recorded, runnerOf } from "../mutants/running";
import { SOLUTIONS } from "../mutants/solutions";
import { historyOf, isTrue, isUnharmed } from "../mutants/truth";

const OWN_INPUTS = 200;

await Promise.all([loadTools(), loadEveryPart()]);

function seededPicker() {
  let state = 1;
  return (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
}

const answerOf = (run) => (run.crash ? "crash" : (run.returned ?? run.output));

/** As far as the first counterexample, shrunk. */
function tried(judge, run) {
  const trial = new TrialHandle(judge, "js");
  for (let task = trial.task(); task && !trial.failing(); task = trial.task())
    trial.take(task.listing ? { millis: 1000, output: "" } : run(task.input));
  const found = { report: trial.report(), failing: trial.failing() };
  trial.free();
  return found;
}

async function runsOn(source, input) {
  const { shown, probe } = recordingTasks(input);
  return [await recorded(source, shown), probe && (await recorded(source, probe))];
}

/** What the page would show of the program's table on this input. */
function showcaseOf(input, runs) {
  const handle = new RecordingsHandle(input, ...runs);
  handle.show(0, "")?.free();
  const showcase = handle.tables().hasTable ? handle.showcase() : undefined;
  handle.free();
  return showcase;
}

/** What became of a changed program, in a word. */
async function fateOf(changed, { judge, call, layout, source, drawn }) {
  const [run, runRight] = [runnerOf(changed, call), runnerOf(source, call)];
  const { report, failing } = tried(judge, run);
  if (!failing) return drawn.some((text) => answerOf(run(text)) !== answerOf(runRight(text))) ? "missed" : "right";
  const { input: text } = recordingTasks(failing).shown;
  if (answerOf(run(text)) === answerOf(runRight(text))) return "accused";
  if (report.failure.crash) return "crashes";
  const runs = await runsOn(changed, failing);
  // Recording must not change what a program does.
  if (runs[0].log) expect(answerOf(runs[0]).trim(), changed).toBe(answerOf(run(text)));
  const showcase = showcaseOf(failing, runs);
  if (!showcase?.comparison) return "untold";
  const [own, right] = [runs, await runsOn(source, failing)].map((each) =>
    historyOf(failing, each, showcase.offer.name, layout.includes("rolling")),
  );
  const { firstWrong } = showcase.comparison;
  if (!firstWrong) return isUnharmed(own, right) ? "pinned" : "cleared";
  return isTrue(firstWrong, own, right) ? "pinned" : "elsewhere";
}

const solutions = Object.entries(SOLUTIONS).flatMap(([judge, { opening, draw, ...layouts }]) => {
  const [problem, pick] = [problemOfJudge(judge), seededPicker()];
  const { call } = about(problem).judges.find(({ id }) => id === judge);
  const drawn = Array.from({ length: OWN_INPUTS }, () => draw(pick));
  const whole = (body) => `${opening}\n${body}\n}`;
  return Object.entries(layouts).map(([layout, body]) => ({
    ...{ problem, judge, call, layout, drawn, source: whole(body) },
    mutants: mutantsOf(body).map((mutant) => whole(mutant.body)),
  }));
});

test("there is a solution to every problem", () => {
  expect(new Set(solutions.map(({ problem }) => problem)).size).toBe(catalogue.problems.length);
});

test.each(solutions)(
  "a right $problem, $layout, passes and its table is understood",
  { timeout: 120_000 },
  async ({ problem, judge, call, source, drawn }) => {
    expect(tried(judge, runnerOf(source, call)).report.verdict).toBe("pass");
    const { input } = readText(problem, drawn.toSorted((a, b) => b.length - a.length)[0], judge);
    const showcase = showcaseOf(input, await runsOn(source, input));
    expect(showcase?.comparison).toBeDefined();
    expect(showcase.comparison.firstWrong).toBeUndefined();
  },
);

test("changed programs get a counterexample and their first wrong write", { timeout: 3_600_000 }, async () => {
  const counts = { right: 0, accused: 0, missed: 0, crashes: 0, pinned: 0, elsewhere: 0, untold: 0, cleared: 0 };
  for (const solution of solutions) for (const mutant of solution.mutants) counts[await fateOf(mutant, solution)]++;
  const answersWrongly = counts.pinned + counts.elsewhere + counts.untold + counts.cleared;
  const caught = answersWrongly + counts.crashes;
  process.stdout.write(`${solutions.length} solutions: ${JSON.stringify(counts)}\n`);
  expect([counts.accused, counts.cleared]).toEqual([0, 0]);
  expect(caught / (caught + counts.missed)).toBeGreaterThanOrEqual(0.98);
  expect(counts.pinned / answersWrongly).toBeGreaterThanOrEqual(0.9);
});
