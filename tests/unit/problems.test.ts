// The page's half of the contract that every problem in the registry keeps. `src/contract` has the engine's.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { catalogue, editInput, readText, withSolve } from "../../www/engine";

// The words need no browser, but the modules beside them look for one as they load.
vi.stubGlobal("matchMedia", () => ({ matches: false, addEventListener() {} }));
vi.stubGlobal("location", { protocol: "file:" });
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("window", {});
vi.stubGlobal("document", { createElement: () => ({}) });

const { words } = await import("../../www/locales");
const { cardOf, listingsOf, loadProblems, nameOf, sizeOf, viewOf, wordsOf } = await import("../../www/problems");
const { explain } = await import("../../www/problems/explain");
const { litBy } = await import("../../www/learn/listings");
const { mistakeWords } = await import("../../www/problems/mistakes");
const LANGUAGES = { en: (await import("../../www/locales/en")).en, ko: (await import("../../www/locales/ko")).ko };
const SCRIPTS = { en: /^[^가-힣]*[a-z]{2}[^가-힣]*$/, ko: /[가-힣]/ };
const METHODS = ["table", "topDown", "memo", "search", "oneRow", "wrongWay"];

const foldersIn = (path) =>
  readdirSync(path, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
const stepsOf = ({ replay, steps }) =>
  Array.from({ length: Math.min(steps, 400) }, (_, index) => replay.step(index + 1));

test("the registry and both sides' folders have the same problems", () => {
  const ids = [...catalogue.problems, catalogue.typed].map(({ id }) => id).toSorted();
  expect([foldersIn("src/problems"), foldersIn("www/problems")]).toEqual([ids, ids]);
});

test("a sentence gives the true sum, and then its remainder", async () => {
  await loadProblems(["steps"]);
  words.value = LANGUAGES.en;
  const { input } = readText("steps", "20", "boj-11726");
  const sentence = withSolve(input, (solved) => explain(solved.replay.step(solved.steps), solved).sentence);
  expect(sentence).toMatch(/add up to 10,946\. .*remainder, 939\./);
});

describe.each(catalogue.problems)("$id", async ({ id, examples, judges, grid, hasRoutes }) => {
  await loadProblems([id]);
  const read = examples.map(([, text]) => readText(id, text).input).filter(({ rows }) => rows < 20);
  const openings = judges.map((judge) => editInput(read[0], { judge: judge.id }));
  const inputs = [...read, ...openings.slice(1)];

  test.each(Object.keys(LANGUAGES))("has every word in %s", (language) => {
    words.value = LANGUAGES[language];
    const rust = readdirSync(`src/problems/${id}`).map((name) => readFileSync(`src/problems/${id}/${name}`, "utf8"));
    const limits = [...rust.join().matchAll(/LimitBreach::unless\([^"]*"(\w+)"/g)].map(([, limit]) => limit);
    for (const [at, input] of openings.entries()) {
      const own = wordsOf(input);
      const texts = [
        ...[nameOf(id), own.statement, own.format, own.meaning, own.why, own.sourcesHint, ...own.notes],
        ...examples.flatMap(([example]) => (example === "sample" ? [] : [own.examples[example]])),
        ...judges[at].mistakes.flatMap((mistake) => [
          mistakeWords(id, mistake, language).name,
          mistakeWords(id, mistake, language).why,
        ]),
        ...limits.map((limit) => own.limits?.[limit]),
        ...(hasRoutes ? [own.memoMeaning] : [own.solution?.title, own.solution?.how]),
      ];
      for (const text of texts) expect(text).toMatch(SCRIPTS[language]);
      expect(sizeOf(input)).toMatch(/\d/);
      expect(own.fields?.length ?? 0).toBeGreaterThanOrEqual(input.fields.length);
      expect(own.conditions?.length ?? 0).toBeOneOf([0, viewOf(id).rule(input).length]);
      expect(hasRoutes && grid ? own.cellInput : own.subproblem).toBeDefined();
    }
  });

  test("its card has a title for each judge", () => {
    expect(Object.keys(cardOf(id).titles)).toEqual(judges.map((judge) => judge.id));
  });

  test.each(Object.keys(LANGUAGES))("explains every step of every method in %s", (language) => {
    words.value = LANGUAGES[language];
    const check = (solved) => {
      for (const step of stepsOf(solved)) {
        const { terms, sentence } = explain(step, solved);
        expect(sentence).toMatch(SCRIPTS[language]);
        expect(JSON.stringify([terms, sentence])).not.toMatch(/undefined|NaN|null|""/);
      }
    };
    for (const input of inputs) for (const method of METHODS) withSolve(input, check, method);
  });

  test("every step lights a line of each listing, which names only variables that it can show", async () => {
    const files = Object.entries(listingsOf(id));
    const methods = new Set(files.map(([path]) => /(\w+)\.\w+$/.exec(path)[1]));
    const expected = ["search", "table", "topDown", ...(hasRoutes ? ["memo"] : [])];
    expect([...methods]).toEqual(expect.arrayContaining(expected));
    for (const [path, load] of files) {
      const forms = await load();
      const check = (solved) => {
        const lines = forms[solved.input.judge] ?? forms.usual;
        const { focus } = solved.replay.step(1);
        const named = lines.flatMap(({ marks }) =>
          marks.filter((mark) => mark[0] === ":").map((mark) => mark.slice(1)),
        );
        expect(Object.keys(viewOf(id).variables(focus, solved.input, focus))).toEqual(expect.arrayContaining(named));
        const unlit = stepsOf(solved).filter((step) => !litBy(step, solved, lines).includes(true));
        expect(unlit.map(({ kind }) => `${path} ${solved.input.judge} ${kind}`)).toEqual([]);
      };
      for (const input of inputs) withSolve(input, check, /(\w+)\.\w+$/.exec(path)[1]);
    }
  });
});
