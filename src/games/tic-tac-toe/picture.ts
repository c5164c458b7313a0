import { type Cell, cellNamed, cellsHolding } from "../../engine/cells.js";
import { advice } from "../../kit/advice.js";
import { counterEmblem, paintMark } from "../../kit/art/pieces.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../../kit/card.js";
import type { Colour } from "../../kit/colours.js";
import { type Layout, winningLines } from "../../kit/marks.js";
import { centred, figure, type Pen, type Point, type Scene, type Stamp } from "../../kit/scene.js";
import type { Frame } from "../../kit/view.js";

const PITCH = 120;
const LEFT = 44;
const TOP = HEADER_HEIGHT + 38;

function locate({ row, column }: Cell): Point {
  return { x: LEFT + (column + 0.5) * PITCH, y: TOP + (row + 0.5) * PITCH };
}

const layout: Layout = { locate, size: 100 };

const backdrop = card("tic-tac-toe", LEFT + 3 * PITCH + 24, TOP + 3 * PITCH + 22, (pen) => {
  paintCoordinates(pen, locate, 3, 3, { x: PITCH / 2 + 17, y: PITCH / 2 + 17 });
  pen.placed({ x: LEFT, y: TOP }, () => {
    for (const at of [PITCH, 2 * PITCH]) {
      pen.shape(`M${at} 8V${3 * PITCH - 8}M8 ${at}H${3 * PITCH - 8}`, { line: "tan", width: 8 });
    }
  });
});

function tile(cell: Cell, fill: Colour, line: Colour): Stamp {
  const paint = (pen: Pen): void => pen.box(-48, -48, 96, 96, 24, { fill, line, width: 3.7 });
  return centred(figure(`tile ${fill} ${line}`, 108, paint), locate(cell));
}

const marks = ["x", "o"].map((side) => ({
  side,
  sprite: figure(`mark ${side}`, 100, (pen) => paintMark(pen, side)),
}));

export function picture(frame: Frame): Scene {
  const { position, lastMove } = frame;
  const { cells: winningCells, ribbons, sparkles } = winningLines(frame, layout);
  const stamps = [
    ...header(frame, backdrop, counterEmblem),
    ...ribbons,
    ...winningCells.map((cell) => tile(cell, "gold", "rust")),
    ...(lastMove ? [tile(cellNamed(lastMove), "butter", ribbons.length > 0 ? "rust" : "ginger")] : []),
    ...marks.flatMap(({ side, sprite }) =>
      cellsHolding(position.rows, side).map((cell) => centred(sprite, locate(cell))),
    ),
    ...sparkles,
    ...advice(frame, layout).badges,
  ];
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, TOP + PITCH, TOP + 2 * PITCH] };
}
