import {
  type Cell,
  cellsHolding,
  EMPTY,
  type Naming,
  namesHolding,
  routeOf,
  symbolAt,
  TOP_LEFT,
  widthOf,
} from "../../engine/cells.js";
import type { Move, Position, Rules } from "../../engine/game.js";
import { advice } from "../advice.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../card.js";
import type { Colour } from "../colours.js";
import type { Look } from "../definition.js";
import { dots, heldMark, type Layout, lastMoveTrack, offers, sparklesAround } from "../marks.js";
import { centred, figure, type Pen, type Point, type Scene } from "../scene.js";
import type { Frame } from "../view.js";
import { namingOf } from "./notation.js";
import { ownerOf, paintSymbol, symbolOf } from "./pieces.js";

const LEFT = 56;
const RIGHT = 30;
const TOP = HEADER_HEIGHT + 46;
const RIM = 7;
const LEAST_WIDTH = 440;
const BOARD_SPAN = 500;
const LEAST_PITCH = 54;
const MOST_PITCH = 118;

export interface Grid extends Layout, Pick<Scene, "backdrop" | "cuts"> {
  /** From one cell's middle to the next, in pixels. */
  readonly pitch: number;
}

export interface GridStyle {
  readonly naming?: Naming;
  /** Seen from the other end. */
  readonly turned?: boolean;
  /** The colour of the top left cell, then of its neighbours. */
  readonly squares?: readonly [Colour, Colour];
}

/** A chequered board. Rows may differ in length, so the rim is drawn row by row. */
export function chequeredGrid(
  rows: readonly string[],
  { naming = TOP_LEFT, turned = false, squares = ["sand", "tan"] }: GridStyle = {},
): Grid {
  const columns = widthOf(rows);
  const even = 2 * Math.floor(BOARD_SPAN / Math.max(rows.length, columns) / 2);
  const pitch = Math.min(MOST_PITCH, Math.max(LEAST_PITCH, even));
  const width = Math.max(LEAST_WIDTH, LEFT + columns * pitch + RIGHT);
  const left = (width - columns * pitch + LEFT - RIGHT) / 2;
  const locate = ({ row, column }: Cell): Point => ({
    x: left + ((turned ? columns - 1 - column : column) + 0.5) * pitch,
    y: TOP + ((turned ? rows.length - 1 - row : row) + 0.5) * pitch,
  });
  const lengths = rows.map(({ length }) => length);
  const key = `grid ${lengths} ${squares} ${turned} ${naming.name({ row: 0, column: 0 })}`;
  const backdrop = card(key, width, TOP + rows.length * pitch + 34, (pen) => {
    paintCoordinates(pen, locate, rows.length, columns, { x: pitch / 2 + 28, y: pitch / 2 + 25 }, naming);
    for (const [drop, fill] of [
      [5, "cocoa"],
      [0, "oak"],
    ] as const) {
      lengths.forEach((length, row) => {
        const { x, y } = locate({ row, column: turned ? length - 1 : 0 });
        const reach = pitch / 2 + RIM;
        pen.box(x - reach, y - reach + drop, length * pitch + 2 * RIM, 2 * reach, RIM, { fill });
      });
    }
    lengths.forEach((length, row) => {
      for (let column = 0; column < length; column++) {
        const fill = squares[(row + column) % 2 === 0 ? 0 : 1];
        const { x, y } = locate({ row, column });
        pen.box(x - pitch / 2 + 1, y - pitch / 2 + 1, pitch - 2, pitch - 2, pitch / 10, { fill });
      }
    });
  });
  const cuts = [HEADER_HEIGHT, ...rows.slice(1).map((_, row) => TOP + (row + 1) * pitch)];
  return { locate, size: Math.round(pitch * 0.86), naming, pitch, backdrop, cuts };
}

/** Where a move can end. None where a piece may be placed on any empty cell, since dots would then say nothing. */
function destinations({ rows }: Position, moves: readonly Move[], naming: Naming): Cell[] {
  if (namesHolding(rows, EMPTY, naming).every((name) => moves.includes(name))) return [];
  const ends = new Set(moves.flatMap((move) => routeOf(rows, move, naming).slice(-1).map(naming.name)));
  return [...ends].map(naming.cell);
}

export function gridPicture(frame: Frame, rules: Rules, look: Look): Scene {
  const { position, lastMove, outcome, viewer, offered = [] } = frame;
  const { rows } = position;
  const { sides } = rules;
  const naming = namingOf(look, position);
  const grid = chequeredGrid(rows, { naming, turned: look.turnsForViewer === true && viewer === sides[1] });
  const { backdrop, cuts, locate, size } = grid;
  const lastRoute = lastMove ? routeOf(rows, lastMove, naming) : [];
  const drawing = (symbol: string) => ({
    name: `symbol ${symbol} ${sides} ${look.colours}`,
    paint: (pen: Pen) => paintSymbol(pen, symbol, sides, look.colours),
  });
  const symbols = [...new Set(rows.join(""))].filter((symbol) => symbol !== EMPTY);
  const pieces = symbols.flatMap((symbol) => {
    const { name, paint } = drawing(symbol);
    return cellsHolding(rows, symbol).map((cell) => centred(figure(name, size, paint, 1.15), locate(cell)));
  });
  const decisive = lastRoute
    .slice(-1)
    .filter((cell) => outcome && ownerOf(symbolAt(rows, cell) ?? EMPTY, sides) === outcome.winner);
  const { ways, badges } = advice(frame, grid);
  const showsMoves = !outcome && offered.length + badges.length === 0;
  const stamps = [
    ...header(frame, backdrop, (side) => drawing(symbolOf(side, sides, symbols))),
    ...lastMoveTrack(lastRoute, grid),
    ...ways,
    ...heldMark(frame, grid),
    ...pieces,
    ...dots(showsMoves ? destinations(position, rules.moves(position), naming) : [], grid),
    ...decisive.flatMap((cell) => sparklesAround(locate(cell), size)),
    ...offers(frame, grid),
    ...badges,
  ];
  return { backdrop, stamps, cuts };
}
