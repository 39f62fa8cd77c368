// What other browsers lack, imitated by taking it away.
import { expect, PHONE, test } from "./app";

test.describe("with no popovers, as on iOS 16", () => {
  test.use(PHONE);
  test("menus open, and a tap outside or Escape closes them", async ({ app, page }) => {
    await page.addInitScript(() => {
      for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
    });
    await app.open({ step: 3 });
    const menu = page.locator(".menu");
    for (const name of ["Share", "Input"]) {
      await app.button(name).tap();
      await expect(menu).toBeInViewport({ ratio: 1 });
      await expect(menu).not.toHaveAttribute("popover");
      await page.touchscreen.tap(3, 500);
      await expect(menu).toHaveCount(0);
    }
    await app.openInputMenu();
    await page.getByLabel("Rows", { exact: true }).fill("1");
    await page.locator(".brand").tap();
    await app.expectAnswer("0");
    await app.button("Input").press("Enter");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Escape");
    await expect(app.button("Input")).toBeFocused();
    await expect(menu).toHaveCount(0);
    await page.getByRole("tab", { name: "Routes" }).tap();
    await expect(page.getByTestId("through")).toBeVisible();
  });
});

test("a browser that is too old is told so, even if it cannot parse the scripts", async ({ app, page }) => {
  const told = page.getByText("This browser is too old");
  await app.open({ step: 0 });
  await expect(told).toBeHidden();
  await page.route("**/*.js", (route) => route.abort());
  await page.route("**/*.css", async (route) => {
    const styles = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: styles.replaceAll("1lh", "1unknown") });
  });
  await page.reload();
  await expect(told).toBeVisible();
  await expect(told).toContainText("Safari or iOS 16.4");
});

test.describe("in an app that ignores downloads", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      HTMLAnchorElement.prototype.click = () => {};
    }),
  );

  test("a picture is shown for a long press", async ({ app, page }) => {
    await app.open({ input: "2, 2, []", step: 3 });
    await app.share("Picture or GIF");
    const picture = page.getByAltText("The saved picture");
    for (const [format, shown] of Object.entries({ PNG: "png", GIF: "gif", SVG: "png" })) {
      await app.button(`Save as ${format}`).tap();
      await expect(picture).toHaveAttribute("src", new RegExp(`^data:image/${shown};base64,`));
      await expect(picture).toBeInViewport({ ratio: 0.9 });
    }
    await expect(app.button("Share the file")).toHaveCount(0);
  });

  test("a file goes to the share sheet where there is one", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => shared.push(`${file.name} ${file.type}`);
    });
    await app.open({ input: "2, 2, []", step: 3 });
    await app.fromInputMenu("Save the input as a file");
    await app.button("Share the file").tap();
    await app.share("Picture or GIF");
    await app.button("Save as PNG").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Share the file" }).tap();
    expect(await page.evaluate("shared")).toEqual(["puddles-2x2.txt text/plain", "puddles-step-3.png image/png"]);
  });
});

test("files open in UTF-8, UTF-16 and CP949", async ({ app, page }) => {
  const text = (rows) => `가로 2, 세로 ${rows}\n[]`;
  const marked = (rows) => `\uFEFF${text(rows)}`;
  const files = [
    Buffer.from(text(2)),
    Buffer.from(marked(3)),
    Buffer.from(marked(4), "utf16le"),
    Buffer.from(marked(5), "utf16le").swap16(),
    Buffer.from("\xb0\xa1\xb7\xce 2, \xbc\xbc\xb7\xce 6\n[]", "latin1"),
  ];
  await app.open({ step: 0 });
  for (const [index, buffer] of files.entries()) {
    await app.fromInputMenu("Paste input");
    await page.locator("dialog [type=file]").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await app.expectAnswer(String(index + 2));
  }
});
