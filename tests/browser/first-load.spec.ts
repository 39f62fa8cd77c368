import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./app";

for (const lang of ["en", "ko"]) {
  test(`the first load in ${lang} is at most 300 KB gzipped, and the tabs add only the rest of the engine`, async ({
    page,
  }) => {
    const files = new Set();
    page.on("request", (request) => files.add(/assets\/.*/.exec(request.url())?.[0] ?? "index.html"));
    await page.goto(`./#lang=${lang}`, { waitUntil: "networkidle" });
    await expect(page.locator(".listing")).toBeVisible();
    const bytes = [...files].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
    expect(bytes).toBeLessThanOrEqual(300_000);
    for (const tab of ["routes", "practice", "debug"]) {
      await page.locator(`#tab-${tab}, #place-${tab}`).click();
      await expect(page.locator(tab === "debug" ? ".editor .cm-content" : `.page > .${tab}`)).toBeVisible();
    }
    const parts = [...files].flatMap((name) => /(\w+)-.*\.wasm$/.exec(name)?.[1] ?? []);
    expect(parts.toSorted()).toEqual(["GridKind", "TypedKind", "engine", "puddles", "tools"]);
  });
}
