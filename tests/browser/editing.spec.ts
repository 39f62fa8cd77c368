import { expect, PHONE, test } from "./app";

const OPEN = { input: "5, 4, []", step: "end" };

test("a mouse drag paints with no gaps, and is one undo", async ({ app, page }) => {
  await app.open(OPEN);
  await app.drag(await app.at(2, 1), await app.at(2, 4));
  await app.expectAnswer("1");
  for (const col of [1, 2, 3, 4]) await app.expectColour("water", 2, col, 0, 0.2);
  await page.keyboard.press("Control+z");
  await app.expectAnswer("35");
  await expect(app.button("Undo")).toHaveCount(0);
  await app.openInputMenu();
  await app.button("Redo").click();
  await app.expectAnswer("1");
});

test("a stroke that starts on a puddle only erases", async ({ app }) => {
  await app.open({ input: "5, 4, [[2, 2], [4, 2]]", step: "end" });
  await app.drag(await app.at(2, 2), await app.at(2, 5));
  await app.expectAnswer("35");
});

test("a stroke that leaves the board draws no line to where it returns", async ({ app, page }) => {
  await app.open(OPEN);
  const path = [
    await app.at(4, 1),
    await app.at(4, -0.2),
    await app.at(0.3, -0.2),
    await app.at(0.3, 5),
    await app.at(1, 5),
  ];
  await page.mouse.move(path[0].x, path[0].y);
  await page.mouse.down();
  for (const { x, y } of path) await page.mouse.move(x, y);
  await page.mouse.up();
  await app.expectAnswer("33");
});

test("closing a menu on the board commits its field and paints nothing", async ({ app, page }) => {
  await app.open(OPEN);
  await app.openInputMenu();
  await page.getByLabel("Rows", { exact: true }).fill("5");
  await app.click(4, 4);
  await app.expectAnswer("70");
});

test("shrinking and growing again loses nothing, and typing survives a button click", async ({ app, page }) => {
  await app.open({ problem: "candy", input: "2 3\n1 1 1\n9 9 9", step: "end" });
  await app.openInputMenu();
  await app.button("Rows: one fewer").click();
  await app.expectAnswer("3");
  await app.button("Rows: one more").click();
  await app.expectAnswer("28");
  await page.keyboard.press("Escape");
  await app.click(1, 1);
  await app.button("Step back").click();
  await page.keyboard.type("5");
  await app.expectAnswer("32");
});

test("a right click, or a click with Edit off, selects without painting", async ({ app, page }) => {
  await app.open(OPEN);
  await app.click(3, 3, { button: "right" });
  await expect(app.cell(3, 3)).toBeFocused();
  await app.button("Edit").click();
  await app.click(2, 4);
  await expect(page.locator(".inspector")).toContainText("Row 2, column 4");
  await app.expectAnswer("35");
});

test("an edit briefly marks just the values it changed", async ({ app, page }) => {
  await app.open(OPEN);
  const before = [await app.pixel(4, 3), await app.pixel(4, 1)];
  const point = await app.at(2, 2);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now + (window.later ?? 0);
  });
  await page.mouse.click(point.x, point.y);
  await app.expectAnswer("15");
  const marked = await app.pixel(4, 3);
  expect(await app.pixel(4, 1)).toBe(before[1]);
  await page.evaluate("window.later = 2000");
  await expect.poll(() => app.pixel(4, 3)).not.toBe(marked);
});

test("an edit keeps the player on its cell, though the step number changes", async ({ app }) => {
  await app.open({ problem: "pipe", input: "5\n00000\n00000\n00000\n00000\n00000", step: 19 });
  const sentence = (await app.explanation().innerText()).match(/row \d, column \d/)[0];
  await app.click(1, 4);
  await expect(app.timeline()).not.toHaveValue("19");
  await expect(app.explanation()).toContainText(sentence);
  await app.click(1, 4);
  await app.expectStep(19);
});

test("the keyboard moves the selection, not the player, and toggles", async ({ app, page }) => {
  await app.open({ ...OPEN, step: 9 });
  await app.cell(1, 1).focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(app.cell(2, 4)).toHaveAttribute("aria-label", "Row 2, column 4, puddle, value 0");
  await app.expectStep(9);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await app.expectStep(10);
});

