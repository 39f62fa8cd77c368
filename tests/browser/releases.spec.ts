// A tab that stays open while the host gets a new release, with new names for its files.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { preview } from "vite";
import { expect, test } from "./app";

/** Renames every script, as a real change to the page does. */
function release(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  const renamed = (name) => name.replace(/\.js$/, "-next.js");
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    let text = readFileSync(`${folder}/${path}`, "utf8");
    for (const name of scripts) text = text.replaceAll(name, renamed(name));
    writeFileSync(`${folder}/${path}`, text.replace(/(index\.html["`],revision:["`])/, "$1next"));
  }
  for (const name of scripts) renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
}

async function withHost(browser, serviceWorkers, use) {
  const folder = test.info().outputPath("site");
  cpSync("dist", folder, { recursive: true });
  const settings = { appType: "mpa", build: { outDir: folder }, preview: { host: "127.0.0.1", port: 0 } };
  const server = await preview({ configFile: false, base: "/dp/", ...settings });
  const context = await browser.newContext({ locale: "en", serviceWorkers });
  try {
    await use(await context.newPage(), server.resolvedUrls.local[0], () => release(folder));
  } finally {
    await context.close();
    await server.close();
  }
}

const WRONG = "function solution() { return 1; }";

test("it keeps working after a second tab has taken the release up", ({ browser }) =>
  withHost(browser, "allow", async (page, address, deploy) => {
    await page.goto(`${address}#step=4`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const second = await page.context().newPage();
    await second.goto(`${address}#step=4`);
    await second.getByTestId("answer").waitFor();
    deploy();
    await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await second.getByRole("button", { name: "Reload" }).click();
    await expect(second.locator("script[src$='-next.js']")).toHaveCount(1);

    await page.locator("#place-debug").click();
    await page.locator(".cm-content").fill(WRONG);
    await page.getByTestId("run-code").click();
    await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong", { timeout: 30_000 });
    await expect(page.locator("script[src$='-next.js']")).toHaveCount(0);
  }));

test("with no service worker, the runner offers a reload that loses nothing", ({ browser }) =>
  withHost(browser, "block", async (page, address, deploy) => {
    await page.goto(`${address}#input=7,2,[]&tab=debug`);
    await page.locator(".cm-content").fill(WRONG);
    await page.getByTestId("my-answer").fill("12");
    deploy();
    await page.getByTestId("run-code").click();
    await expect(page.getByTestId("message")).toContainText("a new release");
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("script[src$='-next.js']")).toHaveCount(1);
    await expect(page.getByTestId("answer")).toHaveAttribute("data-value", "7");
    await expect(page.getByTestId("my-answer")).toHaveValue("12");
    await page.getByTestId("run-code").click();
    await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong", { timeout: 30_000 });
  }));

test("a path that could not be loaded opens after the reload", ({ browser }) =>
  withHost(browser, "block", async (page, address, deploy) => {
    await page.goto(`${address}#step=4`);
    await page.locator(".listing").waitFor();
    deploy();
    await page.getByRole("button", { name: "Work it out with me" }).click();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator(".guided h1")).toContainText("1/7");
  }));
