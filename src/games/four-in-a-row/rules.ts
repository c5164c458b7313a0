import {
  accept,
  type Cell,
  type CommonFault,
  cellName,
  cellNamed,
  cellsHolding,
  columnLetter,
  EMPTY,
  type Move,
  type Outcome,
  type Position,
  type Result,
  readCell,
  refuse,
  symbolAt,
  withSymbol,
} from "../../kit/index.js";
import { COLUMNS, ROWS } from "./solver/bits.js";
import { boardOf, isLost } from "./solver/board.js";

export type Side = "x" | "o";
export type FourInARowFault =
  | { readonly reason: "column-full"; readonly column: string; readonly moves: readonly Move[] }
  | { readonly reason: "would-fall"; readonly cell: string; readonly move: Move }
  | { readonly reason: "floating-piece"; readonly cell: string }
  | { readonly reason: "piece-counts" }
  | { readonly reason: "played-past-win" };

export const ALL_COLUMNS: readonly number[] = Array.from({ length: COLUMNS }, (_, column) => column);
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
] as const;

const LINES: readonly (readonly Cell[])[] = ALL_COLUMNS.flatMap((column) =>
  Array.from({ length: ROWS }, (_, row) =>
    DIRECTIONS.map(([down, across]) =>
      [0, 1, 2, 3].map((step) => ({ row: row + step * down, column: column + step * across })),
    ),
  ).flat(),
).filter((line) => line.every(({ row, column }) => row < ROWS && column >= 0 && column < COLUMNS));

export function otherSide(side: Side): Side {
  return side === "x" ? "o" : "x";
}

export function foursOf(rows: readonly string[], side: string): (readonly Cell[])[] {
  return LINES.filter((line) => line.every((cell) => symbolAt(rows, cell) === side));
}

/** The move that drops a piece into this column, unless it is full. */
export function moveInto({ rows }: Position, column: number): Move | undefined {
  const row = rows.findLastIndex((text) => text[column] === EMPTY);
  return row < 0 ? undefined : cellName({ row, column });
}

export function moves(position: Position): Move[] {
  return ALL_COLUMNS.flatMap((column) => moveInto(position, column) ?? []);
}

export function play({ rows, turn }: Position<Side>, move: Move): Position<Side> {
  return { rows: withSymbol(rows, cellNamed(move), turn), turn: otherSide(turn) };
}

export function outcome(position: Position<Side>): Outcome<Side> | undefined {
  if (isLost(boardOf(position))) return { winner: otherSide(position.turn), reason: "four-in-a-row" };
  return position.rows[0]?.includes(EMPTY) ? undefined : { winner: null, reason: "full-board" };
}

/** A column alone, as a letter or a digit, or the cell where the piece lands. */
export function parseMove(position: Position, text: string): Result<Move, CommonFault | FourInARowFault> {
  const [, letter, digits] = /^[^\p{L}\d-]*(?:([a-z])|(\d+))[^\p{L}\d]*$/u.exec(text) ?? [];
  const topOfColumn = letter ? `${letter}1` : digits && `1 ${digits}`;
  const read = readCell(position.rows, topOfColumn ?? text);
  if (!read.ok) return read;
  const { column } = read.value;
  const cell = cellName(read.value);
  const move = moveInto(position, column);
  if (!move) return refuse({ reason: "column-full", column: columnLetter(column), moves: moves(position) });
  if (topOfColumn || cell === move) return accept(move);
  return symbolAt(position.rows, read.value) === EMPTY
    ? refuse({ reason: "would-fall", cell, move })
    : refuse({ reason: "taken", cell });
}

export function faultOfPosition({ rows, turn }: Position<Side>): FourInARowFault | undefined {
  const [xs, os] = [cellsHolding(rows, "x"), cellsHolding(rows, "o")];
  const floating = [...xs, ...os].find(({ row, column }) => rows[row + 1]?.[column] === EMPTY);
  if (floating) return { reason: "floating-piece", cell: cellName(floating) };
  if (xs.length - os.length !== (turn === "x" ? 0 : 1)) return { reason: "piece-counts" };
  const last = otherSide(turn);
  const couldBeLastMove = (cell: Cell): boolean =>
    (rows[cell.row - 1]?.[cell.column] ?? EMPTY) === EMPTY &&
    foursOf(withSymbol(rows, cell, EMPTY), last).length === 0;
  const [four] = foursOf(rows, last);
  const isPastWin = foursOf(rows, turn).length > 0 || (four && !four.some(couldBeLastMove));
  return isPastWin ? { reason: "played-past-win" } : undefined;
}