test("letters act only on the board, and under a Korean layout too", async ({ app, page }) => {
  await app.open(OPEN);
  await page.keyboard.press("h");
  await expect(app.answer()).toHaveText("35");
  await app.cell(1, 1).dispatchEvent("keydown", { key: "ㅗ", code: "KeyH", bubbles: true });
  await expect(app.answer()).toHaveText("?");
});

test("typed digits make one number and one undo; too much is refused", async ({ app, page }) => {
  await app.open({ problem: "candy", input: "1 3\n1 2 3", step: "end" });
  await app.click(1, 2);
  await page.keyboard.type("47");
  await app.expectAnswer("51");
  await page.keyboard.type("5");
  await expect(app.message()).toContainText("Row 1, column 2 cannot be “475”");
  await app.expectAnswer("6");
  await page.keyboard.type("47");
  await app.expectAnswer("51");
  await app.button("Undo").click();
  await app.expectAnswer("6");
});

test("resizing keeps the content and refuses what is past the limit", async ({ app, page }) => {
  await app.open({ input: "3, 3, [[2, 2]]", step: "end" });
  await app.openInputMenu();
  await app.button("Columns: one more").click();
  await app.expectAnswer("4");
  await page.getByLabel("Rows", { exact: true }).fill("2001");
  await page.keyboard.press("Enter");
  await expect(app.message()).toContainText("2,000");
  await app.expectAnswer("4");
});

test("Random, Clear and examples each replace the board, undoably", async ({ app }) => {
  await app.open({ input: "9, 9, []", step: "end" });
  await app.fromInputMenu("Random");
  await expect(app.answer()).not.toHaveAttribute("data-value", /^(0|12870)$/);
  await app.fromInputMenu("Clear");
  await app.expectAnswer("12870");
  await app.openInputMenu();
  await app.button(/No route at all/).click();
  await app.expectAnswer("0");
  await app.button("Undo").click();
  await app.expectAnswer("12870");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a finger scrolls and selects until Edit is on, and then paints", async ({ app, page }) => {
    await app.open(OPEN);
    const tap = await app.at(2, 2);
    await page.touchscreen.tap(tap.x, tap.y);
    await expect(page.locator(".inspector")).toContainText("Row 2, column 2");
    await app.touch([await app.at(4, 3), await app.at(1, 3)]);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
    await app.expectAnswer("35");
    await app.open(OPEN);
    await app.button("Edit").tap();
    await app.touch([await app.at(2, 1), await app.at(2, 4)]);
    await app.expectAnswer("1");
  });

  test("a paste shows its verdict, with Undo and the player in reach", async ({ app, page }) => {
    await app.open(OPEN);
    await app.paste("6, 6, [] # 7");
    await expect(page.locator(".notices")).toContainText("Differs from the expected answer, 7");
    for (const part of [page.locator(".notices"), app.button("Undo"), app.button("Play")])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test("the pad types into the selected cell", async ({ app, page }) => {
    await app.open({ problem: "jump", input: "3\n111\n111\n110", step: "end" });
    await app.button("Edit").tap();
    const { x, y } = await app.at(1, 1);
    await page.touchscreen.tap(x, y);
    await app.button("2").tap();
    await app.expectAnswer("2");
  });

  test("two fingers move the board even in Edit, and paint nothing", async ({ app }) => {
    await app.open({ input: "30, 30, []", step: "end" });
    await app.button("Edit").tap();
    await app.fromInputMenu("Random");
    await app.button("Undo").tap();
    const [near, far] = [await app.at(14, 14), await app.at(17, 17)];
    const { k } = await app.camera();
    await app.touch([near, await app.at(8, 8)], [far, await app.at(23, 23)]);
    expect((await app.camera()).k).toBeGreaterThan(3 * k);
    await expect(app.button("Undo")).toHaveCount(0);
    await app.openInputMenu();
    await expect(app.button("Redo")).toBeEnabled();
  });
});
