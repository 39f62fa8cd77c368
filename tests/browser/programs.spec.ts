import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { JAVASCRIPT } from "../programs/javascript";
import { PYTHON } from "../programs/python";
import { expect, test } from "./app";

test.describe.configure({ timeout: 300_000 });
const listing = (name) => readFileSync(`www/problems/${name.replace("/", "/listings/")}`, "utf8");

for (const problem of ["puddles", "jump", "pipe", "candy", "minpath", "lcs", "chain"]) {
  test(`${problem}: the table and memo listings pass, and the search is slow`, async ({ app, page }) => {
    await app.open({ problem, tab: "debug" });
    for (const name of ["table.js", "table.py", "memo.py"]) {
      await app.testCode(listing(`${problem}/${name}`), "pass");
      await expect(page.getByTestId("own-table"), name).toHaveText("Your table is right for this input.");
    }
    await app.testCode(listing(`${problem}/search.py`), "slow");
    if (problem === "pipe") await expect(app.verdict()).toContainText("passes our inputs for Baekjoon 17070");
  });

  test(`${problem}: programs in many styles get their verdict, table and mistake`, async ({ app, page }) => {
    await app.open({ problem, tab: "debug" });
    for (const program of [...JAVASCRIPT, ...PYTHON].filter((it) => it.problem === problem)) {
      await test.step(program.name, async () => {
        await app.testCode(program.source, program.verdict);
        for (const words of program.says) await expect(page.locator(".runner")).toContainText(words);
        if (program.table) await expect(page.locator(".own-table option:checked")).toHaveText(program.table);
        const named = await page.getByTestId("suspect").evaluateAll((all) => all.map((it) => it.dataset.mistake));
        expect.soft(named, program.name).toEqual(program.suspects ?? []);
      });
    }
  });
}

test("a wrong program's board is loaded, and its table stops at the first wrong cell with its line lit", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ problem: "jump", tab: "debug" });
  await app.testCode(listing("jump/table.js").replace("if (d === 0) continue;", ""), "wrong");
  await app.expectAnswer("20");
  await expect(page.getByTestId("failing")).toContainText(/Expected\s*20\s*Got\s*80/);
  await expect(app.explanation()).toContainText("row 4, column 4: you have 80, and the rule gives 20");
  await expect(app.cell(4, 4)).toHaveAttribute("data-value", "80");
  await expect(page.locator(".own-listing .lit")).toContainText("dp[r + d][c] += dp[r][c]");
  await app.timeline().fill("2");
  await expect(page.locator(".own-listing .lit")).toContainText("dp[r][c + d] += dp[r][c]");
  await expect(app.formula()).toHaveText(/dp\[1\]\[2\]\s*=\s*1.*dp\[1\]\[1\]: 1/);
  await app.button("Copy input").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 0\n");

  // An edit goes back to the right table, and the program runs again only when asked.
  await app.cell(1, 1).focus();
  await page.keyboard.press("2");
  await app.timeline().press("End");
  await expect(app.cell(4, 4)).toHaveAttribute("data-value", "8");
  await app.button("Replay my table on the open input").click();
  await expect(page.getByTestId("own-table")).toContainText("you have 32, and the rule gives 8");
  await app.goTo("learn");
  await expect(app.cell(4, 4)).toHaveAttribute("data-value", "8");

  // Once the code has changed, the old program is not run again.
  await page.locator("#place-debug").click();
  await app.fromInputMenu("Random");
  await expect(app.button("Replay my table on the open input")).toBeVisible();
  await page.locator("#my-code").fill(listing("jump/table.js"));
  await expect(app.button("Replay my table on the open input")).toHaveCount(0);
});

test("Python: a LeetCode method that reuses a letter is led to its first wrong cell", async ({ app, page }) => {
  await app.open({ v: "2", problem: "lcs", tab: "debug" });
  const source = `class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        dp: List[List[int]] = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i, a in enumerate(text1, 1):
            for j, b in enumerate(text2, 1):
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1]) + (a == b)
        return dp[-1][-1]`;
  await app.testCode(source, "wrong");
  await expect(page.getByLabel("Judge", { exact: true })).toHaveValue("leetcode-1143");
  await expect(page.getByTestId("failing")).toContainText(/Expected\s*1\s*Got\s*2/);
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "letter-reused");
  await expect(page.getByTestId("own-table")).toContainText(/first wrong cell is .*you have 2, and the rule gives 1/);
  await expect(page.locator(".own-listing .lit")).toContainText("+ (a == b)");
});

test("JavaScript: a chain that is split only at its ends is led to its first wrong cell", async ({ app, page }) => {
  await app.open({ v: "2", problem: "chain", tab: "debug" });
  await app.testCode(listing("chain/table.js").replace("let k = i; k < j; k++", "const k of [i, j - 1]"), "wrong");
  await expect(app.verdict()).toContainText("4 matrices");
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "ends-only");
  await expect(page.getByTestId("own-table")).toContainText(/first wrong cell is .*Line 19 wrote it last/);
  await expect(page.locator(".own-listing .lit")).toContainText("dp[i][j] = best");
});

test("another variable can be picked, and a harmless difference is not accused", async ({ app, page }) => {
  await app.open({ tab: "debug" });
  await app.testCode(listing("puddles/table.js"), "pass");
  await page.getByLabel("Pick a variable").selectOption({ label: "wet" });
  await expect(page.getByTestId("own-table")).toContainText("no cell is marked");
  await expect(app.timeline()).toHaveAttribute("max", "3");

  await app.open({ problem: "jump", input: "4\n1 1 2 3\n1 0 1 2\n2 1 1 1\n3 2 1 0", tab: "debug" });
  await app.testCode(listing("jump/table.js").replace("d === 0", "r + c === 2 * n"), "pass");
  await expect(page.getByTestId("own-table")).toContainText("right where it matters");
});

test("a Python search passes 17070 with a warning, and a memo with none", async ({ app, page }) => {
  await app.open({ problem: "pipe", tab: "debug" });
  await page.getByLabel("Judge", { exact: true }).selectOption("boj-17070");
  await app.testCode(listing("pipe/memo.py"), "pass");
  await expect(app.verdict().locator(".caution")).toHaveCount(0);
  await app.testCode(listing("pipe/search.py"), "pass");
  await expect(app.verdict().locator(".caution")).toContainText("no extra time for Python");
});

// This leaves the served site, so it takes a page that is not watched for other origins.
test("the link that the command prints opens its board without the fragment", async ({ browser }) => {
  const path = test.info().outputPath("wrong.js");
  writeFileSync(path, listing("jump/table.js").replace("if (d === 0) continue;", ""));
  const { stdout } = spawnSync(process.execPath, ["bin/puddlejump.mjs", "check", "jump", path], { encoding: "utf8" });
  const page = await browser.newPage();
  await page.goto(/^file:[^#\s]+/m.exec(stdout)[0]);
  await expect(page.getByTestId("answer")).toHaveAttribute("data-value", "20");
  await expect(page.getByTestId("my-answer")).toHaveValue("80");
  await page.close();
});

test("the judge decides which inputs are sent", async ({ app, page }) => {
  await app.open({ problem: "jump", tab: "debug" });
  const wrapping = listing("jump/table.js").replace("String(dp[n][n])", "String(BigInt.asIntN(64, dp[n][n]))");
  await app.testCode(wrapping, "pass");
  await page.getByLabel("Judge", { exact: true }).selectOption("boj-3372");
  await app.testCode(wrapping, "wrong");
});
