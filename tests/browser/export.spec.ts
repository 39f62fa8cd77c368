import { readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { expect, test } from "./app";

const [WRITE_TINT, DOWN_TINT, WATER] = [
  [255, 240, 194],
  [226, 239, 249],
  [124, 195, 238],
];

/** The middle of all pixels near a colour, as shares of the picture's sides. */
function centreOf({ data, width, height }, colour) {
  const found = [];
  // The board only: the formula's chips have the same colours.
  for (let at = 0; at < width * Math.floor(height * 0.8); at++) {
    if (colour.every((channel, index) => Math.abs(data[4 * at + index] - channel) < 5)) found.push(at);
  }
  const mean = (of) => found.reduce((sum, at) => sum + of(at), 0) / found.length;
  return { x: mean((at) => at % width) / width, y: mean((at) => Math.floor(at / width)) / height, count: found.length };
}

/** Where a cell of the opening board lies in its figure, which is 652 × 572. */
function expectOn(picture, colour, row, col) {
  const { x, y } = centreOf(picture, colour);
  expect(Math.abs(x * 652 - (44 + (col - 0.5) * 84))).toBeLessThan(15);
  expect(Math.abs(y * 572 - (34 + (row - 0.5) * 84))).toBeLessThan(15);
}

const textsOf = (page, svg) =>
  page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source.replace(/<style>.*<\/style>/, ""), "image/svg+xml");
    return [...parsed.querySelectorAll("text, parsererror")].map((text) => text.textContent);
  }, svg);

test("PNG and SVG show the step and its formula, in the chosen language", async ({ app, page }) => {
  await app.open({ step: 26, lang: "ko" });
  await app.share("그림");
  const png = PNG.sync.read(readFileSync(await app.download(() => app.button("PNG로 저장").click())));
  expectOn(png, WRITE_TINT, 4, 5);
  expectOn(png, DOWN_TINT, 3, 5);
  expect(centreOf(png, WATER).count).toBeGreaterThan(20_000);
  const svg = readFileSync(await app.download(() => app.button("SVG로 저장").click()), "utf8");
  const texts = (await textsOf(page, svg)).join(" ");
  expect(texts).toMatch(/^1 1 1 1 0 0 0 1 0 1 2 2 2 2 1 1 2 4 6 8 10 1 2 0 4 10 /);
  expect(texts).toContain("dp[4][5] = 6 + 4 = 10 위에서 6가지");
  // Drawn again from the file alone, it is the same picture.
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  expectOn(PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 652, height: 572 } })), WRITE_TINT, 4, 5);
});

test("the opening board's GIF has a frame for each step, and is under 1 MB", async ({ app }) => {
  await app.open({ step: 0 });
  await app.share("Picture");
  const bytes = readFileSync(await app.download(() => app.button("Save as GIF").click()));
  expect(bytes.length).toBeLessThan(1_000_000);
  const gif = new GifReader(bytes);
  expect(gif.numFrames()).toBe(35);
  const picture = { data: new Uint8Array(gif.width * gif.height * 4), width: gif.width, height: gif.height };
  for (let frame = 0; frame < 35; frame++) {
    gif.decodeAndBlitFrameRGBA(frame, picture.data);
    if ([9, 25, 34].includes(frame)) expectOn(picture, WRITE_TINT, Math.floor(frame / 7) + 1, (frame % 7) + 1);
  }
});

test("a GIF that is too long is refused with what would fit, and one under way can be cancelled", async ({
  app,
  page,
}) => {
  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await app.open({ input: "40, 40, []", step: 50 });
  await app.share("Picture");
  await page.getByLabel("to step").fill("1600");
  await expect(app.message()).toHaveText("A GIF holds at most 300 steps. Steps 50 to 349 would fit.");
  await page.getByLabel("to step").fill("x");
  await expect(app.message()).toContainText("from 0 to 1,600");
  await page.getByLabel("to step").fill("349");
  await app.button("Save as GIF").click();
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(1);
  await app.button("Cancel").click();
  await page.getByLabel("to step").fill("51");
  await app.download(() => app.button("Save as GIF").click());
  expect(downloads).toEqual(["puddles-steps-50-51.gif"]);
});

test("the worksheet has empty tables in black and white, and its key on a page of its own", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open({ input: "4, 3, [[2, 2]]", step: 0 });
  await app.teach("Print a worksheet");
  await page.getByRole("combobox", { name: "Problem" }).selectOption("pipe");
  await app.button("Add a new input").click();
  const figure = async (part) =>
    decodeURIComponent((await page.locator(`${part} img`).first().getAttribute("src")).split(",")[1]);
  const rulers = "1 2 3 4 1 2 3";
  expect((await textsOf(page, await figure(".questions-page"))).join(" ")).toBe(rulers);
  expect((await textsOf(page, await figure(".key"))).join(" ")).toBe(`1 1 1 1 1 0 1 2 1 1 2 4 ${rulers}`);
  for (const [colour] of (await figure(".key")).matchAll(/#[0-9a-f]{6}\b/g)) expect(colour).toMatch(/^#(..)\1\1$/);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});
