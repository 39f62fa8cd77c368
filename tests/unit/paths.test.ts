import { describe, expect, test, vi } from "vitest";
import { catalogue, readText, TYPED, withSolve } from "../../www/engine";

// The questions need no browser, but the modules beside them look for one as they load.
vi.stubGlobal("matchMedia", () => ({ matches: false, addEventListener() {} }));
vi.stubGlobal("location", { protocol: "file:" });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("window", {});
vi.stubGlobal("document", { createElement: () => ({}) });

const { words } = await import("../../www/locales");
const { loadProblems } = await import("../../www/problems");
const { pathOf } = await import("../../www/problems/paths");
const { referenceFor } = await import("../../www/problems/references");
const { filledIn } = await import("../../www/path/blanks");
const { answerCells, blankOf, optionAt, questionOn, TOPICS } = await import("../../www/path/questions");
const { runRule } = await import("../../www/path/running");
const LANGUAGES = { en: (await import("../../www/locales/en")).en, ko: (await import("../../www/locales/ko")).ko };

describe.each(catalogue.problems)("the path of $id", async ({ id }) => {
  await loadProblems([id, TYPED]);
  const path = pathOf(id);
  const onTable = (topic, use) =>
    withSolve(readText(id, blankOf(path, topic)?.input ?? path.input, path.judge).input, use);

  test.each(["en", "ko"])("has one right option to each question, and a reason for every option, in %s", (code) => {
    words.value = LANGUAGES[code];
    for (const topic of TOPICS.slice(0, -1)) {
      const { prompt, options } = onTable(topic, (table) => questionOn(topic, table));
      expect(options.filter(({ isRight }) => isRight).length, topic).toBe(1);
      expect(new Set(options.map(({ label }) => label)).size, topic).toBe(options.length);
      for (const text of [prompt, ...options.map(({ remark }) => remark)]) {
        expect(/[가-힣]/.test(text), text).toBe(code === "ko");
        expect(text).not.toMatch(/undefined|^\s*$/);
      }
    }
  });

  test.each(["rule", "base"])("fails on every wrong %s", (topic) => {
    onTable(topic, (table) => {
      const [reference, blank] = [referenceFor(table.input), path[topic]];
      expect(reference.split(blank.right.replace(/[«»]/g, "")).length).toBe(2);
      expect(runRule(table, reference).answer.digits).toBe(table.answer.digits);
      for (const filling of blank.wrong) {
        const { answer, fault } = runRule(table, filledIn(reference, blank, filling));
        expect(answer?.digits, filling).not.toBe(table.answer.digits);
        // A slip of the author's must not pass for a failure.
        expect([undefined, "needsItself", "negativeIndex"]).toContain(fault?.cause);
      }
    });
  });

  test("shows smaller problems behind its last decision, and has a cell for the answer", () => {
    words.value = LANGUAGES.en;
    onTable("decision", (table) => {
      const { sight } = questionOn("decision", table).options.find(({ isRight }) => isRight);
      expect(sight.step.reads.length).toBeGreaterThan(0);
      expect(optionAt(answerCells(table)[0], table).isRight).toBe(true);
      expect(optionAt({ row: 0, col: 0 }, table).isRight).toBeUndefined();
    });
  });
});
