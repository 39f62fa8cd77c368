// Finds or installs what a build and the tests need. Imports nothing from node_modules, which may not exist yet.
import { spawnSync } from "node:child_process";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** conda-forge has a compiler and a wasm library that match at this version. */
const CONDA_RUST = "1.96.0";
const WINDOWS = process.platform === "win32";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
prependToPath(join(process.cwd(), "node_modules", ".bin"));

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} name @returns {string | undefined} */
export function onPath(name) {
  const endings = WINDOWS ? [".exe", ".cmd"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))).find(existsSync);
}

/** Runs a command, and ends this process if it fails. @param {string} command @param {...string} args */
export function run(command, ...args) {
  // Windows starts npm's .cmd launchers only through a shell.
  const shell = onPath(command)?.endsWith(".cmd") ?? false;
  const { status, error } = spawnSync(command, args, { stdio: "inherit", shell });
  if (status !== 0) stop(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

export function ensurePackages() {
  // npm has just installed them, or is packing a checkout that may have none.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join("node_modules", "vite"))) return;
  const stamp = join("node_modules", ".package-lock.json");
  if (existsSync(stamp) && statSync(stamp).mtimeMs >= statSync("package-lock.json").mtimeMs) return;
  // Its `prepare` script is the build that called this.
  run("npm", "ci", "--include=dev", "--ignore-scripts");
}

export function ensureRust() {
  const library = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { encoding: "utf8" });
  if (library.status === 0 && existsSync(library.stdout.trim())) return;
  if (onPath("micromamba")) {
    // About 2 GB, so every checkout shares one copy.
    const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "puddlejump", `rust-${CONDA_RUST}`);
    const finished = join(prefix, "installed");
    if (!existsSync(finished)) {
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
      run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages);
      writeFileSync(finished, "");
    }
    prependToPath(WINDOWS ? join(prefix, "Library", "bin") : join(prefix, "bin"));
  } else if (onPath("rustup")) {
    run("rustup", "target", "add", WASM_TARGET);
  } else {
    stop(`Install Rust with rustup, or add the ${WASM_TARGET} target to the Rust you have.`);
  }
}

export function ensureRustLinters() {
  const missing = ["fmt", "clippy"].some((tool) => spawnSync("cargo", [tool, "--version"]).status !== 0);
  if (missing) run("rustup", "component", "add", "rustfmt", "clippy");
}

/** Leaves the browser in CHROME_PATH, or that unset if Playwright's own is to be used. */
export function ensureBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) stop(`CHROME_PATH names ${chosen}, which does not exist.`);
  const find = () => ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
  if (!chosen && !find() && process.getuid?.() === 0 && onPath("apt-get")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-noto-cjk");
  }
  const browser = chosen || find();
  if (browser) process.env.CHROME_PATH = browser;
  else run("playwright", "install", "chromium");
}
