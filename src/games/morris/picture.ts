import { type Cell, cellsHolding, cellsOfMove } from "../../engine/cells.js";
import { advice } from "../../kit/advice.js";
import { counterEmblem, paintCounter } from "../../kit/art/pieces.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../../kit/card.js";
import { halo, heldMark, type Layout, lastMoveTrack, offers, winningLines } from "../../kit/marks.js";
import { centred, figure, type Point, pathThrough, type Scene, type Stamp } from "../../kit/scene.js";
import { LINES } from "../../kit/three-in-a-row.js";
import type { Frame } from "../../kit/view.js";
import { PIECES_EACH } from "./rules.js";

const PITCH = 126;
const RIM = 58;
const LEFT = 46;
const TOP = HEADER_HEIGHT + 40;
const SIDE = 2 * (PITCH + RIM);

function locate({ row, column }: Cell): Point {
  return { x: LEFT + RIM + column * PITCH, y: TOP + RIM + row * PITCH };
}

const layout: Layout = { locate, size: 84 };

/** Pieces that are still to be placed wait under the board, X's on the left. */
function placeInHand(side: string, index: number): Point {
  const inset = 26 + index * 46;
  return { x: side === "x" ? LEFT + inset : LEFT + SIDE - inset, y: TOP + SIDE + 36 };
}

const backdrop = card("morris", LEFT + SIDE + 26, TOP + SIDE + 72, (pen) => {
  paintCoordinates(pen, locate, 3, 3, { x: RIM + 19, y: RIM + 19 });
  pen.box(LEFT, TOP + 6, SIDE, SIDE, 28, { fill: "tan" });
  pen.box(LEFT, TOP, SIDE, SIDE, 28, { fill: "sand" });
  for (const line of LINES) pen.shape(pathThrough(line.map(locate)), { line: "oak", width: 6 });
  for (const { x, y } of LINES.slice(0, 3).flat().map(locate)) {
    pen.oval(x, y, 13, 13, { fill: "paper", line: "cocoa", width: 6 });
  }
  for (const side of ["x", "o"]) {
    for (let index = 0; index < PIECES_EACH; index++) {
      const { x, y } = placeInHand(side, index);
      pen.oval(x, y, 15, 15, { fill: "sand" });
    }
  }
});

function piecesOf(rows: readonly string[], side: string): Stamp[] {
  const counter = (size: number, point: Point): Stamp =>
    centred(
      figure(`counter ${side}`, size, (pen) => paintCounter(pen, side)),
      point,
    );
  const placed = cellsHolding(rows, side).map((cell) => counter(layout.size, locate(cell)));
  const inHand = Array.from({ length: PIECES_EACH - placed.length }, (_, index) =>
    counter(44, placeInHand(side, index)),
  );
  return [...placed, ...inHand];
}

export function picture(frame: Frame): Scene {
  const { position, lastMove } = frame;
  const { cells: winningCells, ribbons, sparkles } = winningLines(frame, layout);
  const { ways, badges } = advice(frame, layout);
  const stamps = [
    ...header(frame, backdrop, counterEmblem),
    ...ribbons,
    ...winningCells.map((cell) => halo(cell, layout)),
    ...lastMoveTrack(lastMove ? cellsOfMove(lastMove) : [], layout),
    ...ways,
    ...heldMark(frame, layout),
    ...piecesOf(position.rows, "x"),
    ...piecesOf(position.rows, "o"),
    ...sparkles,
    ...offers(frame, layout),
    ...badges,
  ];
  const betweenRows = TOP + RIM + PITCH / 2;
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, betweenRows, betweenRows + PITCH, TOP + SIDE + 8] };
}
