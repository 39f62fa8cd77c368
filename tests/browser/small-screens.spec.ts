import { expect, filled, PHONE, SMALL_PHONE, test } from "./app";

/** Those of the elements that are off the screen, or under something else. */
const outOfSight = (elements) =>
  elements
    .filter((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const isOnTop = (share) => element.contains(document.elementFromPoint(left + width / 2, top + height * share));
      return ![0.05, 0.5, 0.95].every(isOnTop);
    })
    .map((element) => element.textContent);

async function expectInSight(app, selector) {
  const parts = app.page.locator(selector);
  await parts.first().waitFor();
  await expect.poll(() => parts.evaluateAll(outOfSight), { message: app.page.url() }).toEqual([]);
}

const CAPTION = ".caption .formula, .sentence";

for (const [width, height] of [
  [360, 640],
  [390, 720],
]) {
  test.describe(`${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    for (const [lang, edit] of Object.entries({ en: "Edit", ko: "편집" })) {
      test(`the table, formula, sentence, player and pad are in sight, ${lang}`, async ({ app, page }) => {
        for (const problem of ["puddles", "jump", "pipe", "candy"]) {
          await app.open({ problem, lang, step: 14, cell: "2,2" });
          await expectInSight(app, `.surface, ${CAPTION}, .transport button`);
          // Pipe's three counts a cell need more room than a small phone has.
          if (problem !== "pipe") await expect(page.locator(".viewbar"), "it needs zooming").toHaveCount(0);
          await app.button(edit).tap();
          await app.tap(3, 2);
          await expectInSight(app, `.surface, ${CAPTION}, .pad button, .transport button`);
        }
        for (const keys of [
          { problem: "pipe", present: 1, panel: "code", step: 17 },
          { lesson: "intro", scene: 5 },
        ]) {
          await app.open({ ...keys, lang });
          await expectInSight(app, ".sentence, .transport button");
        }
        await app.open({ problem: "pipe", exercise: "fill.1.3", lang });
        await expectInSight(app, ".prompt, .replies button, .pad button");
      });
    }

    test("Check keeps its place through a round, so a second tap never stops it", async ({ app, page }) => {
      await app.open({ input: "4, 4, []", exercise: "predict.1.7" });
      const main = page.locator(".replies .primary");
      await expectInSight(app, ".pad button");
      const place = await main.boundingBox();
      for (let question = 0; question < 2; question++) {
        while ((await main.innerText()) === "Check") {
          await page.locator(".replies button.outlined").tap();
          expect(await main.boundingBox()).toEqual(place);
        }
        await main.tap();
        expect(await main.boundingBox()).toEqual(place);
      }
    });
  });
}

test.describe("a tapped cell", () => {
  test.use(SMALL_PHONE);
  test("shows its story without hiding the step", async ({ app }) => {
    await app.open({ step: 20 });
    await app.tap(2, 3);
    await expectInSight(app, `.surface, ${CAPTION}, .inspector h2`);
  });
});

/** Notes each count that is drawn on a ground of more than one colour, or that is painted over afterwards. */
function watchCounts() {
  const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
  let drawn = [];
  const pixels = (context, box) => context.getImageData(...box).data;
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, ...size) {
    if (this.canvas.matches(".picture") && size[0] >= this.canvas.width && size[1] >= this.canvas.height) drawn = [];
    fillRect.call(this, x, y, ...size);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    // Only Pipe's counts start from their left edge.
    const isInside = x > 40 && y > 40;
    if (!this.canvas.matches(".picture") || this.textAlign !== "left" || !isInside)
      return fillText.call(this, text, x, y);
    const { width, actualBoundingBoxAscent: height } = this.measureText(text);
    // A count that stands for "none" may be a dash.
    if (height < 3) return fillText.call(this, text, x, y);
    const box = [x + 1, y - height + 1, width - 2, height - 2];
    const isClear = new Set(new Uint32Array(pixels(this, box).buffer)).size === 1;
    fillText.call(this, text, x, y);
    drawn.push({ text, isClear, before: pixels(this, box).join(), now: () => pixels(this, box).join() });
  };
  window.coveredCounts = () =>
    drawn.length === 0 ? "no counts" : drawn.filter((it) => !it.isClear || it.before !== it.now()).map((it) => it.text);
}

test("on Pipe nothing is drawn over or through a count", async ({ app, page }) => {
  await page.addInitScript(watchCounts);
  const expectClear = async () => {
    await app.at(1, 1);
    await expect.poll(() => page.evaluate("coveredCounts()"), { message: page.url() }).toEqual([]);
  };
  for (const method of ["table", "search", "memo"]) {
    await app.open({ problem: "pipe", method, step: 8 });
    for (let step = 9; step < 26; step += 2) {
      await app.timeline().fill(String(step));
      await expectClear();
    }
  }
  await app.open({ problem: "pipe", input: filled(14, 0), step: "end" });
  await page.keyboard.press("PageUp");
  await app.button("Follow the step").click();
  await expectClear();
  await expect(page.locator(".overview")).toBeHidden();

  await app.open({ problem: "pipe", input: filled(5, 0), tab: "routes" });
  await page.getByTestId("through").waitFor();
  const { x, y } = await app.at(3, 3);
  await page.mouse.move(x, y);
  await expect(page.locator(".hint")).toHaveText(/^Answer if blocked/);
  await expectClear();
});
