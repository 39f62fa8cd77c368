import { expect, SMALL_PHONE, test } from "./app";

const feedback = (app) => app.page.getByTestId("feedback");
const value = (app, row, col) => expect(app.cell(row, col));

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a path takes 14 taps, is remembered, and leaves the learner's input alone", async ({ app, page }) => {
    await app.open({ problem: "knapsack", input: "1 5\n2 7", step: 0 });
    const right = [
      "9",
      "To take it, or to leave it",
      "The items considered, and the room",
      "dp[i-1][x-w[i-1]] + v[i-1]",
      "0",
      "From the top row down, each from the left",
    ];
    for (const name of ["Work it out with me", ...right.flatMap((option) => [option, "Next"])]) {
      await app.button(name).tap();
    }
    await app.tap(4, 5);
    await expect(page.getByTestId("path-finished")).toContainText("The table gives 9");
    await app.button("Close").tap();
    await app.expectAnswer("7");
    await page.reload();
    await page.locator("header .problem").tap();
    await expect(page.locator(".cards button:has(.finished)")).toHaveText(/Knapsack/);
  });

  test("each wrong pick is refuted, and a wrong recurrence is run", async ({ app }) => {
    await app.open({ problem: "knapsack", path: 1 });
    await app.button("8").tap();
    await expect(feedback(app)).toContainText("Greedy");
    await expect(app.button("Next")).toHaveCount(0);
    await app.follow({ problem: "knapsack", path: 3 });
    await app.button("The items considered").tap();
    await expect(feedback(app).locator("li")).toHaveCount(2);
    await app.follow({ problem: "knapsack", path: 4 });
    await app.button("dp[i][x-w[i-1]] + v[i-1]").tap();
    await expect(feedback(app)).toContainText("gives 10 and not 9. It first goes wrong at row 2, column 4");
    await expect(feedback(app)).toBeInViewport();
    await value(app, 4, 5).toHaveAttribute("data-value", "10");
    await app.follow({ problem: "chain", path: 6 });
    await app.button("From the top row down, each from the left").tap();
    await expect(feedback(app)).toContainText("dp[0][1] would come while dp[1][1]");
  });
});

test("a reload keeps the question, and Back leaves the path", async ({ app, page }) => {
  await app.open({ problem: "steps", input: "9", step: 3 });
  await app.button("Work it out with me").click();
  await app.button("5").click();
  await app.button("Next").click();
  await expect(page).toHaveURL(/path=2/);
  await page.reload();
  await expect(page.locator(".guided h1")).toContainText("2/7");
  await page.goBack();
  await app.expectAnswer("55");
  await app.expectStep(3);
});

test("a clicker presents a path to its end, which does not count as finishing it", async ({ app, page }) => {
  await app.open({ problem: "lis", step: 0 });
  await app.teach("Work it out with the class");
  await page.locator(".guided[data-presented] .asking-card").waitFor();
  for (let click = 0; click < 13; click++) await page.keyboard.press("PageDown");
  await expect(page.getByTestId("path-finished")).toContainText("The table gives 4");
  expect(await page.evaluate(() => localStorage["puddlejump.preferences"] ?? "")).not.toContain("lis");
});
