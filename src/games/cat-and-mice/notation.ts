import { cellName, EMPTY, namesHolding, symbolAt } from "../../engine/cells.js";
import type { CommonFault, Move } from "../../engine/game.js";
import { moveEndingAt, readCells, readPosition } from "../../engine/notation.js";
import { accept, present, type Result, refuse } from "../../engine/result.js";
import { boardOf, CAT, CROSS, isShort, MOUSE, OFF_BOARD, type Point, SQUARE, shapeOf } from "./board.js";
import { movesOnBoard, type PathFault, tracePath } from "./moves.js";
import { type CatAndMicePosition, MICE_TO_FEED, miceFed, miceLeft, TOO_FEW_MICE } from "./position.js";

export type CatAndMiceFault =
  | PathFault
  | { readonly reason: "off-the-cross"; readonly cell: string }
  | { readonly reason: "out-of-reach"; readonly cell: string }
  | { readonly reason: "wrong-shape"; readonly shape: string; readonly shortShape: string }
  | { readonly reason: "cat-count"; readonly count: number }
  | { readonly reason: "mouse-count"; readonly count: number; readonly most: number }
  | { readonly reason: "two-winners" };

type Parsed<Value> = Result<Value, CommonFault | CatAndMiceFault>;

export const SIDES = ["cat", "mice"] as const;

function moveTo(position: CatAndMicePosition, point: Point): Parsed<Move> {
  const cell = point.name;
  const move = moveEndingAt(movesOnBoard(position), cell);
  if (move) return move;
  const symbol = symbolAt(position.rows, point);
  if (symbol === EMPTY) return refuse({ reason: "out-of-reach", cell });
  const isOwnPiece = symbol === (position.turn === "cat" ? CAT : MOUSE);
  return isOwnPiece ? refuse({ reason: "no-destination", cell }) : refuse({ reason: "taken", cell });
}

export function parseMove(position: CatAndMicePosition, text: string): Parsed<Move> {
  const cells = readCells(position.rows, text);
  if (!cells.ok) return cells;
  const names = cells.value.map(cellName);
  const path: Point[] = [];
  for (const cell of names) {
    const point = boardOf(position.rows).named.get(cell);
    if (!point) return refuse({ reason: "off-the-cross", cell });
    path.push(point);
  }
  const first = present(path.shift(), "a cell in the move");
  if (path.length === 0) return moveTo(position, first);
  const traced = tracePath(position, first, path);
  return traced.ok ? accept(names.join("-")) : traced;
}

export function parsePosition(text: string): Parsed<CatAndMicePosition> {
  const read = readPosition(text, [EMPTY, CAT, MOUSE, OFF_BOARD], SIDES);
  if (!read.ok) return read;
  const { rows, turn } = read.value;
  const { shape, miceAtStart } = boardOf(rows);
  if (shapeOf(rows) !== shape)
    return refuse({ reason: "wrong-shape", shape: CROSS.shape, shortShape: SQUARE.shape });
  const cats = namesHolding(rows, CAT).length;
  if (cats !== 1) return refuse({ reason: "cat-count", count: cats });
  const mice = miceLeft(rows);
  // Only the cat's last chain can take more mice than it needs, and that leaves the mice to move.
  if (mice > miceAtStart || (mice < TOO_FEW_MICE && turn === "cat")) {
    return refuse({ reason: "mouse-count", count: mice, most: miceAtStart });
  }
  if (isShort(rows) && mice <= TOO_FEW_MICE && miceFed(rows) >= MICE_TO_FEED)
    return refuse({ reason: "two-winners" });
  return read;
}
