// Runs inside the page, before it loads. `docs/performance.md` describes what is measured.

/** @typedef {{ problem: string, judge?: string, text: string }} Case */

export function installProbes() {
  const ACTIONS = 41;
  /** After this long, five actions are enough. */
  const LONG_MS = 3000;
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const instantiate = WebAssembly.instantiate;
  /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
  const noteMemory = async (bytes, imports) => {
    const made = await instantiate(bytes, imports);
    memory ??= /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
    return made;
  };
  Object.assign(WebAssembly, { instantiate: noteMemory });

  /** @param {string} selector @returns {any} */
  const find = (selector) => document.querySelector(selector);

  /** Resolves once the next frame has been laid out and painted. @returns {Promise<unknown>} */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(0));
    });

  /** @param {(index: number) => unknown} act @param {boolean} paints @param {() => unknown} [prepare] @returns {Promise<number>} */
  async function median(act, paints = true, prepare = undefined) {
    const times = [];
    const deadline = performance.now() + LONG_MS;
    for (let index = -5; index < ACTIONS && (index < 5 || performance.now() < deadline); index++) {
      if (prepare) await prepare();
      const began = performance.now();
      act(index + 5);
      if (paints) await painted();
      if (index >= 0) times.push(performance.now() - began);
    }
    return times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
  }

  /** Like `median`, but fails if an action leaves `watch` as it was. @param {(index: number) => void} act @param {() => unknown} watch */
  async function medianOfChanges(act, watch) {
    let last = {};
    return median((index) => {
      if (watch() === last) throw new Error(`action ${index - 1} changed nothing`);
      last = /** @type {{}} */ (watch());
      act(index);
    });
  }

  /** @param {string} key */
  const press = (key) => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const explanation = () => find("[data-testid=explanation]").textContent;

  const caption = () => find(".caption").textContent;

  /** @param {number} share */
  function seekTo(share) {
    const timeline = find("[data-testid=timeline]");
    timeline.value = Math.round(timeline.max * share);
    timeline.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {boolean} digits @returns {(index: number) => void} */
  function editor(digits) {
    find('[role=gridcell][data-row="2"][data-col="2"]').focus();
    return (index) => press(digits ? (index % 2 ? "Backspace" : "2") : "Enter");
  }

  /** Loads the files that the site is built from, with no page around them. @param {Case} pasted */
  async function engineAlone({ problem, judge, text }) {
    const address = "/generated/engine.js";
    const engine = await import(address);
    await engine.default({ module_or_path: await (await fetch("/generated/engine.wasm")).arrayBuffer() });
    const { problems, typed } = engine.catalogue();
    const { kind } = problems.find((/** @type {{ id: string }} */ { id }) => id === problem) ?? typed;
    for (const part of [kind, problem, "tools"]) {
      const response = await fetch(`/generated/parts/${part}.wasm`);
      if (response.ok) await engine.addPart(await response.arrayBuffer());
    }
    // The plan of a typed recurrence is kept, so each solve gets another text than the last.
    const texts = problem === typed.id ? [`${text}\n# 1`, `${text}\n# 2`] : [text];
    const inputs = texts.map((each) => engine.readText(problem, each, judge).input);
    let count = 0;
    return () => new engine.Replay(inputs[count++ % inputs.length], "table");
  }

  const probes = {
    painted,
    seekTo,
    memory: () => memory?.buffer.byteLength ?? Number.NaN,

    /** @param {string} text @param {() => void} [onReady] */
    async paste(text, onReady) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      onReady?.();
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      await painted();
      if (find("[role=alert]")) throw new Error(find("[role=alert]").textContent);
      return Number(find("[data-testid=timeline]").max);
    },

    /** @param {number} share */
    async step(share) {
      seekTo(share);
      await painted();
      return medianOfChanges(() => press("PageDown"), explanation);
    },

    /** @param {number} from @param {number} to */
    seek: (from, to) =>
      medianOfChanges((index) => seekTo(from + ((to - from) * (((index + 1) * 16) % 47)) / 47), caption),

    /** @param {boolean} digits */
    async edit(digits) {
      seekTo(1);
      const act = editor(digits);
      await painted();
      return medianOfChanges(act, () => document.activeElement?.getAttribute("aria-label"));
    },

    /** Each time from another method. @param {string} method */
    switchMethod(method) {
      const choose = (/** @type {string} */ id) => {
        const select = find(`[data-testid=cost-${id}]`).closest("select");
        select.value = id;
        select.dispatchEvent(new Event("change"));
        // It starts to play, which is not part of the switch.
        press("Home");
      };
      const chooseOther = () => {
        choose(method === "topDown" ? "table" : "topDown");
        return painted();
      };
      return median(() => choose(method), true, chooseOther);
    },

    async selectCells() {
      find("#tab-routes").click();
      while (!find("[data-testid=through]")) await new Promise((resolve) => setTimeout(resolve, 100));
      find("[role=gridcell]").focus();
      // From the goal, where routes are longest.
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "End", ctrlKey: true, bubbles: true }));
      await painted();
      return medianOfChanges((index) => press(index % 2 ? "ArrowUp" : "ArrowLeft"), explanation);
    },

    /** A number that nothing gives, so that every pair and triple is tried. */
    async diagnose() {
      const began = performance.now();
      find("#place-debug").click();
      while (!find("#my-answer")) await painted();
      const opening = performance.now() - began;
      const submit = (/** @type {number} */ index) => {
        find("#my-answer").value = String(777_000 + index);
        find("#my-answer").dispatchEvent(new Event("input"));
        find("#my-answer").form.requestSubmit();
      };
      const times = [];
      for (let index = 0; index < 11; index++) {
        const asked = performance.now();
        submit(index);
        do await painted();
        while (!find(".diagnosis .verdict"));
        times.push(performance.now() - asked);
      }
      const time = times.sort((a, b) => a - b)[5];
      return { opening, time };
    },

    hoverCells() {
      const { left, top } = find(".surface").getBoundingClientRect();
      const { x, y, k } = find(".surface").__zoom;
      const hover = (/** @type {number} */ index) => {
        const at = { clientX: left + x + (40.5 + index) * k, clientY: top + y + (45.5 + index) * k };
        find(".surface").dispatchEvent(new PointerEvent("pointermove", { ...at, pointerType: "mouse" }));
      };
      return medianOfChanges(hover, () => find("[data-testid=preview]").textContent);
    },

    /** @param {number} count */
    async editMany(count) {
      const act = editor(false);
      for (let index = 0; index < count; index++) {
        act(index);
        await painted();
      }
    },

    /** Turns the wheel a notch at a time until cells are drawn with digits; then follows the step again. */
    async zoomToDigits() {
      const surface = find(".surface");
      const { left, top, width, height } = surface.getBoundingClientRect();
      const fillText = CanvasRenderingContext2D.prototype.fillText;
      let texts = 0;
      /** @this {CanvasRenderingContext2D} @param {Parameters<typeof fillText>} args */
      CanvasRenderingContext2D.prototype.fillText = function (...args) {
        texts += Number(/\d/.test(args[0]));
        fillText.apply(this, args);
      };
      seekTo(1);
      for (let notch = 0; texts < 200; notch++) {
        if (notch > 400) throw new Error("digits never appeared");
        texts = 0;
        const at = { clientX: left + width / 2, clientY: top + height / 2 };
        surface.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: -8, bubbles: true, cancelable: true }));
        await painted();
      }
      CanvasRenderingContext2D.prototype.fillText = fillText;
    },

    async rewriteTable() {
      const table = document.body.appendChild(document.createElement("table"));
      const rows = Array.from({ length: 100 }, () => table.insertRow());
      const cells = rows.flatMap((row) => Array.from({ length: 100 }, () => row.insertCell()));
      return median((index) => {
        for (const [at, cell] of cells.entries()) cell.textContent = String(at + index);
      });
    },

    plainLoop() {
      /** A padded table, so that the loop has no edge cases. @param {number} side @param {Uint8Array} wet */
      function solve(side, wet) {
        const width = side + 1;
        const table = /** @type {any} */ (new Uint32Array(width * width));
        table[1] = 1;
        for (let row = 1; row <= side; row++) {
          for (let col = 1; col <= side; col++) {
            if (wet[(row - 1) * side + col - 1]) continue;
            const at = row * width + col;
            let ways = table[at - width] + table[at - 1];
            if (ways >= 1_000_000_007) ways -= 1_000_000_007;
            table[at] = ways;
          }
        }
        if (table.at(-1) !== 965601742) throw new Error("the plain loop is wrong");
      }
      const dry = new Uint8Array(1000 * 1000);
      return median(() => solve(1000, dry), false);
    },

    /** A small table takes less than the clock can tell, so each timing covers `repeats`. @param {Case} pasted */
    async record(pasted, repeats = 1) {
      const solve = await engineAlone(pasted);
      const solveAll = () => {
        for (let count = 0; count < repeats; count++) solve().free();
      };
      return (await median(solveAll, false)) / repeats;
    },

    /** @param {Case} pasted */
    async tableBytes(pasted) {
      const solve = await engineAlone(pasted);
      const before = probes.memory();
      solve();
      return probes.memory() - before;
    },

    /** @param {string} source Defines `plain`, which solves `data` and records nothing. @param {unknown} data */
    async ownLoop(source, data, repeats = 1) {
      const plain = new Function(`${source}; return plain`)();
      const solveAll = () => {
        for (let count = 0; count < repeats; count++) plain(data);
      };
      return { time: (await median(solveAll, false)) / repeats, answer: String(plain(data)) };
    },

    /** The longest that the page is busy at a stretch, from a paste until its table is shown. @param {string} text */
    async longestFreeze(text) {
      let [longest, last] = [0, performance.now()];
      const timer = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      });
      await probes.paste(text, () => {
        last = performance.now();
      });
      do await new Promise((resolve) => setTimeout(resolve, 500));
      while (find(".no-steps progress"));
      clearInterval(timer);
      return longest;
    },

    answer: () => find("[data-testid=answer]").dataset.value,
    steps: () => Number(find("[data-testid=timeline]").max),
  };
  Object.assign(globalThis, { probes });
  return probes;
}
