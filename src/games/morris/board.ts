import {
  cellName,
  cellNamed,
  cellsOfMove,
  EMPTY,
  namesHolding,
  symbolAt,
  withSymbol,
} from "../../engine/cells.js";
import type { Move, Position } from "../../engine/game.js";
import { LINES, linesOf } from "../../engine/three-in-a-row.js";
import { opponentOf, SIDES, type Side } from "../../kit/x-and-o.js";

/** The pieces and the side to move, without history or options. */
export type Board = Position<Side>;

export const PIECES_EACH = 3;
export const CENTRE = "b2";
/** One for each way to fill nine points, with either side to move. */
export const KEY_COUNT = 3 ** 9 * 2;

const SYMBOLS = [EMPTY, ...SIDES].join("");

const NEIGHBOURS = new Map<string, string[]>();
for (const line of LINES) {
  const names = line.map(cellName);
  names.forEach((name, place) => {
    const adjacent = names.filter((_, other) => Math.abs(other - place) === 1);
    NEIGHBOURS.set(name, [...(NEIGHBOURS.get(name) ?? []), ...adjacent].sort());
  });
}

export function neighboursOf(point: string): readonly string[] {
  return NEIGHBOURS.get(point) ?? [];
}

export function piecesInHand(rows: readonly string[], side: Side): number {
  return PIECES_EACH - namesHolding(rows, side).length;
}

export function isPlacing({ rows, turn }: Board): boolean {
  return piecesInHand(rows, turn) > 0;
}

/** X starts, and once all six pieces are down either side may be to move. */
export function hasPossibleCounts({ rows, turn }: Board): boolean {
  const x = piecesInHand(rows, "x");
  const o = piecesInHand(rows, "o");
  return (x === 0 && o === 0) || (x >= 0 && o - x === (turn === "x" ? 0 : 1));
}

export function hasLine(rows: readonly string[], side: Side): boolean {
  return linesOf(rows, side).length > 0;
}

/** What the side to move could do if the game were still open. */
export function placementsOrSlides(board: Board): Move[] {
  const { rows, turn } = board;
  if (isPlacing(board)) return namesHolding(rows, EMPTY);
  return namesHolding(rows, turn).flatMap((from) =>
    neighboursOf(from)
      .filter((to) => symbolAt(rows, cellNamed(to)) === EMPTY)
      .map((to) => `${from}-${to}`),
  );
}

export function boardAfter({ rows, turn }: Board, move: Move): Board {
  const after = cellsOfMove(move).reduce(
    (changed, cell, index, cells) => withSymbol(changed, cell, index === cells.length - 1 ? turn : EMPTY),
    rows,
  );
  return { rows: after, turn: opponentOf(turn) };
}

/** The points as digits in base three, then a bit for the side to move. */
export function keyOf({ rows, turn }: Board): number {
  let points = 0;
  for (const row of rows) for (const symbol of row) points = points * 3 + SYMBOLS.indexOf(symbol);
  return points * 2 + (turn === "x" ? 0 : 1);
}

export function boardOfKey(key: number): Board {
  const digits = (key >> 1).toString(3).padStart(9, "0");
  const points = Array.from(digits, (digit) => SYMBOLS[Number(digit)]).join("");
  return { rows: [points.slice(0, 3), points.slice(3, 6), points.slice(6)], turn: key % 2 === 0 ? "x" : "o" };
}
