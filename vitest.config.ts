import { defineConfig } from "vitest/config";
import { listings } from "./scripts/listings.mjs";

export default defineConfig({
  plugins: [listings()],
  test: { include: ["tests/unit/*.test.ts"], setupFiles: ["tests/unit/engine.ts"] },
});
