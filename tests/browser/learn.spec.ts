import { readFileSync } from "node:fs";
import { expect, filled, PHONE, test } from "./app";

const cost = (app, method) => app.page.getByTestId(`cost-${method}`);
const values = (app) =>
  app.page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.dataset.value));

test("the search and top-down end on the table's numbers, and an old link's memo on the counts from each cell", async ({
  app,
}) => {
  await app.open({ input: "4, 3, [[2, 2]]", step: "end", tab: "why" });
  const table = await values(app);
  await app.button(/Brute force/).click();
  await app.page.keyboard.press("End");
  await expect.poll(() => values(app)).toEqual(table.with(5, ""));
  await app.button(/Top-down/).click();
  await app.page.keyboard.press("End");
  await expect.poll(async () => (await values(app)).with(5, "")).toEqual(table.with(5, ""));
  await expect(app.page).toHaveURL(/method=topDown/);
  await app.page.reload();
  await expect(app.button(/Top-down/)).toHaveAttribute("aria-pressed", "true");
  await app.open({ input: "4, 3, [[2, 2]]", method: "memo", step: "end" });
  await expect.poll(() => values(app)).toEqual(["4", "3", "3", "1", "1", "", "2", "1", "1", "1", "1", "1"]);
  await app.expectColour("hit", 2, 4, 0.34, 0.33);
});

test("the route being tried is drawn, and an edit keeps the search on its cell", async ({ app }) => {
  await app.open({ input: "4, 3, []", method: "search", step: 5 });
  await expect(app.explanation()).toHaveText("It moves down into row 2, column 4, for the first time.");
  expect(await app.pixel(1, 2, 0.3, 0)).not.toBe(await app.pixel(1, 2, 0.3, 0.3));
  await app.click(1, 4);
  await expect(app.formula()).toHaveText("go(2, 4)");
});

test("costs follow edits, and a search too long to record says so", async ({ app }) => {
  await app.open({ input: "3, 3, []", step: 0, tab: "why" });
  await expect(cost(app, "search")).toHaveAttribute("data-value", "19");
  await app.click(2, 2);
  await expect(cost(app, "search")).toHaveAttribute("data-value", "9");
  await app.open({ input: "100, 100, []", method: "search", step: "end", tab: "why" });
  await app.expectStep(200000);
  await app.expectAnswer("690285631");
  await expect(app.explanation()).toContainText("stops at 200,000 steps");
  await expect(app.page.getByRole("tabpanel")).toContainText("about 2.9e43 years");
  const before = await cost(app, "search").getAttribute("data-value");
  await app.cell(2, 2).press("Enter");
  await expect(cost(app, "search")).not.toHaveAttribute("data-value", before);
  await app.paste("501, 3, []");
  await expect(app.page.getByRole("tabpanel")).toContainText("up to a size of 500");
});

test("the lit lines and the variables follow the step, and Copy gives the source without its marks", async ({
  app,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({ input: "4, 3, [[2, 2]]", step: 6 });
  await expect(app.page.locator(".lit")).toHaveText([/in wet/, /= 0/]);
  await app.page.keyboard.press("PageDown");
  await expect(app.page.locator(".lit")).toHaveText([/dp\[r-1\]\[c\]/, /%/]);
  await expect(app.page.locator(".variables var")).toHaveText(["r = 2", "c = 3"]);
  await app.page.getByLabel("Programming language").selectOption("cpp");
  await expect(app.page.locator(".listing")).toContainText("#include");
  await app.button("Copy the code").click();
  const source = readFileSync("www/problems/puddles/listings/table.cpp", "utf8").replace(/ \/\/ @.*/g, "");
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toBe(source);
});

const BOARDS = {
  puddles: "3, 3, [[2, 1]]",
  jump: "4\n1 1 1 5\n1 0 1 1\n2 1 1 1\n1 1 1 0",
  pipe: "4\n0000\n0000\n0000\n0010",
  candy: filled(3, 2),
};
for (const [problem, input] of Object.entries(BOARDS)) {
  test(`every step of ${problem} lights a line of every listing, and has words`, async ({ app }) => {
    const listings = [...["py", "java", "js", "cpp"].map((language) => ["table", language]), ["search"], ["memo"]];
    for (const [method, language] of listings) {
      await app.open({ problem, input, method, step: 0 });
      if (language) await app.page.getByLabel("Programming language").selectOption(language);
      await app.page.locator(".listing").waitFor();
      const faults = await app.timeline().evaluate(async (timeline) => {
        const found = [];
        for (let step = 1; step <= timeline.max; step++) {
          timeline.value = step;
          timeline.dispatchEvent(new Event("input", { bubbles: true }));
          await new Promise((done) => setTimeout(done));
          const said = document.querySelector(".caption").textContent;
          if (!document.querySelector(".lit") || /undefined|NaN| {2}/.test(said)) found.push(`${step}: ${said}`);
        }
        return found;
      });
      expect(faults, `${method} ${language}`).toEqual([]);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the board stays in sight above the tabs, and can be stepped and tapped there", async ({ app }) => {
    await app.open({ step: 9 });
    await app.page.getByRole("tab", { name: "Code" }).tap();
    await app.page.locator(".remote").getByRole("button", { name: "Step forward" }).tap();
    await app.expectStep(10);
    await expect(app.page.locator(".picture")).toBeInViewport({ ratio: 1 });
    await app.page.getByRole("tab", { name: "Routes" }).tap();
    await expect(app.page.getByTestId("through")).toHaveAttribute("data-value", "63");
    const { x, y } = await app.at(4, 5);
    await app.page.touchscreen.tap(x, y);
    await expect(app.page.getByTestId("through")).toHaveAttribute("data-value", "30");
    await app.page.evaluate(() => scrollTo(0, 0));
    await expect(app.page.locator(".stage")).not.toHaveAttribute("popover");
  });
});

test("the variables are those of the lit lines", async ({ app, page }) => {
  const expectFrame = async (keys, lit, variables) => {
    await app.open(keys);
    await expect(page.locator(".lit")).toHaveText(lit);
    await expect(page.locator(".variables var")).toHaveText(variables);
  };
  for (const method of ["search", "memo"]) {
    await expectFrame({ input: "3, 3, []", method, step: 1 }, [/def go/], ["r = 1", "c = 1"]);
    await expectFrame({ input: "3, 3, []", method, step: 4 }, [/go\(r \+ 1, c\)/], ["r = 1", "c = 3"]);
    await expect(app.formula()).toHaveText("go(2, 3)");
    const jump = { problem: "jump", input: "3\n2 1 1\n1 1 1\n1 1 0", method };
    await expectFrame({ ...jump, step: 1 }, [/def go/], ["r = 1", "c = 1"]);
    await expectFrame({ ...jump, step: 2 }, [/go\(r, c \+ d\)/], ["r = 1", "c = 1", "d = 2"]);
  }
  await expectFrame({ problem: "jump", step: 1 }, [/dp\[1\]\[1\] = 1/], []);
});
