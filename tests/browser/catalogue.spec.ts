// Finding a problem, and what the problems beyond the first four share: judges, cells to type over, ties and indices.
import { readdirSync, readFileSync } from "node:fs";
import { expect, SMALL_PHONE, test } from "./app";

const PROBLEMS = readdirSync("src/problems").filter((name) => !name.endsWith(".rs") && name !== "typed");
const judge = (page) => page.getByLabel("Whose rules apply");

test("search opens a problem under the judge that was named, and a reload keeps both", async ({ app, page }) => {
  await app.open({ step: 0 });
  await page.locator("header .problem").click();
  await expect(page.locator(".cards button")).toHaveCount(PROBLEMS.length);
  await page.locator(".problem-search").fill("House Robber II");
  await page.keyboard.press("Enter");
  await expect(judge(page)).toHaveValue("leetcode-213");
  await app.paste("nums = [5,1,1,5]");
  await app.expectAnswer("6");
  await expect(page).toHaveURL(/v=2.*judge=leetcode-213/);
  await page.reload();
  await app.expectAnswer("6");
  await judge(page).selectOption("leetcode-198");
  await app.expectAnswer("10");
});

test("a text of another problem is offered there, and a second paste replaces the offer", async ({ app }) => {
  await app.open({ problem: "lis", step: 0 });
  await app.paste('word1 = "flaw", word2 = "lawn"');
  await app.button("Open in Edit distance").click();
  await app.expectAnswer("2");
  await app.paste("ab\nxyz");
  await app.expectAnswer("3");
  await expect(app.button(/^Open in/)).toHaveCount(0);
});

test("taking the offer of another problem gives this one its input back", async ({ app }) => {
  await app.open({ problem: "robber", step: 0 });
  await app.paste("nums = [5,1,1,5]");
  await app.paste("coins = [2,7], amount = 9");
  await app.button("Open in Coin change").click();
  await app.expectAnswer("2");
  await app.switchTo("House robber");
  await app.expectAnswer("10");
});

test("a judge's address pasted on the page finds its problem, and Back returns", async ({ app, page }) => {
  await app.open({ step: 0 });
  await app.paste("3, 3, []");
  await app.paste("https://www.acmicpc.net/problem/12865");
  await page.locator(".cards button").click();
  await expect(page).toHaveURL(/problem=knapsack/);
  await page.goBack();
  await app.expectAnswer("6");
  await page.goForward();
  await expect(page.locator("header .problem")).toHaveText("Knapsack");
});

test("a picture has room for long labels", async ({ app, page }) => {
  await app.open({ problem: "knapsack", step: "end" });
  await app.share("Picture");
  const svg = readFileSync(await app.download(() => app.button(/SVG/).click()), "utf8");
  await page.goto("about:blank");
  await page.setContent(`<body style="margin: 0">${svg}`);
  const lefts = await page.locator("text").evaluateAll((all) => all.map((text) => text.getBoundingClientRect().left));
  expect(Math.min(...lefts)).toBeGreaterThan(0);
});

test("a number is typed over in its cell, and a refused one changes nothing", async ({ app, page }) => {
  await app.open({ problem: "triangle", input: "2\n1\n2 3", step: "end" });
  const typeOver = async (text) => {
    await app.cell(2, 1).press("Enter");
    await page.locator(".label-editor").fill(text);
    await page.keyboard.press("Enter");
  };
  await typeOver("40");
  await app.expectAnswer("41");
  await typeOver("4x");
  await expect(app.message()).toContainText("4x");
  await app.button("Undo").click();
  await app.expectAnswer("4");
});

test("counting from the other index changes the formula, and outlasts a reload", async ({ app, page }) => {
  await app.open({ input: "3, 3, []", step: 5 });
  await expect(app.formula()).toHaveText("dp[2][2]=1+1=2");
  await app.openInputMenu();
  await page.getByRole("group", { name: "Count from" }).getByRole("button", { name: "0" }).click();
  await page.reload();
  await expect(app.formula()).toHaveText("dp[1][1]=1+1=2");
  await expect(app.explanation()).toContainText("row 1, column 1");
});

test("Teach lies over the open tab, and Learn returns to it", async ({ app, page }) => {
  await app.open({ problem: "knapsack", tab: "routes" });
  const solution = await page.getByTestId("solution").textContent();
  await app.teach("Present");
  await expect(page.getByTestId("solution")).toHaveText(solution);
  await app.button("Leave").click();
  await app.goTo("learn");
  await expect(page.locator("#tab-routes")).toHaveAttribute("aria-selected", "true");
});

test("a table too large to replay gives its answer, and offers a smaller input", async ({ app }) => {
  await app.open({ problem: "edit", step: 0 });
  await app.paste(`${"AB".repeat(2000)}\n${"BA".repeat(2000)}`);
  await app.expectAnswer("2");
  await app.page.locator(".no-steps button").click();
  await expect(app.timeline()).not.toHaveAttribute("max", "0");
});

test.describe("every problem opens with", () => {
  test.describe(() => {
    test.use(SMALL_PHONE);

    test("its table, sentence and player in sight on a small phone", async ({ app, page }) => {
      for (const problem of PROBLEMS) {
        await app.open({ problem, step: 5, lang: "ko" });
        for (const part of [page.locator(".surface"), app.explanation(), app.timeline()])
          await expect.soft(part, problem).toBeInViewport({ ratio: 1 });
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), problem).toBe(360);
      }
    });
  });

  test("its whole recurrence and a lit line in sight on a small laptop", async ({ app, page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    for (const problem of PROBLEMS) {
      for (const lang of ["en", "ko"]) {
        await app.open({ problem, step: 5, lang });
        await expect.soft(page.locator(".rule"), problem).toBeInViewport({ ratio: 1 });
        await expect.soft(page.locator(".lit").first(), problem).toBeInViewport({ ratio: 0.7 });
      }
    }
  });
});
