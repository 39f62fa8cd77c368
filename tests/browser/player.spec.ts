import { expect, test } from "./app";

test("opens playing, and Space pauses it", async ({ app, page }) => {
  await page.goto("./");
  await expect(app.cell(1, 2)).toHaveAttribute("data-value", "1");
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
  await app.expectAnswer("63");
});

test("opens paused under reduced motion", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./");
  await expect(app.button("Play")).toBeVisible();
  await app.expectStep(0);
});

test("keys move the player, and a clicker's move one step from any control", async ({ app, page }) => {
  await app.open({ input: "9, 9, []", step: 5 });
  for (const [key, step] of Object.entries({ ArrowRight: 6, PageDown: 7, ArrowLeft: 6, PageUp: 5, End: 81, Home: 0 })) {
    await page.keyboard.press(key);
    await app.expectStep(step);
  }
  for (const [index, control] of [app.timeline(), page.getByLabel("Speed"), app.cell(2, 2)].entries()) {
    await control.press("PageDown");
    await app.expectStep(index + 1);
  }
});

test("Shift and the right arrow finish a cell's steps", async ({ app, page }) => {
  await app.open({ problem: "jump", input: "3\n111\n111\n110", step: 0 });
  for (const step of [3, 5, 7]) {
    await page.keyboard.press("Shift+ArrowRight");
    await app.expectStep(step);
  }
});

test("the fastest speed plays to the end and stops, and then the page does no work", async ({ app, page }) => {
  await app.open({ input: "60, 60, []", step: 3000 });
  await page.getByLabel("Speed").selectOption("3s");
  await app.button("Play").click();
  await app.expectStep(3600);
  await expect(page).toHaveURL(/step=end/);
  const requests = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((done) => setTimeout(done, 500));
    return count;
  });
  expect(requests).toBe(0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`a step is painted in the colours of its formula, ${colorScheme}`, async ({ app, page }) => {
    await app.open({ input: "4, 3, [[4, 1]]", step: 7 });
    await page.emulateMedia({ colorScheme });
    await app.expectColour("write-tint", 2, 3);
    await app.expectColour("down-tint", 1, 3);
    await app.expectColour("right-tint", 2, 2);
    await app.expectColour("down", 2, 3, 0, -0.4);
    await app.expectColour("right", 2, 3, -0.4, 0);
    await app.expectColour("water", 1, 4, 0, 0.2);
    await app.expectColour("card", 3, 1);
  });
}

const SPECIAL_STEPS = [
  ["puddles", "3, 2, [[2, 1]]", 1, "dp[1][1]=1", "exactly one way"],
  ["puddles", "3, 2, [[2, 1]]", 2, "dp[1][2]=0", "is a puddle"],
  ["puddles", "3, 2, [[2, 1]]", 3, "dp[1][3]=0", "first row, and a puddle blocks it"],
  ["puddles", "18, 18, []", 306, "dp[17][18]=(565722720+601080390)mod 1000000007=166803103", "1,166,803,110"],
  ["jump", "3\n125\n110\n714", 4, "dp[1][4]+=1", "leave the board"],
  ["jump", "3\n125\n110\n714", 9, "dp[3][2]=1+1=2", "now has 2"],
  ["jump", "3\n125\n110\n714", 10, "dp[2][3]=1", "dead end"],
  ["pipe", "4\n0000\n0000\n0000\n0010", 12, "dp[4][4][]=0", "wall on row 4, column 3"],
  ["pipe", "4\n0000\n0000\n0000\n0010", 13, "answer=0+2+0=2", "add up to 2 ways"],
  ["candy", "2 3\n1 4 0\n4 2 9", 5, "dp[2][2]=2+max(5,5,1)=7", "Above and the left tie"],
  ["candy", "2 3\n1 4 0\n4 2 9", 6, "dp[2][3]=9+max(5,7,5)=16", "from the left is best"],
];

test("the special steps are each explained", async ({ app }) => {
  for (const [problem, input, step, formula, words] of SPECIAL_STEPS) {
    await app.open({ problem, input, step });
    await expect(app.formula()).toHaveText(formula);
    await expect(app.explanation()).toContainText(words);
  }
});

test("a selected cell shows its whole value and leads to its step", async ({ app, page }) => {
  await app.open({ input: "40, 40, []", mod: 0, step: "end", cell: "40,39" });
  await expect(page.locator(".inspector")).toContainText("13,608,507,434,599,516,007,800");
  await app.button("Go to step 1,599").click();
  await app.expectStep(1599);
});

test("the modulus control appears once it matters, with the exact count", async ({ app, page }) => {
  const control = page.getByLabel("Modulo 1,000,000,007");
  await app.open({ input: "17, 17, []", step: 0 });
  await expect(control).toHaveCount(0);
  await app.open({ input: "18, 18, []", step: 0 });
  await app.expectAnswer("333606206");
  await expect(page.locator(".notes")).toContainText("2,333,606,220");
  await app.button("See where it first matters").click();
  await app.expectStep(306);
  await control.uncheck();
  await app.expectAnswer("2333606220");
  await app.open({ input: "501, 30, []", step: 0 });
  await control.click();
  await expect(app.message()).toContainText("at most 500");
  await expect(control).toBeChecked();
});

test("hiding the answer hides unplayed values too", async ({ app, page }) => {
  await app.open({ input: "7, 7, []", step: 3, cell: "7,7" });
  await expect(page.locator(".inspector")).toContainText("924");
  await app.answer().click();
  await expect(page.locator("body")).not.toContainText("924");
});
