import { type Cell, cellName, EMPTY, namesHolding, symbolAt, widthOf } from "../../engine/cells.js";
import type { CommonFault, Move } from "../../engine/game.js";
import { readCells, readPosition, readText } from "../../engine/notation.js";
import { accept, present, type Result, refuse } from "../../engine/result.js";
import { opponentOf, SIDES } from "../../kit/x-and-o.js";
import { MAX_GAP, MAX_ROWS, MAX_WIDTH, MIN_WIDTH } from "./lanes.js";
import { type AtrapadosOptions, type AtrapadosPosition, rules } from "./rules.js";

export type AtrapadosFault =
  | { readonly reason: "passes-piece"; readonly blocker: string }
  | { readonly reason: "onto-piece"; readonly cell: string }
  | { readonly reason: "no-destination"; readonly cell: string }
  | { readonly reason: "past-row-end"; readonly lastCell: string }
  | { readonly reason: "leaves-row" }
  | { readonly reason: "one-slide" }
  | { readonly reason: "not-your-piece"; readonly cell: string; readonly pieces: readonly string[] }
  | { readonly reason: "gaps-format" }
  | { readonly reason: "gap-size"; readonly max: number }
  | { readonly reason: "row-count"; readonly max: number }
  | { readonly reason: "row-width"; readonly row: number; readonly min: number; readonly max: number }
  | { readonly reason: "row-pieces"; readonly row: number }
  | { readonly reason: "row-order"; readonly row: number };

type Parsed<Value> = Result<Value, CommonFault | AtrapadosFault>;

function parseDestination(position: AtrapadosPosition, destination: Cell): Parsed<Move> {
  const cell = cellName(destination);
  if (rules.moves(position).includes(cell)) return accept(cell);
  const { row } = destination;
  const text = present(position.rows[row], "the row of a cell on the board");
  const symbol = text[destination.column];
  if (symbol === undefined) {
    return refuse({ reason: "past-row-end", lastCell: cellName({ row, column: text.length - 1 }) });
  }
  if (symbol === position.turn) return refuse({ reason: "no-destination", cell });
  if (symbol !== EMPTY) return refuse({ reason: "onto-piece", cell });
  const blocker = cellName({ row, column: text.indexOf(opponentOf(position.turn)) });
  return refuse({ reason: "passes-piece", blocker });
}

export function parseMove(position: AtrapadosPosition, text: string): Parsed<Move> {
  const { rows, turn } = position;
  // Squared off, so that a cell past the end of a short row gets a sentence about that row.
  const cells = readCells(
    rows.map((row) => row.padEnd(widthOf(rows))),
    text,
  );
  if (!cells.ok) return cells;
  const [first, second, third] = cells.value;
  if (!first) return refuse({ reason: "unreadable-move" });
  if (third) return refuse({ reason: "one-slide" });
  if (!second) return parseDestination(position, first);
  if (symbolAt(rows, first) !== turn) {
    return refuse({ reason: "not-your-piece", cell: cellName(first), pieces: namesHolding(rows, turn) });
  }
  return first.row === second.row ? parseDestination(position, second) : refuse({ reason: "leaves-row" });
}

function checkGaps(gaps: unknown): Parsed<AtrapadosOptions> {
  if (!Array.isArray(gaps)) return refuse({ reason: "gaps-format" });
  if (gaps.length < 1 || gaps.length > MAX_ROWS) return refuse({ reason: "row-count", max: MAX_ROWS });
  const numbers: number[] = Array.from(gaps);
  if (!numbers.every(Number.isInteger)) return refuse({ reason: "gaps-format" });
  if (numbers.some((gap) => gap < 1 || gap > MAX_GAP)) return refuse({ reason: "gap-size", max: MAX_GAP });
  return accept({ gaps: numbers });
}

export function parseOptions({ gaps }: { readonly gaps?: unknown }): Parsed<AtrapadosOptions> {
  if (gaps === undefined) return accept({});
  if (typeof gaps !== "string") return checkGaps(gaps);
  const folded = readText(gaps);
  if (!folded.ok) return folded;
  // A hyphen between digits separates them; before a digit alone it is a minus sign.
  const parts = folded.value.split(/[\s,;&/()[\]]+|(?<=\d)-(?=\d)/).filter((part) => part !== "");
  if (!parts.every((part) => /^-?\d+$/.test(part))) return refuse({ reason: "gaps-format" });
  return checkGaps(parts.map(Number));
}

function faultOfRow(text: string, row: number): AtrapadosFault | undefined {
  if (text.length < MIN_WIDTH || text.length > MAX_WIDTH) {
    return { reason: "row-width", row, min: MIN_WIDTH, max: MAX_WIDTH };
  }
  const pieces = text.replaceAll(EMPTY, "");
  if (pieces === "xo") return undefined;
  return { reason: pieces === "ox" ? "row-order" : "row-pieces", row };
}

export function parsePosition(text: string): Parsed<AtrapadosPosition> {
  const read = readPosition(text, [EMPTY, ...SIDES], SIDES);
  if (!read.ok) return read;
  const { rows } = read.value;
  if (rows.length > MAX_ROWS) return refuse({ reason: "row-count", max: MAX_ROWS });
  const fault = rows.map((row, index) => faultOfRow(row, index + 1)).find((found) => found !== undefined);
  return fault ? refuse(fault) : read;
}
