import { cellsOfMove, EMPTY, withSymbol } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { boardOf, CAT, MOUSE, type Point } from "./board.js";
import { tracePath } from "./moves.js";
import { type CatAndMicePosition, opponentOf } from "./position.js";

/** A position can hold thousands of chains, so a move is traced and not looked for among them. */
export function isLegal(position: CatAndMicePosition, move: Move): boolean {
  const { named } = boardOf(position.rows);
  const points = move.split("-").map((name) => named.get(name));
  if (!points.every((point) => point !== undefined)) return false;
  return tracePath(position, points[0] as Point, points.slice(1)).ok;
}

export function play(position: CatAndMicePosition, move: Move): CatAndMicePosition {
  let { rows } = position;
  const end = cellsOfMove(move).reduce((from, to) => {
    const between = { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
    rows = withSymbol(rows, from, EMPTY);
    if (Number.isInteger(between.row) && Number.isInteger(between.column))
      rows = withSymbol(rows, between, EMPTY);
    return to;
  });
  return {
    rows: withSymbol(rows, end, position.turn === "cat" ? CAT : MOUSE),
    turn: opponentOf(position.turn),
  };
}

/** How many mice a legal move captures. */
export function capturesOf(move: Move): number {
  const apart = (at: number): number => Math.abs(move.charCodeAt(at) - move.charCodeAt(at + 3));
  return Math.max(apart(0), apart(1)) > 1 ? (move.length - 2) / 3 : 0;
}
