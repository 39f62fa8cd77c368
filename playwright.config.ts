import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/serve.ts",
  reporter: "list",
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // A service worker would answer requests that the tests intercept.
    serviceWorkers: "block",
    locale: "en-GB",
    launchOptions: { executablePath: process.env.CHROME_PATH, args: ["--disable-background-networking"] },
  },
});
