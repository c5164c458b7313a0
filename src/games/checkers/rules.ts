import {
  bottomLeft,
  type Cell,
  cellsHolding,
  EMPTY,
  hashOf,
  type Move,
  type Outcome,
  type Position,
  symbolAt,
  withSymbol,
} from "../../kit/index.js";
import { directionOf, IDLE_LIMIT, jumpsOf, listMoves, MOST_MOVES, originOf, SQUARES } from "./search/bits.js";

export type Side = "black" | "white";

export const SIZE = 8;
export const NAMING = bottomLeft(SIZE);
export const MEN = { black: "x", white: "o" } as const;
export const KINGS = { black: "X", white: "O" } as const;
/** Where a side's men are crowned, counted from the top. */
export const FAR_ROWS = { black: SIZE - 1, white: 0 } as const;

const listed = new Int32Array(MOST_MOVES);

export function otherSide(side: Side): Side {
  return side === "black" ? "white" : "black";
}

export function ownerAt(rows: readonly string[], cell: Cell): Side | undefined {
  const symbol = symbolAt(rows, cell)?.toLowerCase();
  return symbol === MEN.black ? "black" : symbol === MEN.white ? "white" : undefined;
}

export function piecesOf(rows: readonly string[], side: Side): Cell[] {
  return [...cellsHolding(rows, MEN[side]), ...cellsHolding(rows, KINGS[side])];
}

/** The dark cells in reading order, from 0. The standard numbers are these plus one. */
export function cellOfSquare(square: number): Cell {
  const row = square >> 2;
  return { row, column: 2 * (square & 3) + 1 - (row & 1) };
}

function cellSeenBy(side: Side, square: number): Cell {
  return cellOfSquare(side === "black" ? square : SQUARES - 1 - square);
}

/** The sets of search/bits.ts. */
export function bitsOf({ rows, turn }: Position<Side>): [own: number, foe: number, kings: number] {
  let [own, foe, kings] = [0, 0, 0];
  for (let square = 0; square < SQUARES; square++) {
    const symbol = symbolAt(rows, cellSeenBy(turn, square));
    if (symbol === EMPTY) continue;
    if (symbol === MEN[turn] || symbol === KINGS[turn]) own |= 1 << square;
    else foe |= 1 << square;
    if (symbol === KINGS.black || symbol === KINGS.white) kings |= 1 << square;
  }
  return [own, foe, kings];
}

/** As the search makes it, so that it knows the positions in a match's history. */
export function positionKey(position: Position<Side>): number {
  return hashOf(...bitsOf(position), 0, position.turn === "black" ? 0 : 1);
}

/** The text of a move of search/bits.ts. */
export function moveText(turn: Side, move: number): Move {
  const jumps = jumpsOf(move);
  const reach = (jumps > 0 ? 2 : 1) * (turn === "black" ? 1 : -1);
  let { row, column } = cellSeenBy(turn, originOf(move));
  let text = NAMING.name({ row, column });
  for (let leg = 0; leg < Math.max(1, jumps); leg++) {
    const direction = directionOf(move, leg);
    row += direction < 2 ? reach : -reach;
    column += direction & 1 ? reach : -reach;
    text += `-${NAMING.name({ row, column })}`;
  }
  return text;
}

export function cellsOf(move: Move): [Cell, ...Cell[]] {
  return move.split("-").map(NAMING.cell) as [Cell, ...Cell[]];
}

/** The cells that a move jumps over. */
export function takenBy(move: Move): Cell[] {
  const cells = cellsOf(move);
  return cells.slice(1).flatMap((to, leg) => {
    const from = cells[leg] as Cell;
    const over = { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
    return Number.isInteger(over.row) ? [over] : [];
  });
}

export function isCapture(move: Move): boolean {
  return takenBy(move).length > 0;
}

export function moves(position: Position<Side>): Move[] {
  const count = listMoves(...bitsOf(position), listed, 0);
  return Array.from(listed.subarray(0, count), (move) => moveText(position.turn, move)).sort();
}

export function play({ rows, turn }: Position<Side>, move: Move): Position<Side> {
  const cells = cellsOf(move);
  const [from] = cells;
  const to = cells.at(-1) as Cell;
  const isKing = symbolAt(rows, from) === KINGS[turn] || to.row === FAR_ROWS[turn];
  const cleared = [from, ...takenBy(move)].reduce((left, cell) => withSymbol(left, cell, EMPTY), rows);
  return { rows: withSymbol(cleared, to, isKing ? KINGS[turn] : MEN[turn]), turn: otherSide(turn) };
}

export function isIrreversible({ rows, turn }: Position<Side>, move: Move): boolean {
  return symbolAt(rows, cellsOf(move)[0]) === MEN[turn] || isCapture(move);
}

/** The moves of both sides since the last capture or move of a man, where the history starts again. */
export function idleMoves({ history }: Position): number {
  return history ? history.seen.length - 1 : 0;
}

export function outcome(position: Position<Side>): Outcome<Side> | undefined {
  const [own, foe, kings] = bitsOf(position);
  if (listMoves(own, foe, kings, listed, 0) === 0) {
    return { winner: otherSide(position.turn), reason: own === 0 ? "all-captured" : "blocked" };
  }
  return idleMoves(position) >= IDLE_LIMIT ? { winner: null, reason: "no-progress" } : undefined;
}
