import { pathToFileURL } from "node:url";
import { expect, test } from "./app";

const lead = (page) => page.locator(".lead");

test("Present opens paused with the answer hidden, asks first, edits, and survives F5", async ({ app, page }) => {
  await app.open({ step: 25 });
  await app.teach("Present");
  await app.button("Ask first").click();
  await expect(app.answer()).toHaveText("?");
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.keyboard.press("PageDown");
  await expect(app.formula()).toHaveText("dp[4][5]=6+4=?");
  await expect(app.cell(4, 5)).toHaveAttribute("data-value", "");
  await app.expectColour("down-tint", 3, 5);
  await page.keyboard.press("PageDown");
  await expect(app.formula()).toHaveText("dp[4][5]=6+4=10");
  await app.click(3, 5);
  await expect(app.formula()).toHaveText("dp[4][5]=0+4=4");
  await page.reload();
  await expect(app.button("Ask first")).toHaveAttribute("aria-pressed", "true");
  await app.expectStep(26);
  await page.keyboard.press("Escape");
  await expect(app.button("Present")).toBeVisible();
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`the shipped lesson runs to its end on a clicker, and fits ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open({ step: 0, lang: width === 1024 ? "en" : "ko" });
    await app.paste("9, 9, []");
    await app.goTo("teach");
    await page.locator(".teach button").nth(2).click();
    const captions = new Set();
    for (let clicks = 0; !(await page.locator(".quiz").count()); clicks++) {
      expect(clicks).toBeLessThan(100);
      captions.add(await lead(page).textContent());
      const fits = await page.evaluate(() => {
        const [{ scrollHeight, scrollWidth }, caption] = [document.documentElement, document.querySelector(".caption")];
        return (
          scrollHeight <= innerHeight &&
          scrollWidth <= innerWidth &&
          (!caption || caption.scrollHeight <= caption.clientHeight)
        );
      });
      expect(fits, `after ${clicks} clicks`).toBe(true);
      await page.keyboard.press("PageDown", { delay: 30 });
    }
    captions.add(await lead(page).textContent());
    captions.delete("");
    expect(captions.size).toBe(9);
    await page.keyboard.press("PageUp");
    await app.expectStep(12);
    await page.keyboard.press("Escape");
    await app.expectAnswer("12870");
  });
}

test("a teacher's lesson is reordered, and opens from its link and from its file", async ({ app, page, browser }) => {
  const captions = ['</script><b>첫째</b> & "one"', "second", "dropped"];
  for (const [index, keys] of [{ step: 3 }, { problem: "pipe", step: 5 }, { problem: "jump", step: 0 }].entries()) {
    await app.open(keys);
    await app.teach("Make a lesson");
    await app.button("Add the open input as a scene").click();
    await page.getByLabel("Caption").nth(index).fill(captions[index]);
  }
  await app.button("Remove the scene").last().click();
  await page.getByLabel("to step").nth(1).fill("6");
  await app.button("Move up").last().click();
  const link = await page.getByLabel("Link to the lesson", { exact: true }).inputValue();
  const file = await app.download(() => app.button("Save as an offline file").click());

  for (const address of [link, pathToFileURL(file).href]) {
    const pupil = await browser.newPage({ locale: "en", offline: address !== link });
    await pupil.goto(address);
    await expect(lead(pupil)).toHaveText("second");
    await pupil.keyboard.press("PageDown");
    await expect(pupil.getByTestId("timeline")).toHaveValue("6");
    await pupil.keyboard.press("PageDown");
    await expect(lead(pupil)).toHaveText(captions[0]);
    await pupil.reload();
    await expect(lead(pupil)).toHaveText(captions[0]);
    await pupil.close();
  }
  await page.goto(link.slice(0, -9));
  await expect(app.message()).toContainText("lesson is cut short");
});

test("a version 1 lesson and draft open", async ({ app, page }) => {
  await app.open({ v: 1, lesson: "1.NQlpbnB1dD00LDMsW1syLDJdXSZzdGVwPTImYXNrPTEJ7JuF642p7J20IG9uZQpwkRFu" });
  await expect(lead(page)).toHaveText("웅덩이 one");
  await app.expectAnswer("4");
  await page.evaluate(() =>
    localStorage.setItem("puddlejump.lesson", '{"v":1,"scenes":[{"link":"input=2,2,[]","caption":"kept","last":2}]}'),
  );
  await app.open({ step: 0 });
  await app.teach("Make a lesson");
  await expect(page.getByLabel("Caption")).toHaveValue("kept");
});

test("a link opened in mid-lesson leaves the visitor's stored board alone", async ({ app, page }) => {
  await app.open({ step: 0 });
  await app.paste("9, 9, []");
  await expect(page).toHaveURL(/9x9/);
  await page.evaluate(() => location.assign("#lesson=intro&scene=4"));
  await expect(page.getByTestId("cost-search")).toBeVisible();
  await expect(app.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await app.paste("#problem=candy&step=2");
  await app.switchTo("Puddles");
  await app.expectAnswer("12870");
});

test("a link that hides the answer does not open on the finished table", async ({ app, page }) => {
  await app.open({ step: "end" });
  await app.share("QR code");
  await page.getByLabel("Hide the answer").check();
  await expect(page.getByLabel("Link to this input and step", { exact: true })).toHaveValue(/step=0&hide=1/);
});
