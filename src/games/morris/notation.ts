import { cellName, cellNamed, EMPTY, namesHolding, symbolAt } from "../../engine/cells.js";
import type { CommonFault, Move } from "../../engine/game.js";
import { moveEndingAt, readCells, readPosition } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { isThreeByThree } from "../../engine/three-in-a-row.js";
import { SIDES } from "../../kit/x-and-o.js";
import { CENTRE, hasLine, hasPossibleCounts, isPlacing, neighboursOf } from "./board.js";
import {
  isCentreBanned,
  type MorrisOptions,
  type MorrisPosition,
  moves,
  outcome,
  startFrom,
} from "./position.js";

export type MorrisFault =
  | { readonly reason: "centre-banned" }
  | { readonly reason: "still-placing" }
  | { readonly reason: "not-your-piece"; readonly cell: string; readonly pieces: readonly string[] }
  | { readonly reason: "no-destination"; readonly cell: string; readonly moves: readonly Move[] }
  | { readonly reason: "out-of-reach"; readonly cell: string; readonly moves: readonly Move[] }
  | {
      readonly reason: "off-the-lines";
      readonly from: string;
      readonly to: string;
      readonly moves: readonly Move[];
    }
  | { readonly reason: "one-step"; readonly moves: readonly Move[] }
  | { readonly reason: "wrong-shape" }
  | { readonly reason: "piece-counts" }
  | { readonly reason: "two-winners" }
  | { readonly reason: "played-past-win" }
  | { readonly reason: "centre-ban-value" };

type Parsed<Value> = Result<Value, CommonFault | MorrisFault>;

function holderOf({ rows }: MorrisPosition, point: string): string | undefined {
  return symbolAt(rows, cellNamed(point));
}

function parsePlacement(position: MorrisPosition, cell: string): Parsed<Move> {
  if (holderOf(position, cell) !== EMPTY) return refuse({ reason: "taken", cell });
  return cell === CENTRE && isCentreBanned(position) ? refuse({ reason: "centre-banned" }) : accept(cell);
}

function parseDestination(position: MorrisPosition, cell: string): Parsed<Move> {
  const legal = moves(position);
  const holder = holderOf(position, cell);
  if (holder === position.turn) return refuse({ reason: "no-destination", cell, moves: legal });
  if (holder !== EMPTY) return refuse({ reason: "taken", cell });
  return moveEndingAt(legal, cell) ?? refuse({ reason: "out-of-reach", cell, moves: legal });
}

function parseSlide(position: MorrisPosition, from: string, to: string): Parsed<Move> {
  if (holderOf(position, from) !== position.turn) {
    return refuse({
      reason: "not-your-piece",
      cell: from,
      pieces: namesHolding(position.rows, position.turn),
    });
  }
  if (from === to) return parseDestination(position, to);
  if (!neighboursOf(from).includes(to)) {
    return refuse({ reason: "off-the-lines", from, to, moves: moves(position) });
  }
  return holderOf(position, to) === EMPTY ? accept(`${from}-${to}`) : refuse({ reason: "taken", cell: to });
}

export function parseMove(position: MorrisPosition, text: string): Parsed<Move> {
  if (outcome(position)) return refuse({ reason: "game-over" });
  const cells = readCells(position.rows, text);
  if (!cells.ok) return cells;
  const [first, second, third] = cells.value.map(cellName);
  if (!first) return refuse({ reason: "unreadable-move" });
  if (isPlacing(position))
    return second ? refuse({ reason: "still-placing" }) : parsePlacement(position, first);
  if (third) return refuse({ reason: "one-step", moves: moves(position) });
  return second ? parseSlide(position, first, second) : parseDestination(position, first);
}

export function parseOptions({ centreBan }: { readonly centreBan?: unknown }): Parsed<MorrisOptions> {
  if (centreBan === undefined) return accept({});
  return typeof centreBan === "boolean" ? accept({ centreBan }) : refuse({ reason: "centre-ban-value" });
}

export function parsePosition(text: string, given: MorrisOptions = {}): Parsed<MorrisPosition> {
  const options = parseOptions(given);
  if (!options.ok) return options;
  const read = readPosition(text, [EMPTY, ...SIDES], SIDES);
  if (!read.ok) return read;
  const board = read.value;
  if (!isThreeByThree(board.rows)) return refuse({ reason: "wrong-shape" });
  if (SIDES.every((side) => hasLine(board.rows, side))) return refuse({ reason: "two-winners" });
  if (!hasPossibleCounts(board)) return refuse({ reason: "piece-counts" });
  if (hasLine(board.rows, board.turn)) return refuse({ reason: "played-past-win" });
  return accept(startFrom(board, options.value));
}
