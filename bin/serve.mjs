// Serves the built site on loopback. It needs nothing but Node.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const USUAL_PORT = "4173";
const USAGE = `Usage: puddlejump [--port NUMBER]
       puddlejump check <problem> <file>

Serves Puddlejump on this computer only, and prints its address.
With check, tests a solution instead; puddlejump check --help says more.

  --port NUMBER  The port to listen on: ${USUAL_PORT} unless given, or 0 for any free one
  --help         Shows this`;
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
  ".woff2": "font/woff2",
};

/** @param {string} message @param {number} status @returns {never} */
function stop(message, status) {
  console[status ? "error" : "log"](message);
  process.exit(status);
}

function readPort() {
  try {
    const options = /** @type {const} */ ({
      port: { type: "string", default: USUAL_PORT },
      help: { type: "boolean", short: "h" },
    });
    const { port, help } = parseArgs({ options }).values;
    if (help) stop(USAGE, 0);
    if (/^\d{1,5}$/.test(port) && Number(port) < 65536) return Number(port);
    throw new Error(`The port must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`);
  } catch (error) {
    return stop(`${/** @type {Error} */ (error).message}\n\n${USAGE}`, 2);
  }
}

const port = readPort();
const site = fileURLToPath(new URL("../dist", import.meta.url));
if (!existsSync(join(site, "index.html"))) stop("The site is not built. Run `npm run build` in the checkout.", 1);
// Only these can be asked for, so no address can lead out of the folder.
const names = readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => extname(name) in TYPES);
const files = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(site, name))]));

const server = createServer(({ url = "/" }, response) => {
  const path = url.replace(/\?.*/, "").replace(/^\/$/, "/index.html");
  const file = files.get(path);
  const headers = { "content-type": (file && TYPES[extname(path)]) ?? "text/plain", "cache-control": "no-cache" };
  response.writeHead(file ? 200 : 404, headers).end(file ?? "Not found\n");
});
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be used (${error.code})`;
  stop(`Port ${port} ${cause}. Choose another with --port, or any free one with --port 0.`, 1);
});
server.listen(port, "127.0.0.1", () => {
  const { port: bound } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Puddlejump is running at http://127.0.0.1:${bound}/  (Ctrl+C stops it)`);
});
