import { columnLetter, type Naming, TOP_LEFT } from "../engine/cells.js";
import { paintPaw } from "./art/cat.js";
import {
  centred,
  type Emblem,
  figure,
  type Locate,
  type Pen,
  type Point,
  type Sprite,
  type Stamp,
} from "./scene.js";
import type { Frame } from "./view.js";

export type { Emblem, Locate };

export const HEADER_HEIGHT = 64;
const BORDER = 6;
const EMBLEM_SIZE = 54;
const CAPTION_LEFT = 78;
const DETAIL_WIDTH = 104;
const RIGHT_MARGIN = 16;

/** A backdrop in the frame that all games share. */
export function card(key: string, width: number, height: number, paintBoard: (pen: Pen) => void): Sprite {
  const paint = (pen: Pen): void => {
    pen.box(0, 0, width, height, 0, { fill: "ink" });
    pen.box(BORDER, HEADER_HEIGHT, width - 2 * BORDER, height - HEADER_HEIGHT - BORDER, 16, {
      fill: "paper",
    });
    paintBoard(pen);
  };
  return { key, width, height, paint };
}

/** Letters above the board and numbers to its left, `offset` pixels from the outer cells' middles, however it is turned. */
export function paintCoordinates(
  pen: Pen,
  locate: Locate,
  rows: number,
  columns: number,
  offset: Point,
  naming: Naming = TOP_LEFT,
): void {
  const lettering = { size: 24, colour: "cocoa" } as const;
  const isTurned = locate({ row: 0, column: 0 }).y > locate({ row: 1, column: 0 }).y;
  for (let column = 0; column < columns; column++) {
    const { x, y } = locate({ row: isTurned ? rows - 1 : 0, column });
    pen.text(columnLetter(column), x, y - offset.y, lettering);
  }
  for (let row = 0; row < rows; row++) {
    const { x, y } = locate({ row, column: isTurned ? columns - 1 : 0 });
    pen.text(naming.name({ row, column: 0 }).slice(1), x - offset.x, y, lettering);
  }
}

const DRAW: Emblem = {
  name: "draw",
  paint: (pen) => pen.placed({ scale: 0.8 }, () => paintPaw(pen, "gold")),
};

function lettered(key: string, x: number, width: number, paint: (pen: Pen) => void): Stamp {
  return { sprite: { key, width, height: HEADER_HEIGHT, paint }, x, y: 0 };
}

/** The emblem of the side to move or of the winner, the caption, and the detail. */
export function header(frame: Frame, { width }: Sprite, emblemOf: (side: string) => Emblem): Stamp[] {
  const { caption, detail, outcome } = frame;
  const side = outcome ? outcome.winner : frame.position.turn;
  const emblem = side === null ? DRAW : emblemOf(side);
  const middle = HEADER_HEIGHT / 2;
  const colour = outcome ? "gold" : "mint";
  const detailLeft = width - RIGHT_MARGIN - DETAIL_WIDTH;
  const room = (detail ? detailLeft - 10 : width - RIGHT_MARGIN) - CAPTION_LEFT;
  const size = width > 500 ? 34 : 30;
  const stamps = [
    centred(figure(`emblem ${emblem.name}`, EMBLEM_SIZE, emblem.paint, 1.15), { x: 38, y: middle }),
    lettered(`caption ${colour} ${room} ${size} ${caption}`, CAPTION_LEFT - 2, room + 4, (pen) =>
      pen.text(caption, 2, middle, { size, colour, align: "left", room }),
    ),
  ];
  if (!detail) return stamps;
  const paintDetail = (pen: Pen): void =>
    pen.text(detail, DETAIL_WIDTH + 2, middle, {
      size: 22,
      colour: "tan",
      align: "right",
      room: DETAIL_WIDTH,
    });
  return [...stamps, lettered(`detail ${detail}`, detailLeft - 2, DETAIL_WIDTH + 4, paintDetail)];
}
