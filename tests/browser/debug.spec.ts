import { expect, filled, PHONE, test } from "./app";

const suspects = (page) => page.getByTestId("suspect").evaluateAll((all) => all.map((it) => it.dataset.mistake));

async function report(page, text) {
  await page.getByTestId("my-answer").fill(text);
  await page.getByTestId("my-answer").press("Enter");
}

test("a number leads to its mistakes, a board that parts them, and a replay", async ({ app, page }) => {
  await app.open({ input: "2, 3, [[1, 2]]", tab: "debug" });
  await report(page, "2");
  await expect.poll(() => suspects(page)).toEqual(["swapped-xy", "border-ones"]);
  await app.button("Find an input that tells them apart").click();
  expect(new Set(await page.locator(".input dd").allTextContents()).size).toBe(2);
  await app.button("Watch it happen").last().click();
  await expect(app.explanation()).toHaveText("Here they part. Row 3, column 1 gets 1, and should get 0.");
  await page.waitForTimeout(1200);
  await app.expectStep(5);
  await app.expectAnswer("1");
  await app.goTo("learn");
  await expect(app.cell(3, 1)).toHaveAttribute("data-value", "0");
});

test("a right number, an unknown one, a word and a crash are each answered", async ({ app, page }) => {
  await app.open({ input: "5, 2, [[4, 1]]", tab: "debug" });
  for (const [text, said] of [
    ["3", "right for this input"],
    ["-8,000", "No mistake that we know"],
    ["1 234 567", "No mistake that we know"],
    ["three", "Type a whole number"],
  ]) {
    await report(page, text);
    await expect(page.locator(".diagnosis .verdict")).toContainText(said);
  }
  await app.button("Crashes?").click();
  await app.button("It crashes on the open input").click();
  await expect.poll(() => suspects(page)).toEqual(["swapped-xy"]);
  await app.button("Too slow?").click();
  await app.button(/^See/).click();
  await expect(page.locator(".cost-plot")).toBeInViewport();
});

for (const problem of ["puddles", "jump", "pipe", "candy"]) {
  test(`the ${problem} gallery stops each replay where it parts, and gives the board back`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open({ problem, tab: "debug" });
    const own = await app.answer().getAttribute("data-value");
    await app.button("Common mistakes").click();
    for (const name of await page.locator(".gallery button").allTextContents()) {
      await app.button(name).click();
      await expect(app.explanation(), name).toHaveText(/^Here they part|marked visited/);
      await expect(page.locator("code.fix")).not.toBeEmpty();
    }
    await app.button("Back to my input").click();
    await app.expectAnswer(own);
  });
}

test("a pasted table gets its first wrong cell, and a bad one keeps its text", async ({ app, page }) => {
  await app.open({ input: "4, 2, [[2, 1]]", tab: "debug" });
  const check = (text) => report(page, text);
  await check("[[0, 0, 0, 0, 0], [0, 1, -1, 1, 1], [0, 1, 1, 2, 3]]");
  await expect(page.getByTestId("table-verdict")).toHaveText(
    "The first wrong cell is row 1, column 3: you have 1, and the rule gives 0.",
  );
  await expect(page.getByText(/padding row above.*−1 or a mark/)).toBeVisible();
  await expect(app.cell(2, 4)).toHaveAttribute("aria-label", /value 3, Only inherits/);
  await app.expectColour("danger", 1, 3, -0.47, 0);
  await check("1 0 0 0\n1 1 <b> 1");
  await expect(app.message()).toHaveText("Line 2, entry 3: “<b>” is not a whole number.");
  await expect(page.getByTestId("my-answer")).toHaveValue("1 0 0 0\n1 1 <b> 1");
});

test("a wrong answer that came with a paste leads to its cause", async ({ app, page }) => {
  await app.open({ problem: "jump", step: 0 });
  await app.paste(`5\n${filled(5, 1).replace(/1 \n$/, "0\n")}Output: 280`);
  await app.button("Find out why").click();
  await expect.poll(() => suspects(page)).toEqual(["goal-pushes"]);
});

test.describe("on a phone, in Korean", () => {
  test.use(PHONE);
  test("three actions lead from a wrong number to its cause", async ({ app, page }) => {
    await app.open({ problem: "candy", input: "2 3\n4 2 0\n1 0 9", step: "end", lang: "ko" });
    await page.locator("#place-debug").tap();
    await page.getByTestId("my-answer").fill("11");
    await app.button("왜?").tap();
    await expect(page.getByText("출발 칸의 사탕을 빠뜨림").first()).toBeInViewport();
  });
});

test("the visitor's board survives a gallery replay through an edit, another problem and a reload", async ({
  app,
  page,
}) => {
  await app.open({ input: "9, 9, []", tab: "debug" });
  await app.button("Common mistakes").click();
  const replay = async () => {
    await page.locator(".gallery > li > button").last().click();
    await app.expectAnswer("0");
  };
  await replay();
  await app.cell(1, 2).press("Enter");
  await app.button("Back to my input").click();
  await app.expectAnswer("12870");
  await replay();
  await app.switchTo("Jump");
  await app.switchTo("Puddles");
  await app.expectAnswer("12870");
  await replay();
  await page.waitForTimeout(500);
  await page.reload();
  await app.expectAnswer("12870");
});
