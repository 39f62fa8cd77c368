// Runs inside QuickJS. As much of Node as a solution uses, as globals.

/**
 * @typedef {(...args: any[]) => unknown} Callback
 * @param {{ input: string, bytes: ArrayBuffer, write(text: string): void, opened(file: string): void, exit(code: number): void }} host
 * @param {boolean} isMain
 * @param {new (bytes: ArrayBuffer) => Uint8Array} Buffer
 * @returns {() => boolean} Runs the next callback that is due, and says whether there was one.
 */
export default function (host, isMain, Buffer) {
  const [input, bytes] = [host.input, new Buffer(host.bytes)];
  /** @type {Callback[]} */
  const due = [];
  const later = (/** @type {Callback} */ callback) => due.push(callback);
  const ignore = () => {};

  /** @param {any} value @returns {string} */
  function shown(value, depth = 0) {
    if (typeof value === "string") return depth ? `'${value}'` : value;
    if (typeof value === "bigint") return `${value}n`;
    if (Object.is(value, -0)) return "-0";
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 2) return "[…]";
    const inner = (/** @type {unknown} */ part) => shown(part, depth + 1);
    if (Symbol.iterator in value) return `[ ${Array.from(value, inner).join(", ")} ]`;
    const pairs = Object.entries(value).map(([key, part]) => `${key}: ${inner(part)}`);
    return `{ ${pairs.join(", ")} }`;
  }

  /** @param {...unknown} values */
  function log(...values) {
    const [first, ...rest] = values;
    const fill = (/** @type {string} */ mark) => (rest.length ? shown(rest.shift()) : mark);
    const head = typeof first === "string" ? [first.replace(/%[dis]/g, fill)] : values.slice(0, 1);
    host.write(`${[...head, ...rest].map((value) => shown(value)).join(" ")}\n`);
  }

  /** Hands out `items` as `event`s once someone listens, or to `for await`, and then `ending`. */
  function stream(/** @type {unknown[]} */ items, /** @type {string} */ event, /** @type {string} */ ending) {
    /** @type {Record<string, Callback[]>} */
    const listeners = {};
    let [at, isFlowing, isOver] = [0, false, false];
    const emit = (/** @type {string} */ name, /** @type {unknown[]} */ ...args) => {
      for (const listener of [...(listeners[name] ?? [])]) listener.apply(self, args);
    };
    const flow = () => {
      if (at >= items.length) return self.close();
      later(flow);
      if (listeners[event]) return emit(event, items[at++]);
      emit("readable");
      at = items.length;
    };
    const self = {
      fd: 0,
      on(/** @type {string} */ name, /** @type {Callback} */ listener) {
        listeners[name] = [...(listeners[name] ?? []), listener];
        if ((name === event || name === "readable") && !isFlowing) isFlowing = later(flow) > 0;
        return self;
      },
      once(/** @type {string} */ name, /** @type {Callback} */ listener) {
        const single = (/** @type {unknown[]} */ ...args) => {
          listeners[name] = (listeners[name] ?? []).filter((other) => other !== single);
          listener(...args);
        };
        return self.on(name, single);
      },
      question(/** @type {string} */ prompt, /** @type {Callback} */ listener) {
        host.write(prompt);
        return listener ? later(() => listener(items[at++])) : Promise.resolve(items[at++]);
      },
      close() {
        if (isOver) return;
        isOver = true;
        emit(ending);
      },
      resume: () => self,
      pause: () => self,
      read: () => items[at++] ?? null,
      setEncoding() {
        items = items.map(String);
        return self;
      },
      async *[Symbol.asyncIterator]() {
        while (at < items.length) yield items[at++];
        self.close();
      },
    };
    return self;
  }

  /** @param {unknown} file @param {any} [options] */
  function read(file, options) {
    if (file !== 0 && file !== "/dev/stdin") host.opened(String(file));
    return typeof options === "string" || options?.encoding ? input : bytes;
  }

  let position = 0;
  /** @param {unknown} _ @param {Uint8Array} into */
  function readSync(_, into, offset = 0, length = into.length - offset) {
    const part = bytes.subarray(position, position + length);
    into.set(part, offset);
    position += part.length;
    return part.length;
  }

  /** @param {unknown} value @returns {unknown} */
  function copy(value) {
    return Array.isArray(value) ? value.map(copy) : typeof value === "object" && value ? { ...value } : value;
  }

  const stdout = { write: (/** @type {unknown} */ text) => host.write(String(text)) };
  const process = {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    stdin: stream([bytes], "data", "end"),
    stdout,
    stderr: { write: ignore },
    exit: (code = 0) => host.exit(code),
    nextTick: later,
    cwd: () => "/",
    on: ignore,
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    memoryUsage: () => ({ rss: 0, heapUsed: 0 }),
  };
  const readline = { createInterface: () => stream(input.trimEnd().split("\n"), "line", "close") };
  const join = (/** @type {string[]} */ ...parts) => parts.join("/").replace(/^(\.\/)+/, "");
  const promises = { readFile: async (/** @type {[unknown]} */ ...args) => read(...args) };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: {
      readFileSync: read,
      readFile: (/** @type {any[]} */ ...args) => later(() => args.at(-1)(null, read(args[0], args[1]))),
      createReadStream: (/** @type {[unknown]} */ ...args) => stream([read(...args)], "data", "end"),
      openSync: (/** @type {unknown} */ file) => read(file) && 0,
      readSync,
      closeSync: ignore,
      existsSync: (/** @type {unknown} */ file) => file === "/dev/stdin",
      writeSync: (/** @type {unknown} */ _, /** @type {unknown} */ text) => stdout.write(text),
      promises,
    },
    "fs/promises": promises,
    os: { EOL: "\n", platform: () => "linux" },
    path: { join, resolve: join, dirname: () => "." },
    process,
    readline,
    "readline/promises": readline,
  };
  const module = { exports: {} };
  function require(/** @type {string} */ name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  }
  const quiet = Object.fromEntries(["error", "warn", "time", "timeEnd", "assert"].map((name) => [name, ignore]));
  Object.assign(globalThis, {
    require: Object.assign(require, { main: isMain ? module : undefined }),
    module,
    exports: module.exports,
    process,
    Buffer,
    console: { log, info: log, debug: log, dir: log, table: log, ...quiet },
    global: globalThis,
    __dirname: ".",
    __filename: "main.js",
    setTimeout: later,
    setImmediate: later,
    performance: { now: Date.now },
    structuredClone: copy,
  });
  return () => {
    const next = due.shift();
    next?.();
    return next !== undefined;
  };
}
