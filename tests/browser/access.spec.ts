import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, PHONE, test } from "./app";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Opens every tab, mode and dialog in turn, and calls `look` on each. */
async function tour(app, look) {
  for (const [keys, part] of [
    [{ step: 26, cell: "3,4" }, ".lit"],
    [{ problem: "pipe", method: "memo", step: 30 }, ".lit"],
    [{ problem: "candy", step: 9, cell: "2,2" }, ".lit"],
    [{ input: "100, 100, []", step: 9998 }, ".viewbar"],
    [{ tab: "routes", cell: "3,4" }, ".browser"],
    [{ tab: "debug" }, ".cm-placeholder"],
    [{ problem: "other" }, ".cm-placeholder"],
    [{ tab: "practice" }, ".practice"],
    [{ tab: "why" }, ".cost-plot"],
    [{ problem: "typed", tab: "code" }, "[data-testid=order]"],
    [{ problem: "lis", rule: "dp[i] = dp[i-1]\nanswer = dp[n]", step: 0 }, "[data-testid=message]"],
    [{ tab: "teach" }, ".teach"],
    [{ problem: "knapsack", step: 20 }, ".lit"],
    [{ problem: "lis", tab: "routes" }, "[data-testid=solution]"],
    [{ exercise: "fill.2.9" }, ".quiz"],
    [{ present: 1, panel: "code", step: 9 }, ".lit"],
    [{ lesson: "intro" }, ".scenes"],
    [{ problem: "pipe", path: 4 }, ".rule-text"],
  ]) {
    await app.open(keys);
    await app.page.locator(part).first().waitFor();
    await look(JSON.stringify(keys));
  }
  await app.open({ problem: "jump", tab: "debug" });
  await app.testCode(readFileSync("www/problems/jump/listings/table.js", "utf8").replace("d === 0", "d < 0"), "wrong");
  await app.page.locator(".editor .lit").waitFor();
  await look("a wrong program");
  await app.open({ step: 26 });
  const openers = {
    link: () => app.share("QR code"),
    picture: () => app.share("Picture"),
    worksheet: () => app.teach("Print a worksheet"),
    lesson: () => app.teach("Make a lesson"),
    paste: () => app.fromInputMenu("Paste input"),
    menu: app.openInputMenu,
    catalogue: () => app.page.locator("header .problem").click(),
  };
  for (const [item, open] of Object.entries(openers)) {
    await open();
    await app.page.locator("dialog, .menu").waitFor();
    if (item === "lesson") await app.button("Add the open input as a scene").click();
    await look(item);
    await app.page.keyboard.press("Escape");
    await app.page.locator("dialog, .menu").waitFor({ state: "detached" });
  }
  await app.page.keyboard.press("?");
  await app.page.locator("dialog").waitFor();
  await look("help");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing, ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await tour(app, async (where) => {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate("axe.run()");
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          where,
        )
        .toEqual([]);
    });
  });
}

const overflows = () =>
  [document.documentElement, document.querySelector("dialog")].some((it) => it && it.scrollWidth > it.clientWidth);

test.describe("on a phone", () => {
  test.use(PHONE);
  test("every target is 44 px, and nothing is too wide", async ({ app, page }) => {
    await tour(app, async (where) => {
      const small = await page.locator("button, select, input, a").evaluateAll((controls) =>
        controls
          .filter((control) => control.checkVisibility())
          .map((control) => (["checkbox", "file"].includes(control.type) && control.closest("label")) || control)
          .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
          .map((control) => control.outerHTML.slice(0, 90)),
      );
      expect.soft(small, where).toEqual([]);
      expect.soft(await page.evaluate(overflows), where).toBe(false);
    });
  });
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  test("nothing is too wide", ({ app, page }) =>
    tour(app, async (where) => expect.soft(await page.evaluate(overflows), where).toBe(false)));
});

test("a screen reader hears manual steps and the result, but not playback", async ({ app, page }) => {
  await app.open({ step: 3 });
  await expect(app.explanation()).toHaveAttribute("aria-live", "polite");
  await expect(app.cell(1, 3)).toHaveAttribute("aria-label", "Row 1, column 3, value 1");
  await page.keyboard.press("Space");
  await expect(app.explanation()).toHaveAttribute("aria-live", "off");
  await page.keyboard.press("End");
  await expect(page.getByRole("status")).toHaveText("Finished. The answer is 63.");
});
