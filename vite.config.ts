import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { listings } from "./scripts/listings.mjs";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
/** The single file is built here first, and the site then takes it in as a static file. */
const SINGLE = "www/generated/single";

/** Static hosts cannot be relied on for headers, so the policy is in the page. */
function policy(rules: string): Plugin {
  const content = `default-src 'none'; base-uri 'none'; form-action 'none'; ${rules}`;
  return {
    name: "policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${content}" />\n    $&`),
  };
}

const noTransitions = { find: "d3-transition", replacement: here("www/board/noTransitions.ts") };

const site: UserConfig = {
  publicDir: SINGLE,
  resolve: { alias: [noTransitions] },
  plugins: [
    policy(
      "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; worker-src 'self'",
    ),
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*"],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
};

const single: UserConfig = {
  publicDir: false,
  // It has no first load to keep small, so the larger engine serves for both.
  resolve: { alias: [noTransitions, { find: /^\.\/generated\/engine/, replacement: here("www/generated/study") }] },
  plugins: [
    policy("script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; font-src data:"),
    viteSingleFile(),
  ],
};

export default defineConfig(({ mode }) => {
  const { plugins = [], ...own } = mode === "single" ? single : site;
  return {
    ...own,
    // Relative addresses, so that the site works from any folder of any host.
    base: "./",
    plugins: [listings(), ...plugins],
    build: { target: "es2022", modulePreload: { polyfill: false }, outDir: mode === "single" ? SINGLE : "dist" },
    preview: { host: "127.0.0.1" },
  };
});
