// Where modes meet reloads and exports. `tests/unit/shown.test.ts` has the rules themselves.
import { expect, SMALL_PHONE, test } from "./app";

test("Present keeps a hidden answer hidden, and after a reload gives back what was there", async ({ app, page }) => {
  await app.open({ input: "9,9,[]", tab: "routes", hide: 1 });
  await app.teach("Present");
  await expect(page.locator(".present")).toContainText("would give the hidden answer away");
  await app.open({ input: "9,9,[]", method: "memo", step: 5 });
  await app.teach("Present");
  await app.button("Step forward").click();
  await page.reload();
  await expect(app.answer()).toHaveText("?");
  await app.button("Leave").click();
  await expect(app.answer()).toHaveText("12,870");
  await app.expectStep(5);
});

test("stopping a round after a reload returns the link's input", async ({ app, page }) => {
  await app.open({ input: "9,9,[]", tab: "practice" });
  await app.button("Start").click();
  await page.reload();
  await app.button("Stop the round").first().click();
  await app.expectAnswer("12870");
});

test("a finished round starts afresh, however it was left", async ({ app, page }) => {
  await app.open({ lesson: "intro", scene: 9 });
  const buttons = page.locator(".quiz.asking .replies button");
  await buttons.first().waitFor();
  while ((await buttons.count()) > 0) await buttons.last().click();
  await page.locator(".controls .next").click();
  await app.paste("#lesson=intro&scene=9");
  await expect(page.locator(".quiz .prompt")).toContainText("1/4");
});

test("no export holds a hidden answer", async ({ app, page }) => {
  await app.open({ input: "5,4,[[3,2]]", exercise: "predict.1.1", expect: 17 });
  await app.teach("Print a worksheet");
  await expect(page.locator("dialog .listed li")).toHaveCount(0);
  await app.button("Add the open input").click();
  await expect(page.locator(".worksheet .questions-page section")).toHaveCount(1);
  await expect(page.locator(".worksheet .key section")).toHaveCount(0);
  await app.open({ input: "5,4,[[3,2]]", step: 6, hide: 1, expect: 17 });
  await app.share("Picture or GIF");
  await expect(page.locator("dialog fieldset input").last()).toHaveValue("6");
  await page.keyboard.press("Escape");
  await page.locator(".share").click();
  await expect(page.locator(".menu")).not.toContainText("finished table");
  await page.keyboard.press("Escape");
  await app.timeline().fill("5");
  await expect.poll(() => page.url()).not.toContain("expect");
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);
  for (const lang of ["en", "ko"]) {
    test(`every scene of the lesson keeps its controls on the screen, in ${lang}`, async ({ app, page }) => {
      for (let scene = 1; scene <= 8; scene++) {
        await app.open({ lesson: "intro", scene, lang });
        await expect(page.locator(".controls .options button").last()).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    });
  }
});

test("hiding the answer stops a table that is playing by itself", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open({ problem: "chain" });
  await expect(app.button("Pause")).toBeVisible();
  await page.getByText("Hide answer").click();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.timeline()).not.toHaveValue("15");
});
