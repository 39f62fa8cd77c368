import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { JAVASCRIPT } from "../programs/javascript";
import { PYTHON } from "../programs/python";
import { expect, test } from "./app";

test.describe.configure({ timeout: 300_000 });
const listing = (name) => readFileSync(`www/problems/${name.replace("/", "/listings/")}`, "utf8");

for (const problem of ["puddles", "jump", "pipe", "candy", "minpath", "lcs", "chain"]) {
  test(`${problem}: the table and top-down listings pass, and the search is slow`, async ({ app, page }) => {
    await app.open({ problem, tab: "debug" });
    for (const name of ["table.js", "table.py", "topDown.py"]) {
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
        for (const words of program.says)
          expect.soft(await page.locator(".result").textContent(), program.name).toMatch(words);
        if (program.table) await expect(page.locator(".own-heading option:checked")).toHaveText(program.table);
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
  await expect(app.verdict()).toContainText("it prints 80, and 20 is right");
  await expect(app.explanation()).toContainText("It leaves 80 in dp[4][4], and 20 is right");
  await expect(page.getByRole("img", { name: "The right table" })).toBeVisible();
  await expect(page.getByTestId("variables")).toHaveText("r=4 c=4 d=0");
  await expect(app.cell(5, 5)).toHaveAttribute("data-value", "80");
  await expect(page.locator(".editor .lit")).toContainText("dp[r + d][c] += dp[r][c]");
  await app.timeline().fill("2");
  await expect(page.locator(".editor .lit")).toContainText("dp[r][c + d] += dp[r][c]");
  await expect(app.formula()).toHaveText(/dp\[1\]\[2\]\s*=\s*1.*dp\[1\]\[1\]: 1/);
  await app.button("Copy input").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 0\n");

  await app.click(3, 2);
  await expect(app.formula()).toHaveText(/^dp\[2\]\[1\]/);

  // An edit is made on the right table, and the program runs again only when asked.
  await page.getByLabel("Pick a variable").selectOption({ label: "The right table" });
  await app.cell(1, 1).focus();
  await page.keyboard.press("2");
  await app.timeline().press("End");
  await expect(app.cell(4, 4)).toHaveAttribute("data-value", "8");
  await app.button("Run on my input").click();
  await expect(page.getByTestId("program-output")).toHaveText("32");
  await expect(app.verdict()).not.toHaveAttribute("data-verdict");
  await expect(page.getByTestId("own-table")).toContainText("It leaves 32 in dp[4][4], and 8 is right");
  await app.goTo("learn");
  await expect(app.cell(4, 4)).toHaveAttribute("data-value", "8");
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
  await expect(page.getByLabel("Whose rules apply")).toHaveValue("leetcode-1143");
  await expect(app.verdict()).toContainText("it returns 2, and 1 is right");
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "letter-reused");
  await expect(page.getByTestId("own-table")).toContainText(/write is at line 6. It leaves 2 in dp.*, and 1 is right/);
  await expect(page.locator(".editor .lit")).toContainText("+ (a == b)");
});

test("JavaScript: a chain that is split only at its ends is led to its first wrong cell", async ({ app, page }) => {
  await app.open({ v: "2", problem: "chain", tab: "debug" });
  await app.testCode(listing("chain/table.js").replace("let k = i; k < j; k++", "const k of [i, j - 1]"), "wrong");
  await expect(page.getByTestId("failing").locator("pre")).toHaveText(/^4\n/);
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "ends-only");
  await expect(page.getByTestId("own-table")).toContainText("first wrong write is at line 19");
  await expect(page.locator(".editor .lit")).toContainText("dp[i][j] = best");
});

test("another variable can be picked, and a harmless difference is not accused", async ({ app, page }) => {
  await app.open({ tab: "debug" });
  await app.testCode(listing("puddles/table.js"), "pass");
  await page.getByLabel("Pick a variable").selectOption({ label: "wet" });
  await expect(page.getByTestId("own-table")).toHaveCount(0);
  await expect(app.timeline()).toHaveAttribute("max", "3");

  await app.open({ problem: "jump", input: "4\n1 1 2 3\n1 0 1 2\n2 1 1 1\n3 2 1 0", tab: "debug" });
  await app.testCode(listing("jump/table.js").replace("d === 0", "r + c === 2 * n"), "pass");
  await expect(page.getByTestId("own-table")).toContainText("none that reaches the answer");
});

test("a Python search passes 17070 with a warning, and a memo with none", async ({ app, page }) => {
  await app.open({ problem: "pipe", tab: "debug" });
  await page.getByLabel("Whose rules apply").selectOption("boj-17070");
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
  await page.getByLabel("Whose rules apply").selectOption("boj-3372");
  await app.testCode(wrapping, "wrong");
});
