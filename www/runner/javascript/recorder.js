// Runs inside QuickJS. Notes reads and writes, in the log that `src/debug/recording/log.rs` describes.

/** @typedef {Record<string, () => unknown>} Variables */
/** @typedef {(number | string)[]} Where The line, and for a write the variables. */

/** @param {number} reach @param {() => void} overdue */
export default function (reach, overdue) {
  const LONGEST_VALUE = 300;
  /** On a slow device it stops sooner, so that the log arrives before the run's time is up. */
  const deadline = Date.now() + 6000;
  let maxLines = 100_000;
  const LONGEST_VARIABLE = 12;
  /** @type {string[]} */
  let lines = [];
  /** @type {Map<unknown, number>} */
  let seen = new Map();
  /** @type {Map<unknown, string>} */
  let homes = new Map();
  /** @type {Map<string, unknown>} */
  let named = new Map();
  /** For each list that is being built: where its next item's part of the log begins, and each item's reads. @type {{ mark: number, reads: string[][] }[]} */
  const unfinished = [];
  /** @type {{ list?: unknown, reads: string[][] }} */
  let finished = { reads: [] };

  const isFull = () => lines.length >= maxLines;
  const isContainer = (/** @type {unknown} */ value) => typeof value === "object" && value !== null;
  /** @type {(value: unknown) => boolean} */
  const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
  /** A large number is written with the digits that it holds, not those that it prints. @param {any} value */
  function plain(value) {
    const text = String(Number.isInteger(value) ? BigInt(value) : value).replace(/^@|\s+/g, " ");
    if (text.length <= LONGEST_VALUE) return text;
    const [, sign, first, next, rest = ""] = /^(-?)(\d)(\d\d)(\d+)$/.exec(text) ?? [];
    return first ? `≈${sign}${first}.${next}e${rest.length + 2}` : `${text.slice(0, LONGEST_VALUE)}…`;
  }

  /** @param {...unknown} fields */
  function note(...fields) {
    if (fields[0] === "loop" || fields[0] === "call") maxLines = Date.now() > deadline ? 0 : maxLines;
    if (!isFull()) lines.push(fields.join("\t"));
    else if (fields[0] === "loop" || fields[0] === "call") overdue();
  }

  /** @param {number} line @param {Variables} variables @returns {Where} */
  function whereOf(line, variables = {}) {
    const pairs = [];
    for (const [name, get] of Object.entries(variables)) {
      try {
        const value = get();
        const isScalar = ["number", "bigint", "string", "boolean"].includes(typeof value);
        if (isScalar && plain(value).length <= LONGEST_VARIABLE) pairs.push(`${name}=${plain(value)}`);
      } catch {
        // It is not in scope there, or not yet.
      }
    }
    return [line, pairs.join(" ")];
  }

  /** @param {any} container @param {boolean} isOutermost @returns {[unknown, unknown][]} */
  function entries(container, isOutermost) {
    if (container instanceof Map) return [...container];
    if (!isList(container)) return Object.entries(container);
    return Object.entries(container.slice(0, isOutermost && !isContainer(container[0]) ? reach ** 2 : reach));
  }

  /** In a list that has just been built, each entry follows the reads that made it. @param {unknown} container @param {Where} where */
  function see(container, word = "hold", where = [], isOutermost = false) {
    if (!seen.has(container)) {
      seen.set(container, seen.size);
      const reads = finished.list === container ? finished.reads : [];
      for (const [key, value] of entries(container, isOutermost || reads.length > 0)) {
        lines.push(...(reads[Number(key)] ?? []));
        access(word, container, key, value, where);
      }
    }
    return seen.get(container);
  }

  /** @template T @param {string} word @param {unknown} container @param {unknown} key @param {T} value @param {Where} where */
  function access(word, container, key, value, where) {
    const id = see(container);
    if (!isContainer(value)) {
      note(word, id, plain(key), plain(value), ...where);
      return value;
    }
    const [home, isFar] = [
      `${id}\t${plain(key)}`,
      isList(container) && Number(key) >= reach && finished.list !== value,
    ];
    if (homes.get(value) === home || (isFar && word !== "read")) return value;
    homes.set(value, home);
    const own = word === "read" ? "hold" : word;
    note(own, home, `@${see(value, own === "write" ? "make" : own, where)}`);
    return value;
  }

  /** @param {unknown} container @param {string | undefined} name @param {string} word @param {Where} where */
  function noteName(container, name, word, where) {
    const id = see(container, word, where, true);
    if (!name || named.get(name) === container) return;
    named.set(name, container);
    note("name", id, name);
  }

  /** @param {unknown} container @param {number} depth */
  function noteEnd(container, depth) {
    for (const [key, value] of entries(container, depth === 0)) {
      if (isFull() || (isContainer(value) && depth === 3)) return;
      note("end", see(container), plain(key), isContainer(value) ? `@${see(value)}` : plain(value));
      if (isContainer(value)) noteEnd(value, depth + 1);
    }
  }

  /** Stands in for a container for the length of one access. @param {any} container @param {Where} where */
  function watched(container, where) {
    const isEntry = (/** @type {string | symbol} */ key) =>
      typeof key === "string" && key !== (container instanceof Map ? "size" : "length");
    const mapMethods = container instanceof Map && {
      get: (/** @type {unknown} */ key) => access("read", container, key, container.get(key), where),
      set: (/** @type {unknown} */ key, /** @type {unknown} */ value) =>
        container.set(key, access("write", container, key, value, where)),
    };
    return new Proxy(container, {
      get(_, key) {
        const value = container[key];
        if (mapMethods && (key === "get" || key === "set")) return mapMethods[key];
        if (typeof value !== "function") return isEntry(key) ? access("read", container, key, value, where) : value;
        if (key === "fill") return (/** @type {unknown[]} */ ...args) => filled(container, args, where);
        // An array's methods go through this proxy; others need the real thing.
        return Array.isArray(container) ? value : value.bind(container);
      },
      set(_, key, value) {
        container[key] = value;
        if (isEntry(key)) access("write", container, key, container[key], where);
        return true;
      },
    });
  }

  /** Filling a new array only sets it up. @param {any} list @param {unknown[]} args @param {Where} where */
  function filled(list, args, where) {
    const word = 0 in list ? "write" : "hold";
    list.fill(...args);
    for (const [key, value] of entries(list, !homes.has(list))) access(word, list, key, value, where);
    return list;
  }

  /** Holds an item's reads back until it is stored. @param {unknown} value */
  function item(value) {
    const list = unfinished.at(-1);
    if (!list || isFull()) return value;
    const recent = lines.splice(list.mark);
    const isOwn = recent.includes("call") ? () => false : (/** @type {string} */ line) => line.startsWith("read");
    list.reads.push(recent.filter(isOwn));
    for (const line of recent) if (!isOwn(line)) lines.push(line);
    list.mark = lines.length;
    return value;
  }

  return {
    note,
    item,
    /** @param {unknown} container @param {number} line @param {string} [name] @param {Variables} [variables] */
    at(container, line, name, variables) {
      if (!isContainer(container) || isFull()) return container;
      noteName(container, name, "hold", []);
      return watched(container, variables ? whereOf(line, variables) : [line]);
    },
    /** @param {unknown} value @param {number} line @param {string} name @param {Variables} variables */
    assigned(value, line, name, variables) {
      if (isList(value) && !isFull()) noteName(value, name, "make", whereOf(line, variables));
      return value;
    },
    /** For a list that is read all at once. @param {any} value @param {number} line @param {number} most */
    whole(value, line, most) {
      const parts = seen.has(value) && !(value.length > most) ? entries(value, false) : [];
      if (parts.length <= most) for (const [key, part] of parts) access("read", value, key, part, [line]);
      return value;
    },
    beginList: () => unfinished.push({ mark: lines.length, reads: [] }),
    /** @param {(...args: unknown[]) => unknown} make */
    eachItem:
      (make) =>
      (/** @type {unknown[]} */ ...args) =>
        item(make(...args)),
    /** @param {unknown} _ @param {unknown} list */
    built(_, list) {
      finished = { list, reads: unfinished.pop()?.reads ?? [] };
      return list;
    },
    /** @param {unknown} [returned] */
    left(returned) {
      note("return");
      return returned;
    },
    restart() {
      [lines, seen, homes, named] = [[], new Map(), new Map(), new Map()];
    },
    log() {
      if (isFull()) return `${lines.join("\n")}\ncut`;
      for (const container of new Set(named.values())) if (!homes.has(container)) noteEnd(container, 0);
      return lines.join("\n");
    },
  };
}
