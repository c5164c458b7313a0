import { type Cell, cellsHolding, cellsOfMove, symbolAt } from "../../engine/cells.js";
import { advice } from "../../kit/advice.js";
import { type Mood, paintCat } from "../../kit/art/cat.js";
import { type MouseMood, paintMouse } from "../../kit/art/mouse.js";
import { paintCheese, paintYarn } from "../../kit/art/props.js";
import { card, HEADER_HEIGHT, header, paintCoordinates } from "../../kit/card.js";
import { crownOn, heldMark, type Layout, lastMoveTrack, offers } from "../../kit/marks.js";
import {
  centred,
  figure,
  type Pen,
  type Point,
  pathThrough,
  type Scene,
  type Stamp,
} from "../../kit/scene.js";
import type { Frame } from "../../kit/view.js";
import { CAT, LINES, MOUSE, POINTS } from "./board.js";
import { MICE_AT_START } from "./position.js";

const SPAN = 7;
const PITCH = 76;
const RIM = 42;
const LEFT = 44;
const TOP = HEADER_HEIGHT + 38;
const SIDE = (SPAN - 1) * PITCH + 2 * RIM;
const CAT_SIZE = 72;

function locate({ row, column }: Cell): Point {
  return { x: LEFT + RIM + column * PITCH, y: TOP + RIM + row * PITCH };
}

const layout: Layout = { locate, size: 68 };

/** The cat's catch lies in the top right corner, in a triangle that is full when it has won. */
const TALLY: readonly Point[] = [4, 3, 2, 1].flatMap((count, row) =>
  Array.from({ length: count }, (_, index) => ({ x: LEFT + SIDE - 8 - index * 35, y: TOP + 22 + row * 35 })),
);

function paintCross(pen: Pen, drop: number, fill: "tan" | "sand"): void {
  const arm = 2 * PITCH + 2 * RIM;
  pen.box(LEFT + 2 * PITCH, TOP + drop, arm, SIDE, 26, { fill });
  pen.box(LEFT, TOP + 2 * PITCH + drop, SIDE, arm, 26, { fill });
}

const backdrop = card("cat-and-mice", LEFT + SIDE + 28, TOP + SIDE + 26, (pen) => {
  paintCoordinates(pen, locate, SPAN, SPAN, { x: RIM + 18, y: RIM + 18 });
  paintCross(pen, 6, "tan");
  paintCross(pen, 0, "sand");
  pen.shape(LINES.map((line) => pathThrough(line.map(locate))).join(""), { line: "oak", width: 4 });
  for (const { x, y } of POINTS.map(locate)) pen.oval(x, y, 9, 9, { fill: "paper", line: "oak", width: 4 });
  for (const { x, y } of TALLY) pen.oval(x, y, 8, 8, { fill: "sand" });
  pen.placed({ x: LEFT + 70, y: TOP + 72, scale: 0.85 }, () => paintYarn(pen));
  pen.placed({ x: LEFT + SIDE - 66, y: TOP + SIDE - 66, scale: 0.95 }, () => paintCheese(pen));
});

function mouse(mood: MouseMood, size: number, point: Point): Stamp {
  return centred(
    figure(`mouse ${mood}`, size, (pen) => paintMouse(pen, mood)),
    point,
  );
}

export function picture(frame: Frame): Scene {
  const { position, previous, lastMove, outcome } = frame;
  const lostOrPlaying: Mood = outcome?.winner === "mice" ? "trapped" : "playing";
  const catMood = outcome?.winner === "cat" ? "escaped" : lostOrPlaying;
  const miceMood = outcome?.winner === "mice" ? "cheering" : "playing";
  const mice = cellsHolding(position.rows, MOUSE);
  const route = lastMove ? cellsOfMove(lastMove) : [];
  const captured =
    previous?.turn === "cat"
      ? cellsHolding(previous.rows, MOUSE).filter((cell) => symbolAt(position.rows, cell) !== MOUSE)
      : [];
  const cat = figure(`cat ${catMood}`, CAT_SIZE, (pen) => paintCat(pen, catMood), 1.16);
  const cats = cellsHolding(position.rows, CAT).map(locate);
  const { ways, badges } = advice(frame, layout);
  const stamps = [
    ...header(frame, backdrop, (side) =>
      side === "cat"
        ? { name: `cat ${catMood}`, paint: (pen) => paintCat(pen, catMood, "paper") }
        : { name: `mouse ${miceMood}`, paint: (pen) => paintMouse(pen, miceMood) },
    ),
    ...TALLY.filter((_, index) => index < MICE_AT_START - mice.length).map((point) =>
      mouse("caught", 34, point),
    ),
    ...lastMoveTrack(route, layout),
    ...captured.map((cell) => mouse("caught", 44, locate(cell))),
    ...ways,
    ...heldMark(frame, layout),
    ...mice.map((cell) => mouse(miceMood, 62, locate(cell))),
    ...cats.map((point) => centred(cat, point)),
    ...(outcome?.winner === "cat" ? cats.map((point) => crownOn(point, CAT_SIZE)) : []),
    ...offers(frame, layout),
    ...badges,
  ];
  const betweenRows = Array.from({ length: SPAN - 1 }, (_, row) => TOP + RIM + (row + 0.5) * PITCH);
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...betweenRows] };
}
