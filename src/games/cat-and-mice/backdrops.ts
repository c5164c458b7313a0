import { paintCheese, paintYarn } from "../../kit/art/props.js";
import { card, HEADER_HEIGHT, type Locate, paintCoordinates } from "../../kit/card.js";
import type { Layout } from "../../kit/marks.js";
import { type Pen, type Point, pathThrough, type Sprite } from "../../kit/scene.js";
import { type Board, CROSS, isShort, SQUARE } from "./board.js";

/** All of a picture that no move changes. */
interface Stage {
  readonly backdrop: Sprite;
  readonly layout: Layout;
  /** Where the cat's catch lies. It is full when the cat has won. */
  readonly tally: readonly Point[];
  readonly cuts: readonly number[];
}

const LEFT = 44;
const TOP = HEADER_HEIGHT + 38;
/** Both boards fill a square of this side. */
const SIDE = 540;

interface Plan {
  readonly key: string;
  readonly board: Board;
  /** From one point to the next. */
  readonly pitch: number;
  readonly pieceSize: number;
  readonly tally: readonly Point[];
  /** How much room there is under the board. */
  readonly foot: number;
  paintGround(pen: Pen, drop: number, fill: "tan" | "sand"): void;
  paintProps(pen: Pen, locate: Locate): void;
}

function stageOf({ key, board, pitch, pieceSize, tally, foot, paintGround, paintProps }: Plan): Stage {
  const span = board.opening.length;
  const rim = (SIDE - (span - 1) * pitch) / 2;
  const locate: Locate = ({ row, column }) => ({
    x: LEFT + rim + column * pitch,
    y: TOP + rim + row * pitch,
  });
  const backdrop = card(key, LEFT + SIDE + 28, TOP + SIDE + foot, (pen) => {
    paintCoordinates(pen, locate, span, span, { x: rim + 18, y: rim + 18 });
    paintGround(pen, 6, "tan");
    paintGround(pen, 0, "sand");
    pen.shape(board.lines.map((line) => pathThrough(line.map(locate))).join(""), { line: "oak", width: 4 });
    for (const { x, y } of board.points.map(locate))
      pen.oval(x, y, 9, 9, { fill: "paper", line: "oak", width: 4 });
    for (const { x, y } of tally) pen.oval(x, y, 8, 8, { fill: "sand" });
    paintProps(pen, locate);
  });
  const betweenRows = Array.from({ length: span - 1 }, (_, row) => TOP + rim + (row + 0.5) * pitch);
  return { backdrop, layout: { locate, size: pieceSize }, tally, cuts: [HEADER_HEIGHT, ...betweenRows] };
}

const CROSS_PITCH = 76;

const FULL = stageOf({
  key: "cat-and-mice",
  board: CROSS,
  pitch: CROSS_PITCH,
  pieceSize: 68,
  tally: [4, 3, 2, 1].flatMap((count, row) =>
    Array.from({ length: count }, (_, index) => ({
      x: LEFT + SIDE - 8 - index * 35,
      y: TOP + 22 + row * 35,
    })),
  ),
  foot: 26,
  paintGround(pen, drop, fill) {
    const corner = 2 * CROSS_PITCH;
    pen.box(LEFT + corner, TOP + drop, SIDE - 2 * corner, SIDE, 26, { fill });
    pen.box(LEFT, TOP + corner + drop, SIDE, SIDE - 2 * corner, 26, { fill });
  },
  paintProps(pen) {
    pen.placed({ x: LEFT + 70, y: TOP + 72, scale: 0.85 }, () => paintYarn(pen));
    pen.placed({ x: LEFT + SIDE - 66, y: TOP + SIDE - 66, scale: 0.95 }, () => paintCheese(pen));
  },
});

const SHORT = stageOf({
  key: "cat-and-mice short",
  board: SQUARE,
  pitch: 108,
  pieceSize: 88,
  tally: [-20, 20].map((aside) => ({ x: LEFT + SIDE / 2 + aside, y: TOP + SIDE + 30 })),
  foot: 60,
  paintGround: (pen, drop, fill) => pen.box(LEFT, TOP + drop, SIDE, SIDE, 26, { fill }),
  paintProps(pen, locate) {
    for (const point of SQUARE.points.filter(({ row }) => row === 0)) {
      pen.placed({ ...locate(point), scale: 0.62 }, () => paintCheese(pen));
    }
  },
});

export const stageFor = (rows: readonly string[]): Stage => (isShort(rows) ? SHORT : FULL);
