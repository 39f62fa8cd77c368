import type { Cell, Reading, Value } from "../../engine";
import { modulusName, grouped as n } from "../numbers";
import { at, capital, count, judgeName, list } from "./grammar";
import { calls, learn, walk } from "./methods";
import { breach, cause } from "./refusals";

function readBoard({ input, obstacles }: Reading, form: Exclude<Reading["form"], "plain" | "free">): string {
  const size = `${count(input.cols, "column")}, ${count(input.rows, "row")}`;
  const how = {
    coordinates: obstacles ? `${count(obstacles, "puddle")} as [column, row]` : "no puddles",
    open: "m as the rows, as LeetCode has it",
    list: "each inner list as a row",
    sized: "the first line as the size",
    unsized: "every line as a row, with no size line",
    oneLine: "the size, then all the rows on one line",
  }[form];
  const isPuddleGrid = input.judgesModulus !== undefined && form !== "coordinates";
  const puddles = isPuddleGrid ? `; ${count(obstacles, "puddle")}; modulus ${input.modulus ? "on" : "off"}` : "";
  return `Read as ${size}; ${how}${puddles}.`;
}

export const en = {
  code: "en",
  title: "Puddlejump: watch dynamic programming fill its table",
  tagline: "dynamic programming, step by step",
  places: { learn: "Learn", debug: "My code", teach: "Teach" },
  judge: "Whose rules apply",
  judgeName,
  cause,
  breach,
  problem: "Problem",
  other: "Any program",
  table: "Table",
  close: "Close",
  inRound: "Finish or stop the round first.",
  stopRound: "Leave the round",
  workItOut: "Work it out with me",
  tryIt: "Fill it in yourself",
  newRelease: "A new release is ready.",
  at: (cell: Cell, layer?: string): string => at(cell) + (layer ? ` (${layer})` : ""),
  place: (cell: Cell): string => capital(at(cell)),
  cellLabel(place: string, about: string, layers: string[] | undefined, value: string): string {
    const counts = value
      .replaceAll("?", "blank")
      .split(",")
      .map((digits, layer) => `${layers?.[layer] ?? "value"} ${digits || "not filled"}`);
    return [capital(place), about, value ? counts.join(", ") : "not filled"].filter(Boolean).join(", ");
  },
  commands: {
    play: "Play or pause",
    forward: "Step forward",
    back: "Step back",
    nextCell: "Next cell",
    start: "Go to the start",
    end: "Go to the end",
    undo: "Undo",
    redo: "Redo",
    switchTool: "Switch Edit on or off",
    random: "Random",
    clear: "Clear",
    hideAnswer: "Hide or show the answer",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit the table",
    follow: "Follow the step",
    help: "Help",
  },
  player: {
    play: "Play",
    pause: "Pause",
    timeline: "Timeline",
    position: (done: number, steps: number): string => `Step ${n(done)} of ${n(steps)}`,
    finished: (answer: string | undefined): string => `Finished.${answer ? ` The answer is ${answer}.` : ""}`,
    speed: "Speed",
    allIn: "The whole table in",
    seconds: (seconds: number): string => `${seconds} s`,
    empty: "Nothing is worked out yet. Press Play, or step forward.",
  },
  tools: {
    input: "Input",
    editRule: "Edit the recurrence",
    counting: "Count from",
    examples: "Examples",
    sample: (number: number | undefined): string => `The judge's sample${number ? ` ${number}` : ""}`,
    label: (text: string): string => `Change ${text}`,
    rows: "Rows",
    cols: "Columns",
    side: "Side",
    fewer: (what: string): string => `${what}: one fewer`,
    more: (what: string): string => `${what}: one more`,
    edit: "Edit",
    selectHint: {
      mouse: "Click a cell to see where its number comes from.",
      touch: "Tap a cell to see where its number comes from.",
    },
    routesHint: { mouse: "Click a cell to see its routes.", touch: "Tap a cell to see its routes." },
    solutionHint: { mouse: "Click a cell to trace its number back.", touch: "Tap a cell to trace its number back." },
    pad: "Digits",
    erase: "Erase a digit",
    scale: ["small", "large"],
  },
  answer: {
    word: "answer",
    remainder: (modulus: number | undefined): string => `mod ${modulusName(modulus)}`,
    hide: "Hide answer",
    show: "Show answer",
    whole: "In full",
    exact: "Exact count",
    noExact: "This is a remainder. Exact counts are shown only for smaller inputs.",
    wouldTell: "This tab would give the hidden answer away.",
    traceBack: "Trace it back through the table",
    why: "Find out why",
    modulus: (modulus: number): string => `Modulo ${n(modulus)}`,
    firstBite: "See where it first matters",
    agrees: (expected: string): string => `Agrees with the expected answer, ${n(expected)}.`,
    agreesExactly: (expected: string): string =>
      `The expected answer, ${n(expected)}, is the count before the modulus.`,
    differs: (expected: string): string => `Differs from the expected answer, ${n(expected)}.`,
  },
  cell: {
    unfilled: "Not filled yet",
    from: "Where it comes from",
    later: "Still to come",
    unreached: "No route reaches this cell, so no step writes it.",
    unneeded: "The answer does not need this cell, so no step writes it.",
    missing: "No cell",
    remainder: (kept: Value): string => `The table keeps its remainder, ${n(kept)}.`,
    moreTerms: (terms: number): string => `(${count(terms, "other")})`,
    goTo: (step: number): string => `Step ${n(step)}`,
    goToLabel: (step: number): string => `Go to step ${n(step)}`,
  },
  large: {
    solving: "Filling the table…",
    noReplay: (entries: number, most: number): string =>
      `This table has ${n(entries)} cells, and steps are kept for at most ${n(most)}. The answer is exact: it was worked out two rows at a time.`,
    scattered: "Its entries lie too far apart to be drawn as a table. The answer is exact.",
    smaller: "Replay a smaller part",
  },
  tabs: {
    learn: "Code",
    why: "Why a table?",
    routes: "Routes",
    solution: "Solutions",
    practice: "Practice",
    debug: "My code",
    teach: "Teach",
  },
  learn,
  walk,
  calls,
  solution: {
    intro: "Select a cell to see the solution behind its number.",
    empty: "(nothing)",
    more: (lines: number): string => `And ${n(lines)} more.`,
    how: "How it is traced back",
    none: "There is none.",
    notKept: "This table is too large to keep, so there is nothing to trace back through.",
    cutShort: (parts: number): string => `Only its last ${n(parts)} steps are shown.`,
    previous: "Previous solution",
    next: "Next solution",
    position: (place: number, all: number, mayHaveMore: boolean, areTies: boolean): string =>
      `${n(place)} of ${mayHaveMore ? "at least " : ""}${n(all)}${areTies ? " that tie" : ""}`,
  },
  paste: {
    button: "Paste input",
    text: "Input, as you copied it",
    hint: "You can also paste anywhere on the page, or drop a file on it.",
    code: "This is a Puddlejump link or code.",
    bulk: (characters: number): string => `${n(characters)} characters; only the first lines are shown.`,
    empty: "Clear the text",
    file: "Open a file",
    load: "Load the input",
    drop: "Drop the file to load its input",
    readBoard,
    readAs: (size: string): string => `Read as ${size}.`,
    stopAndLoad: "Stop the round and load it",
    expected: (answer: string): string => `Expected answer: ${n(answer)}.`,
    several: ({ others, leftOut }: Reading): string =>
      [
        others.length && `The text has ${others.length + 1} inputs.`,
        leftOut && `${count(leftOut, "later part")} could not be loaded.`,
      ]
        .filter(Boolean)
        .join(" "),
    judgedBy: (judge: string): string => `The rules are those of ${judge}.`,
    fits: (names: string[]): string => `The text fits ${list(names)}.`,
    likelier: (names: string[]): string => `It looks more like an input of ${names.join(" or ")}.`,
    openIn: (name: string): string => `Open in ${name}`,
    mend: "Edit the text",
    notText: (name: string): string =>
      `“${name}” is not a text file. Save it as text or CSV, or copy its cells and paste them.`,
  },
  share: {
    menu: "Share",
    link: "Copy a link to this step",
    code: "Copy a code for this step",
    more: {
      link: "Link, QR code and embed",
      picture: "Picture or GIF",
      lesson: "Make a lesson",
      worksheet: "Print a worksheet",
    },
    codeCopied: "Code copied. It opens when pasted into Puddlejump.",
    copyInput: "Copy as judge input",
    table: "Copy the finished table as text",
    markdown: "Copy the finished table as Markdown",
    saveFile: "Save as a file",
    saveInput: "Save the input as a file",
    linkCopied: "Link copied.",
    boardCopied: "Input copied.",
    textCopied: "Text copied.",
    tableCopied: "Table copied.",
    saving: (name: string): string => `Saving ${name}.`,
    useBrowser: "If no file arrives, as can happen inside a chat app, open this page in your usual browser.",
    sendFile: "Share the file",
    copyInstead: "Copy the text",
    noClipboard: "The browser did not allow copying.",
  },
  link: {
    refused: "This link could not be opened.",
    tooLarge: "This input is too large for a link. Share it as a file.",
    kept: "This input is too large for a link. It is kept in this browser; share it as a file.",
    notKept: "This input is too large for a link, and the browser would not store it. Save it to keep it.",
    keptElsewhere:
      "This link's input was too large to fit in it, and this browser does not hold it. Ask for the input as a file, and drop that here.",
  },
  help: {
    anywhere: "Keys",
    onBoard: "Single letters work once you have clicked or tabbed to the table.",
    cellTitle: "On a selected cell",
    cell: {
      move: "Move the selection",
      toggle: "Add or remove a puddle or wall, or edit its number",
      type: "Type its number",
      leave: "Deselect; with nothing selected, leave Present",
    },
    gestureTitle: "Large tables",
    gestures:
      "Zoom with the wheel or a pinch. Move with two fingers, by dragging while Edit is off, or with a right-drag or Shift-drag.",
  },
  failure: {
    missing: "Puddlejump needs WebAssembly, which this browser lacks or has switched off.",
    failed: (reason: string): string => `The WebAssembly engine failed (${reason}).`,
    safe: "Your input is safe in this page's link.",
    notLoaded:
      "That part of the page could not be loaded: a new release has replaced it, or the connection is down. Reload to go on; your work is kept.",
    reload: "Reload",
  },
};
