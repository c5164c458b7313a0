import {
  type Control,
  type Controls,
  namesHolding,
  type Position,
  routeControls,
  type Selection,
  sideWords,
  type Words,
  wrapButtons,
} from "../../kit/index.js";
import { shown } from "./notation.js";
import { idleMoves, isCapture, KINGS, MEN, moves, NAMING, piecesOf, type Side } from "./rules.js";
import { IDLE_LIMIT } from "./search/bits.js";

/** Three rows of buttons. With more moves than this, the piece is chosen first. */
const MOST_BUTTONS = 15;
/** The draw for want of progress is announced this many moves of each side ahead. */
const WARNING = 15;
const SIDES = ["black", "white"] as const;

export function controls(position: Position<Side>, words: Words, selection?: Selection): Controls {
  // From left to right as the mover sees the board.
  const legal = position.turn === "black" ? moves(position).reverse() : moves(position);
  if (legal.length > MOST_BUTTONS) {
    return routeControls(position, legal, words, selection, { naming: NAMING, moveLabel: shown });
  }
  const buttons = legal.map(
    (move): Control => ({
      kind: "move",
      move,
      label: shown(move),
      ...(isCapture(move) && { tone: "green" }),
    }),
  );
  return { rows: wrapButtons(buttons), offered: [...new Set(legal.map((move) => move.slice(0, 2)))] };
}

export function describe({ rows }: Position, words: Words): string {
  const sides = SIDES.map((side) =>
    words.say("pieces-of", {
      name: sideWords(words, side).name,
      men: namesHolding(rows, MEN[side], NAMING),
      kings: namesHolding(rows, KINGS[side], NAMING),
    }),
  );
  return [words.say("board"), ...sides].join(" ");
}

export function notices(position: Position<Side>, words: Words): string[] {
  const [black, white] = SIDES.map((side) => piecesOf(position.rows, side).length);
  const left = Math.ceil((IDLE_LIMIT - idleMoves(position)) / 2);
  const lines = [words.say("score", { black, white })];
  if (left === 0) return lines;
  if (moves(position).some(isCapture)) lines.push(words.say("capture-due", { side: position.turn }));
  else if (left <= WARNING) lines.push(words.say("draw-in", { left }));
  return lines;
}
