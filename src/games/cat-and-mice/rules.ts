import { cellsOfMove, EMPTY, withSymbol } from "../../engine/cells.js";
import type { Move, Rules } from "../../engine/game.js";
import { extendHistory } from "../../engine/history.js";
import { commonRules, illegalMove } from "../../engine/notation.js";
import { boardOf, CAT, CROSS, MOUSE, type Point, SQUARE } from "./board.js";
import { movesOnBoard, tracePath } from "./moves.js";
import {
  type CatAndMiceFault,
  type CatAndMiceOptions,
  parseMove,
  parseOptions,
  parsePosition,
  SIDES,
} from "./notation.js";
import { type CatAndMicePosition, keyOf, opponentOf, outcome, withoutPast } from "./position.js";

function setup(given: CatAndMiceOptions = {}): CatAndMicePosition {
  const options = parseOptions(given);
  if (!options.ok) throw new RangeError("short must be true or false.");
  return withoutPast({ rows: (options.value.short ? SQUARE : CROSS).opening, turn: "cat" });
}

function pointsOf(position: CatAndMicePosition, move: Move): Point[] {
  return move.split("-").map((name) => {
    const point = boardOf(position.rows).named.get(name);
    if (!point) throw illegalMove(position, move);
    return point;
  });
}

function play(position: CatAndMicePosition, move: Move): CatAndMicePosition {
  const [origin, ...stops] = pointsOf(position, move);
  const destination = stops.at(-1);
  if (!origin || !destination || outcome(position)) throw illegalMove(position, move);
  const captured = tracePath(position, origin, stops);
  if (!captured.ok) throw illegalMove(position, move);

  let rows = withSymbol(position.rows, origin, EMPTY);
  for (const mouse of captured.value) rows = withSymbol(rows, mouse, EMPTY);
  rows = withSymbol(rows, destination, position.turn === "cat" ? CAT : MOUSE);
  const turn = opponentOf(position.turn);
  return {
    rows,
    turn,
    history: extendHistory(position.history, keyOf({ rows, turn }), captured.value.length > 0),
  };
}

export const rules: Rules<CatAndMicePosition, CatAndMiceOptions, CatAndMiceFault> = {
  ...commonRules,
  sides: SIDES,
  hasDraws: true,
  options: [{ name: "short", key: "short", kind: "boolean", shapesBoard: true, recommended: true }],
  parseOptions,
  isStandard: () => true,
  // Both games: docs/cat-and-mice.md says how that is known.
  favours: () => "mice",
  setup,
  moves: (position) => (outcome(position) ? [] : movesOnBoard(position)),
  play,
  outcome,
  parseMove,
  parsePosition,
};

/** How many mice a legal move captures. */
export function capturesOf(move: Move): number {
  const [from, to, ...further] = cellsOfMove(move);
  const isJump = from && to && Math.max(Math.abs(from.row - to.row), Math.abs(from.column - to.column)) > 1;
  return isJump ? 1 + further.length : 0;
}
