// The problems whose input is no board: editing where it is drawn, and the solution behind the number.
import { expect, test } from "./app";

async function typeOverLabel(app, row, col, text) {
  const { x, y } = await app.at(row, col);
  const [corner, origin] = [await app.at(1, 1, -0.5, -0.5), { x, y }];
  await app.page.mouse.click(col === 0 ? corner.x - 12 : origin.x, row === 0 ? corner.y - 12 : origin.y);
  await app.page.locator(".label-editor").fill(text);
  await app.page.keyboard.press("Enter");
}

test("words are edited in their fields and on the axes, and survive undo, a reload and a visit elsewhere", async ({
  app,
  page,
}) => {
  await app.open({ problem: "lcs", step: "end" });
  await page.getByRole("textbox", { name: "a", exact: true }).fill("");
  await page.keyboard.type("LONG");
  await app.expectAnswer("4");
  await page.keyboard.type("!");
  await expect(app.message()).toContainText("not “!”");
  await page.keyboard.press("Enter");
  await typeOverLabel(app, 2, 0, "X");
  await app.expectAnswer("3");
  await expect(page.locator(".solution-line")).toContainText("ONG");
  await app.button("Undo").click();
  await app.expectAnswer("4");
  await app.switchTo("Matrix chain");
  await page.reload();
  await app.switchTo("Longest common subsequence");
  await app.expectAnswer("4");
  await expect(page.getByRole("textbox", { name: "a", exact: true })).toHaveValue("LONG");
});

test("a chain shows its best split, lists the others, and traces its brackets back", async ({ app, page }) => {
  await app.open({ problem: "chain" });
  await app.paste("3\n5 3\n3 2\n2 6");
  await expect(app.formula()).toHaveText("dp[0][2]=(AB) 30+(C) 0+5·2·6=90(1 other)");
  await expect(app.cell(2, 1)).toHaveAttribute("data-value", "");
  await app.formula().getByRole("button").click();
  await expect(page.locator(".all-terms .formula")).toHaveText([/126$/, /90$/]);
  await page.getByRole("tab", { name: "Solutions" }).click();
  await expect(page.getByTestId("solution")).toHaveText("(A·B)·C");
  await typeOverLabel(app, 0, 3, "2x1");
  await expect(page.getByTestId("solution")).toHaveText("A·(B·C)");
  await app.expectAnswer("21");
});

test("a mistake is named and replayed, and the right table comes back", async ({ app, page }) => {
  await app.open({ problem: "lcs", input: "AA\nAB", tab: "debug" });
  await page.getByTestId("my-answer").fill("2");
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("suspect")).toHaveAttribute("data-mistake", "letter-reused");
  await app.button("Watch it happen").click();
  await expect(app.explanation()).toContainText("Row 2, column 1 gets 2, and should get 1");
  await app.button("Show the right table").click();
  await expect(app.cell(3, 2)).toHaveAttribute("data-value", "1");
});
