import { expect, filled, test } from "./app";

const number = (app) => app.page.getByRole("textbox", { name: /^Route/ });
const picture = (app) => app.page.locator(".picture").evaluate((canvas) => canvas.toDataURL());

test("a click selects, and the cell's routes are drawn in the colours of their last move", async ({ app }) => {
  await app.open({ input: "3, 3, []", step: 0 });
  await app.page.getByRole("tab", { name: "Routes" }).click();
  await expect(app.page.getByTestId("through")).toHaveAttribute("data-value", "6");
  await app.click(2, 2);
  await app.expectAnswer("6");
  await expect(app.page.getByTestId("through")).toHaveText("4 of 6 from start to goal: 66.7%.");
  await expect(app.formula()).toHaveText("1+1=2");
  await app.button("Next route").click();
  await app.expectColour("down", 1, 2, 0, 0.42);
  await app.button("Next route").click();
  await app.expectColour("right", 2, 1, 0.42, 0);
  expect(await app.pixel(1, 1)).not.toBe(await app.pixel(1, 3));
});

test("route k is found among a 59-digit count, and a bad number is refused", async ({ app }) => {
  await app.open({ input: "100, 100, []", tab: "routes" });
  await app.button("Previous route").click();
  await expect(number(app)).toHaveValue(/^2275\d{55}$/);
  for (const text of ["0", "x", "9".repeat(60)]) {
    await number(app).fill(text);
    await number(app).press("Enter");
    await expect(app.message()).toHaveText("Type a whole number from 1 to ≈2.3e58.");
    await expect(number(app)).toHaveValue(text);
  }
  await number(app).fill("1,000,000");
  await number(app).press("Enter");
  await expect(number(app)).toHaveValue("1000000");
  await expect(app.message()).toHaveCount(0);
});

test("the preview, on hover and on selection, is what the edit then gives", async ({ app }) => {
  await app.open({ problem: "pipe", input: filled(5, 0), tab: "routes" });
  const preview = app.page.getByTestId("preview");
  await preview.waitFor();
  const { x, y } = await app.at(5, 4);
  await app.page.mouse.move(x, y);
  await expect(preview).toHaveText("With a wall on row 5, column 4, the answer would be 5.");
  await app.click(5, 4);
  await app.button("Add the wall").click();
  await app.expectAnswer("5");
  await expect(preview).toHaveText("Without the wall on row 5, column 4, the answer would be 9.");
});

test("a pipe's route moves, and candy's ties are counted", async ({ app }) => {
  await app.open({ problem: "pipe", tab: "routes" });
  await app.button("Play this route").click();
  const seen = new Set();
  await expect.poll(async () => seen.add(await picture(app)).size, { intervals: [50] }).toBeGreaterThan(3);
  await app.open({ problem: "candy", input: "2 2\n1 5\n5 1", tab: "routes" });
  await expect(app.page.getByRole("heading", { name: "2 routes tie for best to row 2, column 2" })).toBeVisible();
});

test("it says why where it has nothing to show", async ({ app }) => {
  await app.open({ input: "600, 600, []", tab: "routes" });
  await expect(app.page.getByRole("tabpanel")).toContainText("sides up to 500");
  await app.open({ tab: "routes", hide: 1, step: 3 });
  await expect(app.page.getByRole("tabpanel")).toContainText("would give the hidden answer away");
  await app.page.route("**/assets/routes-*.js", (route) => route.abort());
  await app.open({ tab: "routes" });
  await expect(app.message()).toContainText("could not be loaded");
  await app.expectAnswer("63");
});

test("a visit keeps a hidden answer hidden, and Learn's place", async ({ app }) => {
  await app.open({ method: "search", step: 200, hide: 1 });
  await app.page.getByRole("tab", { name: "Routes" }).click();
  await app.expectStep(0);
  await app.page.getByRole("tab", { name: "Code" }).click();
  await app.expectStep(200);
});
