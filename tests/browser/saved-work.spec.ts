import { expect, test } from "./app";

/** Waits until the visitor's stored board, of that problem, is one of this size. */
const expectStored = (app, problem, size) =>
  expect
    .poll(() =>
      app.page.evaluate(async (key) => {
        const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
        const opening = indexedDB.open("puddlejump");
        await done(opening);
        const reading = opening.result.transaction("boards").objectStore("boards").get(key);
        await done(reading);
        return reading.result?.link;
      }, `link:${problem}`),
    )
    .toContain(size);

async function pasteOwn(app) {
  await app.open({ step: 0 });
  await app.paste("7, 2, []");
  await expectStored(app, "puddles", "board=2x7");
}

test.describe("someone's link", () => {
  const THEIRS = { input: "3, 3, []", step: 1 };

  for (const how of ["open", "follow"]) {
    test(`leaves the visitor's board alone through a change of problem: ${how}`, async ({ app, page }) => {
      await pasteOwn(app);
      await app[how](THEIRS);
      await app.expectAnswer("6");
      await app.switchTo("Pipe");
      await expect(page).toHaveURL(/problem=pipe/);
      await app.switchTo("Puddles");
      await expect(page).toHaveURL(/board=3x3/);
      await app[how]({ problem: "puddles" });
      await app.expectAnswer("7");
    });
  }

  test("does not lose a paste made a moment before it", async ({ app }) => {
    await app.open({ step: 0 });
    await app.paste("7, 2, []");
    await app.follow(THEIRS);
    await app.expectAnswer("6");
    await expectStored(app, "puddles", "board=2x7");
  });

  test("becomes the visitor's with an edit, until that is undone", async ({ app, page }) => {
    await pasteOwn(app);
    await app.open(THEIRS);
    await app.click(2, 2);
    await expectStored(app, "puddles", "board=3x3");
    await page.keyboard.press("Control+z");
    await expectStored(app, "puddles", "board=2x7");
  });

  test("never crowds out the visitor's large board", async ({ app, page }) => {
    const large = (value) => `200 200\n${`${`0 ${value} `.repeat(100)}\n`.repeat(200)}`;
    await app.open({ problem: "candy", step: 0 });
    await app.paste(large(1));
    await expectStored(app, "candy", "kept=");
    for (const value of [2, 3, 4]) {
      const before = page.url();
      await app.follow({ problem: "candy", input: large(value), step: 0 });
      await expect.poll(() => page.url() !== before && page.url().includes("kept=")).toBe(true);
    }
    await app.open({ problem: "candy", step: 0 });
    await app.expectAnswer("299");
  });
});

test.describe("two tabs", () => {
  test("stepping or switching in one does not erase a board made in the other", async ({ app, page }) => {
    const other = await app.secondTab();
    await other.open({ step: 0 });
    await pasteOwn(app);
    await app.switchTo("Candy");
    await app.paste("1 2\n30 40");
    await expectStored(app, "candy", "board=1x2");
    await other.page.keyboard.press("PageDown");
    await expect(other.page).toHaveURL(/board=5x7.*step=1/);
    await other.switchTo("Candy");
    await other.expectAnswer("70");
    await other.follow({ problem: "puddles" });
    await other.expectAnswer("7");
    await page.close();
    await other.open({ step: 0 });
    await other.expectAnswer("7");
  });

  test("each keeps the other's code, judge and preferences", async ({ app, page }) => {
    const other = await app.secondTab();
    // As a tab that was frozen in the background, it hears of nothing.
    await other.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    for (const tab of [app, other]) await tab.open({ problem: "jump", tab: "debug" });
    await other.code().waitFor();
    await app.giveCode("print(3)");
    await page.getByLabel("Speed").selectOption("20/s");
    await expect.poll(() => other.page.evaluate(() => localStorage["puddlejump.preferences"])).toContain("20/s");
    await other.page.locator(".controls select").last().selectOption({ index: 1 });
    await other.button("한국어").click();
    await other.page.reload();
    await other.expectCode("print(3)");
    await expect(other.page.getByLabel("속도")).toHaveValue("20/s");
    await expect(other.page.locator(".controls select").last()).toHaveValue(/3372/);
  });

  test("both add to one lesson", async ({ app, page }) => {
    const other = await app.secondTab();
    await app.open({ step: 0 });
    await other.open({ problem: "pipe", step: 0 });
    for (const tab of [app, other]) await tab.teach("Make a lesson");
    await app.button("Add the open input as a scene").click();
    await expect(other.page.locator(".scene")).toHaveCount(1);
    await other.button("Add the open input as a scene").click();
    await expect(page.locator(".scene b")).toHaveText([/Puddles/, /Pipe/]);
  });
});

