import { type Cell, cellsHolding, EMPTY, symbolAt, widthOf } from "../../engine/cells.js";
import type { Move } from "../../engine/game.js";
import { advice } from "../advice.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../card.js";
import { heldMark, type Layout, lastMoveTrack, offers, sparklesAround } from "../marks.js";
import { centred, figure, type Pen, type Point, type Scene, type Sprite } from "../scene.js";
import type { Frame } from "../view.js";
import { cellsNamedIn } from "./notation.js";
import { ownerOf, paintSymbol, symbolOf } from "./pieces.js";

const LEFT = 56;
const RIGHT = 30;
const TOP = HEADER_HEIGHT + 46;
const RIM = 7;
const LEAST_WIDTH = 440;
const BOARD_SPAN = 500;
const LEAST_PITCH = 54;
const MOST_PITCH = 118;

interface Grid extends Layout {
  readonly pitch: number;
  readonly backdrop: Sprite;
}

/** A chequered board. Rows may differ in length, so the rim is drawn row by row. */
function gridFor(rows: readonly string[]): Grid {
  const columns = widthOf(rows);
  const even = 2 * Math.floor(BOARD_SPAN / Math.max(rows.length, columns) / 2);
  const pitch = Math.min(MOST_PITCH, Math.max(LEAST_PITCH, even));
  const width = Math.max(LEAST_WIDTH, LEFT + columns * pitch + RIGHT);
  const left = (width - columns * pitch + LEFT - RIGHT) / 2;
  const locate = ({ row, column }: Cell): Point => ({
    x: left + (column + 0.5) * pitch,
    y: TOP + (row + 0.5) * pitch,
  });
  const lengths = rows.map(({ length }) => length);
  const backdrop = card(`grid ${lengths}`, width, TOP + rows.length * pitch + 34, (pen) => {
    paintCoordinates(pen, locate, rows.length, columns, { x: pitch / 2 + 28, y: pitch / 2 + 25 });
    for (const [drop, fill] of [
      [5, "cocoa"],
      [0, "oak"],
    ] as const) {
      lengths.forEach((length, row) => {
        pen.box(left - RIM, TOP + row * pitch - RIM + drop, length * pitch + 2 * RIM, pitch + 2 * RIM, RIM, {
          fill,
        });
      });
    }
    lengths.forEach((length, row) => {
      for (let column = 0; column < length; column++) {
        const fill = (row + column) % 2 === 0 ? "sand" : "tan";
        pen.box(left + column * pitch + 1, TOP + row * pitch + 1, pitch - 2, pitch - 2, pitch / 10, { fill });
      }
    });
  });
  return { locate, size: Math.round(pitch * 0.86), pitch, backdrop };
}

export function gridPicture(frame: Frame, sides: readonly string[]): Scene {
  const { position, lastMove, outcome, better, mistake } = frame;
  const { rows } = position;
  const grid = gridFor(rows);
  const { backdrop, locate, size, pitch } = grid;
  const cellsOf = (move?: Move): Cell[] => (move ? cellsNamedIn(position, move) : []);
  const drawing = (symbol: string) => ({
    name: `symbol ${symbol} ${sides}`,
    paint: (pen: Pen) => paintSymbol(pen, symbol, sides),
  });
  const symbols = [...new Set(rows.join(""))].filter((symbol) => symbol !== EMPTY);
  const pieces = symbols.flatMap((symbol) => {
    const { name, paint } = drawing(symbol);
    return cellsHolding(rows, symbol).map((cell) => centred(figure(name, size, paint, 1.15), locate(cell)));
  });
  const decisive = cellsOf(lastMove)
    .slice(-1)
    .filter((cell) => outcome && ownerOf(symbolAt(rows, cell) ?? EMPTY, sides) === outcome.winner);
  const onBoard = (move?: Move): Move | undefined => (cellsOf(move).length > 0 ? move : undefined);
  const { ways, badges } = advice(
    { ...frame, better: onBoard(better), mistake: onBoard(mistake) },
    grid,
    cellsOf,
  );
  const stamps = [
    ...header(frame, backdrop, (side) => drawing(symbolOf(side, sides, symbols))),
    ...lastMoveTrack(cellsOf(lastMove), grid),
    ...ways,
    ...heldMark(frame, grid),
    ...pieces,
    ...decisive.flatMap((cell) => sparklesAround(locate(cell), size)),
    ...offers(frame, grid),
    ...badges,
  ];
  return {
    backdrop,
    stamps,
    cuts: [HEADER_HEIGHT, ...rows.slice(1).map((_, row) => TOP + (row + 1) * pitch)],
  };
}
