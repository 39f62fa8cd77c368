import type { Board, Exercise, Problem, State } from "../../engine";
import { inputAt } from "../../state/editing";
import type { Reason } from "../../studyEngine";
import type { Words } from "..";
import { at, capital, count } from "./grammar";

export interface Asked {
  board: Board;
  asked: State;
  words: Words;
}

const KINDS = { predict: "Predict", fill: "Fill in" };
const MOVES: Record<Problem, string> = {
  puddles: "A route moves only right or down.",
  jump: "Look left and up for cells whose digit is exactly their distance.",
  pipe: "The way the pipe lies tells you which push brought it here.",
  candy: "A move goes right, down or diagonally.",
};

function reason(reason: Reason, { board, asked, words }: Asked): string {
  const { input, layers } = words.problems[board.problem];
  const entry = ({ cell, layer }: State): string => words.at(cell, layers?.[layer]);
  const lie = ({ layer }: State): string => `${layer === 1 ? "an" : "a"} ${layers?.[layer]}`;
  switch (reason.kind) {
    case "itself":
      return "That is the cell being asked about. Pick the cells that lead into it.";
    case "ahead":
      return `Routes never go up or left, so none comes here from ${at(reason.cell)}.`;
    case "noMove":
      if (board.problem === "jump")
        return `${capital(at(reason.cell))} does not count: its ${input(inputAt(board, reason.cell))} does not land here.`;
      return `${capital(at(reason.cell))} does not count: no ${layers ? `push from there leaves the pipe ${layers[asked.layer]} here` : "single move leads here from there"}.`;
    case "addedStranger":
      return `Did you add ${at(reason.cell)}? No move from there ends like this.`;
    case "missing":
      return `It also depends on ${count(reason.count, "other cell")}.`;
    case "blocked":
      return `This move needs ${at(reason.by)} to be free, and there is a ${input(1)} on it.`;
    case "throughObstacle":
      return `You added the ${input(1)}'s neighbour, but nothing gets through the ${input(1)} on ${at(reason.obstacle)}.`;
    case "cutOff":
      return "Look at the cells that lead here: does any route reach them?";
    case "wrongLayer":
      return `${capital(lie(asked))} pipe cannot come from ${lie(reason.from)} one: that would turn it 90°.`;
    case "leftOut":
      return `You left out the routes that come from ${entry(reason.from)}.`;
    case "multiplied":
      return "You multiplied. A route comes from one of those cells or another, so they add.";
    case "plusOne":
      return "One too many. A move makes routes longer, but it makes no new ones.";
    case "addedInput":
      return "You added this cell's own digit. It only says where routes go next.";
    case "usedInputs":
      return "You used the small input numbers. Use the table's large ones.";
    case "forgotInput":
      return "That is the best so far. This cell's own candy is still to be added.";
    case "loser":
      return `That comes by way of ${entry(reason.from)}, but another neighbour has more.`;
    case "summed":
      return "You added the neighbours. A route comes from only one, so take the best.";
    case "tooHigh":
      return "Too high. Only the cells that lead here count.";
    case "tooLow":
      return "Too low. Check every cell that leads here.";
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
  board: "Board",
  newBoard: "A new one",
  ownBoard: "This one",
  start: "Start",
  forClass: "For a class: start a round and copy its link. Everyone gets the same questions.",
  link: "Copy the exercise's link",
  stop: "Stop the round",
  nothingToAsk: "This board has too few routes to ask about. Try a new one.",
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
    nothingPicked: "Pick at least one cell on the board first.",
  },
  reason,
  sourcesHint: (problem: Problem, cells: number): string => `Hint: ${MOVES[problem]} Pick ${count(cells, "cell")}.`,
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
