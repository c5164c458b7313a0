import {
  accept,
  type CommonFault,
  cellName,
  cellNamed,
  cellsHolding,
  EMPTY,
  type Move,
  type Outcome,
  type Position,
  type Result,
  readCell,
  refuse,
  symbolAt,
} from "../../kit/index.js";
import { CELLS, type Discs, discsIn, findFlips, findMoves, found, listCells, SIZE } from "./search/bits.js";

export type Side = "black" | "white";

export interface ReversiPosition extends Position<Side> {
  /** The other side had no move, so this one moves again. */
  readonly skipped?: true;
}

export type ReversiFault =
  | { readonly reason: "turns-nothing"; readonly cell: string; readonly moves: readonly Move[] }
  | { readonly reason: "empty-centre"; readonly cell: string }
  | { readonly reason: "wrong-turn"; readonly side: Side };

export const SYMBOLS = { black: "x", white: "o" } as const;
const CENTRE = ["d4", "e4", "d5", "e5"];
const listed = new Int32Array(CELLS);

export function otherSide(side: Side): Side {
  return side === "black" ? "white" : "black";
}

export function discsOf({ rows, turn }: Position<Side>): Discs {
  return discsIn(rows.join(""), SYMBOLS[turn], SYMBOLS[otherSide(turn)]);
}

export function moveOn(cell: number): Move {
  return cellName({ row: Math.floor(cell / SIZE), column: cell % SIZE });
}

export function cellOf(move: Move): number {
  const { row, column } = cellNamed(move);
  return row * SIZE + column;
}

function cellsFound(): number[] {
  return Array.from(listed.subarray(0, listCells(found.low, found.high, listed, 0)));
}

function canMove(position: Position<Side>): boolean {
  return findMoves(...discsOf(position)) > 0;
}

export function counts({ rows }: Position): Record<Side, number> {
  return { black: cellsHolding(rows, SYMBOLS.black).length, white: cellsHolding(rows, SYMBOLS.white).length };
}

/** By name, so that a button is easy to find. */
export function moves(position: Position<Side>): Move[] {
  findMoves(...discsOf(position));
  return cellsFound().map(moveOn).sort();
}

export function play(position: Position<Side>, move: Move): ReversiPosition {
  const { turn } = position;
  const cell = cellOf(move);
  const cells = [...position.rows.join("")];
  findFlips(cell, ...discsOf(position));
  for (const changed of [cell, ...cellsFound()]) cells[changed] = SYMBOLS[turn];
  const rows = position.rows.map((_, index) => cells.slice(index * SIZE, (index + 1) * SIZE).join(""));
  const next = { rows, turn: otherSide(turn) };
  return canMove(next) || !canMove({ rows, turn }) ? next : { rows, turn, skipped: true };
}

export function outcome(position: Position<Side>): Outcome<Side> | undefined {
  if (canMove(position) || canMove({ ...position, turn: otherSide(position.turn) })) return undefined;
  const { black, white } = counts(position);
  if (black === white) return { winner: null, reason: "equal-discs" };
  return { winner: black > white ? "black" : "white", reason: "more-discs" };
}

export function parseMove(position: Position<Side>, text: string): Result<Move, CommonFault | ReversiFault> {
  const read = readCell(position.rows, text);
  if (!read.ok) return read;
  const cell = cellName(read.value);
  if (symbolAt(position.rows, read.value) !== EMPTY) return refuse({ reason: "taken", cell });
  const legal = moves(position);
  return legal.includes(cell) ? accept(cell) : refuse({ reason: "turns-nothing", cell, moves: legal });
}

export function faultOfPosition(position: Position<Side>): ReversiFault | undefined {
  const cell = CENTRE.find((name) => symbolAt(position.rows, cellNamed(name)) === EMPTY);
  if (cell) return { reason: "empty-centre", cell };
  if (canMove(position) || outcome(position)) return undefined;
  return { reason: "wrong-turn", side: otherSide(position.turn) };
}
