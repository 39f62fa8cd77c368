import { expect, test } from "./app";

const CHOOSE = "dp[i][j] = 1 if j == 0 or j == i\ndp[i][j] = dp[i-1][j-1] + dp[i-1][j]\nanswer = dp[6][3]";
const KNAPSACK = `dp[0][x] = 0
dp[i][x] = dp[i-1][x] if w[i-1] > x
dp[i][x] = max(dp[i-1][x], dp[i-1][x-w[i-1]] + v[i-1])
answer = dp[n][room]`;

test("the table follows the typing, stays through a fault, and survives a reload", async ({ app, page }) => {
  await app.open({ rule: CHOOSE });
  await app.expectAnswer("20");
  await expect(page.getByTestId("order")).toContainText("j from 0 to min(i, 3)");
  await app.code().fill(CHOOSE.replace("[6][3]", "[7][3]"));
  await app.expectAnswer("35");
  const steps = await app.timeline().getAttribute("max");
  await app.code().fill(CHOOSE.replace("j == 0 or ", ""));
  await expect(app.message()).toContainText("Line 2, for dp[3][0]");
  await expect(app.timeline()).toHaveAttribute("max", steps);
  await app.code().fill(CHOOSE.replace("[6][3]", "[8][4]"));
  await app.expectAnswer("70");
  await expect(page).toHaveURL(/8.*4/);
  await page.reload();
  await app.expectAnswer("70");
});

test("the program that is written from it runs, and gives the same answer", async ({ app, page }) => {
  test.setTimeout(120_000);
  await app.open({ rule: CHOOSE });
  await page.getByText("Write it as a program").click();
  const lines = await page.locator(".written .listing code").allTextContents();
  await app.button("Program").click();
  await app.giveCode(lines.join("\n"));
  await page.getByTestId("watch-code").click();
  await expect(page.locator(".result")).toContainText("20", { timeout: 90_000 });
});

test("under a problem it is tested, and a link's does not replace the saved one", async ({ app, page }) => {
  await app.open({ problem: "knapsack", tab: "code" });
  await app.button("Recurrence").click();
  await expect(page.getByTestId("names")).toContainText("room = 7");
  await app.code().fill(KNAPSACK);
  await page.getByTestId("run-code").click();
  await expect(app.verdict()).toHaveAttribute("data-verdict", "pass", { timeout: 30_000 });
  await app.follow({ problem: "knapsack", rule: KNAPSACK.replace("dp[i-1][x-w", "dp[i][x-w") });
  await page.getByTestId("run-code").click();
  await expect(app.verdict()).toHaveAttribute("data-verdict", "wrong", { timeout: 30_000 });
  await expect(page.getByTestId("failing").locator("pre")).toHaveText("1 2\n1 1");
  await app.button("Back to mine").click();
  await app.expectCode(KNAPSACK);
});

test("editing a link's recurrence does not replace the visitor's own", async ({ app, page }) => {
  await app.open({ problem: "typed", tab: "code" });
  await app.code().fill(CHOOSE);
  await app.expectAnswer("20");
  await app.follow({ rule: "dp[0] = 4\nanswer = dp[0]" });
  await app.expectAnswer("4");
  await app.code().fill("dp[0] = 5\nanswer = dp[0]");
  await app.expectAnswer("5");
  await expect(page.getByTestId("visitor")).toBeVisible();
  await app.button("Back to mine").click();
  await app.expectCode(CHOOSE);
});

test("on its own it has the other methods, practice, Present and a worksheet", async ({ app, page }) => {
  await app.open({ rule: CHOOSE, tab: "why", step: 0 });
  // C(6, 3) leaves, and one call fewer above them.
  await expect(page.getByTestId("cost-search")).toHaveAttribute("data-value", "39");
  await app.open({ rule: CHOOSE, exercise: "predict.1.5" });
  await expect(page.locator(".quiz .prompt")).toContainText("dp[");
  await app.open({ rule: CHOOSE });
  await app.teach("Print a worksheet");
  await expect(page.locator(".questions-page pre")).toContainText("dp[i-1][j-1]");
  await page.keyboard.press("Escape");
  await app.teach("Present");
  await page.locator(".present").waitFor();
  await page.keyboard.press("PageDown");
  await expect(app.explanation()).toContainText("Line 1");
});

test("the cache folds the call tree's repeats away", async ({ app, page }) => {
  await app.open({ problem: "steps", input: "5", tab: "why", step: 0 });
  const tree = page.locator(".call-tree");
  await expect(tree).toContainText("20 calls for 6 different entries");
  await tree.getByText("Cache", { exact: true }).click();
  await expect(tree).toContainText("10 calls, and the cache answers 4 of them");
});

test("one row the wrong way turns 0/1 knapsack into unbounded", async ({ app }) => {
  await app.open({ problem: "knapsack", input: "1 6\n2 5", tab: "why", step: "end" });
  for (const [button, last] of [
    ["Watch it in one row", "5"],
    ["Run it the wrong way", "15"],
  ]) {
    await app.button(button).click();
    await app.page.keyboard.press("End");
    await expect(app.cell(2, 7)).toHaveAttribute("data-value", last);
    await app.expectAnswer("5");
  }
});
