import { cellName, cellNamed, EMPTY, namesHolding, symbolAt } from "../../engine/cells.js";
import type { CommonFault, Move } from "../../engine/game.js";
import { moveEndingAt, readCells } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import type { LineFault } from "../../kit/three-in-a-row.js";
import { CENTRE, isCentreBanned, isPlacing, type MorrisPosition, moves, neighboursOf } from "./rules.js";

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
  | LineFault;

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
  const cells = readCells(position.rows, text);
  if (!cells.ok) return cells;
  const [first, second, third] = cells.value.map(cellName);
  if (!first) return refuse({ reason: "unreadable-move" });
  if (isPlacing(position))
    return second ? refuse({ reason: "still-placing" }) : parsePlacement(position, first);
  if (third) return refuse({ reason: "one-step", moves: moves(position) });
  return second ? parseSlide(position, first, second) : parseDestination(position, first);
}
