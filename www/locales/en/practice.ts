import type { Exercise, Reason } from "../../engine";
import type { Asked } from "../problem";
import { capital, count } from "./grammar";

const KINDS = { predict: "Predict", fill: "Fill in" };

/** Where an entry stands for routes. */
function routeReason(reason: Reason, { place }: Asked, obstacle: string): string | undefined {
  switch (reason.kind) {
    case "ahead":
      return `Routes never go up or left, so none comes here from ${place(reason.cell)}.`;
    case "noMove":
      return `${capital(place(reason.cell))} does not count: no single move leads here from there.`;
    case "addedStranger":
      return `Did you add ${place(reason.cell)}? No move from there ends like this.`;
    case "blocked":
      return `This move needs ${place(reason.by)} to be free, and there is a ${obstacle} on it.`;
    case "throughObstacle":
      return `You added the ${obstacle}'s neighbour, but nothing gets through the ${obstacle} on ${place(reason.obstacle)}.`;
    case "cutOff":
      return "Look at the cells that lead here: does any route reach them?";
    case "leftOut":
      return `You left out the routes that come from ${place(reason.from)}.`;
    case "multiplied":
      return "You multiplied. A route comes from one of those cells or another, so they add.";
    case "plusOne":
      return "One too many. A move makes routes longer, but it makes no new ones.";
    case "addedInput":
      return "You added this cell's own digit. It only says where routes go next.";
    case "summed":
      return "You added the neighbours. A route comes from only one, so take the best.";
    default:
      return undefined;
  }
}

function reason(reason: Reason, { place }: Asked): string {
  switch (reason.kind) {
    case "itself":
      return "That is the cell being asked about. Pick the cells that lead into it.";
    case "ahead":
      return `${capital(place(reason.cell))} is filled later, so this cell cannot depend on it.`;
    case "noMove":
      return `${capital(place(reason.cell))} does not count: the rule for this cell does not read it.`;
    case "missing":
      return `It also depends on ${count(reason.count, "other cell")}.`;
    case "usedInputs":
      return "You used the small input numbers. Use the table's large ones.";
    case "forgotInput":
      return "That is the best so far. This cell's own number is still to be added.";
    case "loser":
      return `That comes by way of ${place(reason.from)}, but another choice is better.`;
    case "summed":
      return "You added the choices. Only one of them is taken, so take the best.";
    case "tooHigh":
      return "Too high. Only the cells that lead here count.";
    case "tooLow":
      return "Too low. Check every cell that leads here.";
    default:
      return "That is not what the rule gives. Check every cell that leads here.";
  }
}

export const practice = {
  intro: "Work the table out yourself. Each reply is checked at once, and a wrong one is explained.",
  kind: "Exercise",
  kinds: KINDS,
  how: {
    predict: "The table fills and stops. Pick the cells that the next one depends on, then give its value.",
    fill: "The table has blanks. Fill them in order, or pick any one.",
  },
  scoring: "A cell scores if you get it with no wrong reply and no “Show me”.",
  level: "Level",
  levels: ["1 Easy", "2 Medium", "3 Hard"],
  input: "Input",
  newBoard: "A new one",
  ownBoard: "This one",
  start: "Start",
  forClass: "For a class: start a round and copy its link. Everyone gets the same questions.",
  link: "Copy the exercise's link",
  stop: "Stop the round",
  nothingToAsk: "This input has too little to ask about. Try a new one.",
  name: (problem: string, { kind, level, seed }: Exercise): string =>
    `${problem}, ${KINDS[kind]}, level ${level}, #${seed}`,
  ask: {
    sources: (place: string): string => `Pick the cells that ${place} depends on.`,
    value: (place: string): string => `What goes in ${place}?`,
  },
  picked: "picked",
  asked: "being asked",
  check: "Check",
  hint: "Hint",
  giveUp: "Show me",
  next: "Next",
  finish: "See the result",
  feedback: {
    right: "Right.",
    rightSources: "Those are the cells. Now its value.",
    shown: "This is how it is worked out.",
    shownSources: "It depends on the ticked cells. Now its value.",
    sourceFirst: "That one depends on this blank, so fill this in first.",
    notANumber: "Type a whole number, such as 12.",
    nothingPicked: "Pick at least one cell in the table first.",
  },
  routeReason,
  reason,
  sourcesHint: (how: string, cells: number): string => `Hint: ${how} Pick ${count(cells, "cell")}.`,
  valueHint: "Hint: follow the arrows.",
  blockedHint: "Hint: look at the cell outlined in red.",
  outcomes: { open: "", right: "Right", missed: "Missed" },
  summary: (score: number, of: number, hints: number): string =>
    `${score} of ${of} right first time, with ${hints ? count(hints, "hint") : "no hints"}.`,
  result: (score: number, of: number, hints: number): string => `score ${score}/${of} · hints used ${hints}`,
  copy: "Copy the line",
  copied: "Result copied.",
  again: "Another round",
  done: "Done",
};