test.describe("a damaged record is passed over, and the rest opens", () => {
  const store = (app, area, key, fields) =>
    app.page.addInitScript(
      ([area, key, text]) => {
        if (location.protocol === "http:") window[area].setItem(key, text);
      },
      [area, `puddlejump.${key}`, JSON.stringify(fields && { v: 1, ...fields })],
    );

  test("preferences", async ({ app, page }) => {
    await store(app, "localStorage", "preferences", { language: ["ko"], listing: 0, speed: "5/s" });
    await store(app, "sessionStorage", "typed", null);
    await app.open({ step: 0 });
    await expect(page.getByLabel("Speed")).toHaveValue("5/s");
  });

  test("programs", async ({ app, page }) => {
    const programs = { pipe: null, candy: { source: {} }, jump: { source: "print(8)", language: "cobol", judge: 7 } };
    await store(app, "localStorage", "code", { programs });
    await app.open({ problem: "candy", tab: "debug" });
    await expect(app.code().locator(".cm-placeholder")).toBeVisible();
    await app.switchTo("Jump");
    await app.expectCode("print(8)");
    await expect(page.getByLabel("Programming language")).toHaveValue("py");
  });

  test("a lesson", async ({ app, page }) => {
    const scenes = [null, { link: true }, { link: "board=9x9.p" }, { link: "input=2,6,[]", caption: 1, last: -4 }];
    await store(app, "localStorage", "lesson", { scenes });
    await app.open({ step: 0 });
    await app.teach("Make a lesson");
    await expect(page.locator(".scene b")).toHaveText([/Puddles 6×2/]);
    await app.button("Present it").click();
    await app.expectAnswer("6");
  });

  test("a round", async ({ app, page }) => {
    await app.open({ input: "4, 4, []", exercise: "predict.1.7" });
    await app.button("Hint").click();
    const { rounds } = JSON.parse(await page.evaluate(() => sessionStorage["puddlejump.round"]));
    const [name] = Object.keys(rounds);
    for (const actions of ["help", [{ touch: { row: -1 } }], [{ touch: { row: 900, col: 900 } }, "checkPicks"]]) {
      await store(app, "sessionStorage", "round", { rounds: { [name]: actions } });
      await page.reload();
      await expect(app.button("Hint")).toBeVisible();
    }
  });

  test("the note for a reload", async ({ app, page }) => {
    const keys = { input: "7, 2, []", step: 3 };
    await app.open(keys);
    await store(app, "sessionStorage", "reload", { hash: `#${new URLSearchParams(keys)}`, link: "board=1x1.q" });
    await page.reload();
    await app.expectAnswer("7");
  });

  test("boards", async ({ app, page }) => {
    await app.open({ problem: "candy", step: 0 });
    await page.evaluate(async () => {
      const opening = indexedDB.open("puddlejump");
      await new Promise((done) => opening.addEventListener("success", done));
      const boards = opening.result.transaction("boards", "readwrite").objectStore("boards");
      boards.put({ v: 1, link: "v=1&problem=puddles&board=5x7.pEA" }, "link:puddles");
      boards.put({ v: 1, link: "problem=puddles&input=2,2,[]" }, "link:jump");
      boards.put({ v: 1, link: [] }, "link:pipe");
      boards.put({ v: 1, boards: [null, { id: "name", code: "20x20.rZJADIDwEQw" }] }, "large:candy");
      await new Promise((done) => boards.transaction.addEventListener("complete", done));
    });
    for (const [problem, answer] of Object.entries({ puddles: "63", jump: "14", pipe: "74" })) {
      await app.open({ problem, step: 0 });
      await app.expectAnswer(answer);
      await expect(app.message()).toHaveCount(0);
    }
    await app.open({ problem: "candy", kept: "name" });
    await app.expectAnswer("3900");
  });
});

test("a reload keeps a worksheet and what was typed", async ({ app, page }) => {
  await app.open({ tab: "debug" });
  await page.getByTestId("my-answer").fill("61");
  await app.teach("Print a worksheet");
  await app.button("Add a new input").click();
  await page.getByLabel("Heading").fill("Week 3");
  await page.reload();
  await app.goTo("debug");
  await expect(page.getByTestId("my-answer")).toHaveValue("61");
  await app.teach("Print a worksheet");
  await expect(page.locator(".listed li")).toHaveCount(2);
  await expect(page.getByLabel("Heading")).toHaveValue("Week 3");
});

test("a second paste into the dialog replaces the first", async ({ app, page }) => {
  await app.open({ step: 0 });
  const paste = async (text) => {
    await app.fromInputMenu("Paste input");
    await page.locator("#paste-text:focus").waitFor();
    await page.keyboard.insertText(text);
  };
  await paste("7, 2, []");
  await app.button("Load the input").click();
  await app.expectAnswer("7");
  await paste("8, 2, []");
  await page.keyboard.press("Escape");
  await paste("9, 2, []");
  await expect(page.locator("#paste-text")).toHaveValue("9, 2, []");
  await app.button("Load the input").click();
  await app.expectAnswer("9");
});
