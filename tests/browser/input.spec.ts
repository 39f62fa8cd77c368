import { expect, test } from "./app";

test("a real paste is described, compared with its answer, and can be undone", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ step: 0 });
  await page.evaluate(() => navigator.clipboard.writeText("print(solution(6, 2, [[3, 1]]))  # 2"));
  await page.keyboard.press("Control+v");
  await app.expectAnswer("2");
  await expect(page.locator(".notices")).toContainText("6 columns, 2 rows; 1 puddle as [column, row]");
  await expect(page.locator(".verdict")).toContainText("Agrees");
  await app.paste("6, 2, [] # 7");
  await expect(page.locator(".verdict")).toContainText("Differs from the expected answer, 7");
  await app.button("Undo").click();
  await app.expectAnswer("2");
  await expect(page.locator(".verdict")).toContainText("Agrees");
});

test("later boards in a paste are offered", async ({ app }) => {
  await app.open({ problem: "candy", step: 0 });
  await app.paste("1 3\n1 2 3\n\n2 3\n1 1 1\n5 5 5");
  await app.expectAnswer("6");
  await app.button("2: 2×3").click();
  await app.expectAnswer("16");
});

test("another problem's text is refused with a way to open it there", async ({ app }) => {
  await app.open({ problem: "pipe", input: "3\n000\n000\n000", step: 0 });
  await app.paste("3\n2 1 2\n1 1 1\n2 1 0");
  await app.expectAnswer("1");
  await app.button("Open in Jump").click();
  await app.expectAnswer("2");
});

test("a refusal follows the language, and pasted markup stays text", async ({ app }) => {
  await app.open({ problem: "candy", step: 0 });
  await app.paste("2 4\n1 2 3 4\n5 <b>6</b> 7 8");
  await expect(app.message()).toContainText("Row 2, column 2 cannot be “<b>6</b>”");
  await app.button("한국어").click();
  await expect(app.message()).toContainText("2행 2열에 “<b>6</b>”");
});

test("the dialog previews, and keeps refused text", async ({ app, page }) => {
  await app.open({ step: 0 });
  await app.fromInputMenu("Paste input");
  const field = page.getByRole("textbox");
  await page.keyboard.type("6, 2, [[1, 4]]");
  await expect(app.message()).toContainText("[row, column]");
  await expect(app.button("Load the input")).toBeDisabled();
  await page.keyboard.press("Escape");
  await app.fromInputMenu("Paste input");
  await expect(field).toHaveValue("6, 2, [[1, 4]]");
  await field.fill("6, 2, [[4, 1]]");
  await expect(page.locator(".preview")).toContainText("6 columns, 2 rows");
  await app.expectAnswer("63");
  await app.button("Load the input").click();
  await app.expectAnswer("3");
});

test("files open in each encoding that Korean editors save", async ({ app, page }) => {
  const text = (amount) => `1 2\n1 ${amount}\n정답 ${amount + 1}`;
  const files = [
    Buffer.from(`\ufeff${text(1)}`),
    Buffer.from(`\ufeff${text(2)}`, "utf16le"),
    Buffer.from(`\ufeff${text(3)}`, "utf16le").swap16(),
    Buffer.from(text(4).replace("정답", "\xc1\xa4\xb4\xe4"), "latin1"),
  ];
  await app.open({ problem: "candy", step: 0 });
  for (const [index, buffer] of files.entries()) {
    await app.fromInputMenu("Paste input");
    await page.locator("input[type=file]").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await expect(page.locator(".verdict")).toHaveText(`Agrees with the expected answer, ${index + 2}.`);
  }
});

test("a dropped file loads, unless it is too large or not text", async ({ app, page }) => {
  const drop = (text, times) =>
    page.evaluate(
      ([part, count]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([part.repeat(count)], "sheet.xlsx"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [text, times],
    );
  await app.open({ step: 0 });
  await drop("...\n", 3);
  await app.expectAnswer("6");
  await drop("PK\0", 9);
  await expect(app.message()).toContainText("“sheet.xlsx” is not a text file");
  await drop(".", 33 << 20);
  await expect(app.message()).toContainText("32 MB");
});

test("the menus copy the input, the table and the link", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ input: "..#\n...", step: 2 });
  for (const [menu, item, copied] of [
    ["Input", /judge input/, "3, 2, [[3, 1]]\n"],
    ["Share", /as text/, "1\t1\t0\n1\t2\t2\n"],
    ["Share", /Markdown/, "| **2** | 1 | 2 | 2 |\n"],
    ["Share", /link/, "/class/dp/#v=1&problem=puddles&board=2x3."],
  ]) {
    await app.button(menu).click();
    await app.button(item).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(copied);
  }
});
