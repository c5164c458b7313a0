import { type Cell, cellNamed, cellsHolding, widthOf } from "../../engine/cells.js";
import type { Move, Position } from "../../engine/game.js";
import { advice } from "../../kit/advice.js";
import { counterEmblem, paintCounter } from "../../kit/art/pieces.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../../kit/card.js";
import { crownOn, heldMark, type Layout, lastMoveTrack, offers } from "../../kit/marks.js";
import { centred, figure, type Point, type Scene, type Sprite, type Stamp } from "../../kit/scene.js";
import type { Frame } from "../../kit/view.js";

const LEFT = 48;
const RIGHT = 24;
const TOP = HEADER_HEIGHT + 36;
const LEAST_WIDTH = 440;
const LANE_GAP = 14;

interface Lanes extends Layout {
  readonly backdrop: Sprite;
}

function lanesFor(rows: readonly string[]): Lanes {
  const columns = widthOf(rows);
  const size = columns > 8 ? 64 : 72;
  const width = Math.max(LEAST_WIDTH, LEFT + columns * size + RIGHT);
  const left = (width - columns * size + LEFT - RIGHT) / 2;
  const locate = ({ row, column }: Cell): Point => ({
    x: left + (column + 0.5) * size,
    y: TOP + (row + 0.5) * (size + LANE_GAP),
  });
  const height = TOP + rows.length * (size + LANE_GAP) + 20;
  const backdrop = card(`atrapados ${rows.length} ${columns}`, width, height, (pen) =>
    paintCoordinates(pen, locate, rows.length, columns, { x: size / 2 + 20, y: size / 2 + 22 }),
  );
  return { locate, size, backdrop };
}

/** The cells between the two pieces are the ones that count, so they carry the larger dots. */
function lane(text: string, row: number, { locate, size }: Lanes): Stamp {
  const sprite: Sprite = {
    key: `lane ${size} ${text}`,
    width: text.length * size + 8,
    height: size + 6,
    paint(pen) {
      pen.box(0, 5, sprite.width, size, size / 2, { fill: "tan" });
      pen.box(0, 0, sprite.width, size + 1, size / 2, { fill: "sand" });
      for (let column = 0; column < text.length; column++) {
        const isGap = column > text.indexOf("x") && column < text.indexOf("o");
        const radius = isGap ? 11 : 6;
        const style = isGap
          ? ({ fill: "paper", line: "cocoa", width: 5 } as const)
          : ({ fill: "tan" } as const);
        pen.oval(4 + (column + 0.5) * size, size / 2, radius, radius, style);
      }
    },
  };
  const { x, y } = locate({ row, column: 0 });
  return { sprite, x: x - size / 2 - 4, y: y - size / 2 };
}

/** A move names only its destination; the piece is the mover's in that row. */
function slideOf(before: Position | undefined, move: Move): Cell[] {
  const end = cellNamed(move);
  const column = before?.rows[end.row]?.indexOf(before.turn) ?? -1;
  return column < 0 ? [end] : [{ row: end.row, column }, end];
}

export function picture(frame: Frame): Scene {
  const { position, previous, lastMove, outcome } = frame;
  const lanes = lanesFor(position.rows);
  const { backdrop, locate, size } = lanes;
  const pieces = ["x", "o"].flatMap((side) => {
    const sprite = figure(`counter ${side}`, size - 2, (pen) => paintCounter(pen, side));
    return cellsHolding(position.rows, side).map((cell) => centred(sprite, locate(cell)));
  });
  const winners = outcome?.winner ? cellsHolding(position.rows, outcome.winner) : [];
  const { ways, badges } = advice(frame, lanes, (move) => slideOf(position, move));
  const stamps = [
    ...header(frame, backdrop, counterEmblem),
    ...position.rows.map((text, row) => lane(text, row, lanes)),
    ...lastMoveTrack(lastMove ? slideOf(previous, lastMove) : [], lanes),
    ...ways,
    ...heldMark(frame, lanes),
    ...pieces,
    ...winners.map((cell) => crownOn(locate(cell), size)),
    ...offers(frame, lanes),
    ...badges,
  ];
  const underLanes = position.rows.slice(1).map((_, row) => TOP + (row + 1) * (size + LANE_GAP) + 1);
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...underLanes] };
}
