import { cellsOfMove, namesHolding } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { gridDiagram } from "../../kit/diagram.js";
import type { View } from "../../kit/view.js";
import { catIn, isShort, MOUSE, OFF_BOARD } from "./board.js";
import { controls } from "./controls.js";
import { movesOnBoard } from "./moves.js";
import { picture } from "./picture.js";
import {
  type CatAndMicePosition,
  MICE_TO_FEED,
  miceFed,
  miceLeft,
  outcome,
  TOO_FEW_MICE,
} from "./position.js";
import { capturesOf } from "./rules.js";

/** The cat's longest chains come first, and the mice's steps that end nearest the cat. */
function byInterest(position: CatAndMicePosition): Move[] {
  const cat = catIn(position.rows);
  const distance = (move: Move): number => {
    const { row, column } = cellsOfMove(move).at(-1) ?? cat;
    return Math.hypot(row - cat.row, column - cat.column);
  };
  return movesOnBoard(position)
    .map((move) => ({ move, rank: position.turn === "cat" ? -capturesOf(move) : distance(move) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ move }) => move);
}

export const view: Partial<View<CatAndMicePosition>> = {
  picture,
  diagram: (position) => gridDiagram(position).replaceAll(OFF_BOARD, " ").replace(/ +$/gm, ""),
  describe: ({ rows }, words) =>
    words.say(isShort(rows) ? "short-board" : "board", {
      cat: catIn(rows).name,
      cells: namesHolding(rows, MOUSE),
    }),
  controls,
  suggestions: (position, words) =>
    byInterest(position).map((move) => {
      const mice = capturesOf(move);
      return { move, label: mice > 0 ? words.say("capture", { move, amount: mice }) : move };
    }),
  notices(position, words) {
    const { rows } = position;
    const left = miceLeft(rows);
    const needed = Math.max(0, left - TOO_FEW_MICE);
    if (!isShort(rows)) return [words.say("mice-left", { left, needed })];
    return outcome(position)
      ? []
      : [words.say("short-race", { needed, hungry: MICE_TO_FEED - miceFed(rows) })];
  },
};
