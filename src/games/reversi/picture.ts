import {
  advice,
  type Cell,
  card,
  cellNamed,
  cellsHolding,
  centred,
  type Emblem,
  type Frame,
  figure,
  HEADER_HEIGHT,
  header,
  type Layout,
  type Pen,
  type Point,
  type Position,
  paintCoordinates,
  type Scene,
  type Stamp,
  sparklesAround,
  symbolAt,
} from "../../kit/index.js";
import { counts, moves, otherSide, type Side, SYMBOLS } from "./rules.js";
import { SIZE } from "./search/bits.js";

const PITCH = 64;
const SPAN = SIZE * PITCH;
const RIM = 7;
const LEFT = 54;
const TOP = HEADER_HEIGHT + 46;
const SCORE_TOP = TOP + SPAN + 16;
const SCORE_HEIGHT = 56;
/** From each end of the score to its bar: room for a disc and two digits. */
const BAR_INSET = 116;
const SIDES = ["black", "white"] as const;
const ROW_TOPS = Array.from({ length: SIZE }, (_, row) => TOP + row * PITCH);

function locate({ row, column }: Cell): Point {
  return { x: LEFT + (column + 0.5) * PITCH, y: TOP + (row + 0.5) * PITCH };
}

const layout: Layout = { locate, size: 56 };

const backdrop = card("reversi", LEFT + SPAN + 28, SCORE_TOP + SCORE_HEIGHT + 14, (pen) => {
  paintCoordinates(pen, locate, SIZE, SIZE, { x: PITCH / 2 + 27, y: PITCH / 2 + 25 });
  pen.box(LEFT - RIM, TOP - RIM, SPAN + 2 * RIM, SPAN + 2 * RIM, 12, { fill: "leaf" });
  for (const top of ROW_TOPS) {
    for (let left = LEFT; left < LEFT + SPAN; left += PITCH) {
      pen.box(left + 1, top + 1, PITCH - 2, PITCH - 2, 5, { fill: "lawn" });
    }
  }
});

function paintDisc(pen: Pen, side: string): void {
  pen.oval(0, 0, 45, 45, { fill: side === "black" ? "ink" : "white", line: "ink", width: 5 });
  pen.shape("M-29-10Q-24-25-10-29", { line: "grey", width: 5 });
}

/** Its pale ring shows a black disc against the header, and against dark paper. */
function emblemOf(side: string): Emblem {
  const paint = (pen: Pen): void => {
    pen.oval(0, 0, 47, 47, { fill: "grey" });
    pen.placed({ scale: 0.88 }, () => paintDisc(pen, side));
  };
  return { name: `reversi ${side}`, paint };
}

const discs = SIDES.map((side) => ({
  side,
  sprite: figure(`reversi disc ${side}`, layout.size, (pen) => paintDisc(pen, side)),
}));

const lastTile = figure("reversi last move", PITCH, (pen) =>
  pen.box(-48, -48, 96, 96, 10, { fill: "gold", line: "rust", width: 4 }),
);

const turnedMark = figure("reversi turned", 24, (pen) =>
  pen.shape("M0-42L42 0L0 42L-42 0Z", { fill: "gold", line: "rust", width: 12 }),
);

/** Oblong, so that it is never taken for a white disc. */
function moveTag(name: string): Stamp {
  const paint = (pen: Pen): void => {
    pen.box(-44, -32, 88, 64, 16, { fill: "sprout", line: "pine", width: 5 });
    pen.text(name, 0, 0, { size: 52, colour: "pine" });
  };
  return centred(figure(`reversi tag ${name}`, 50, paint), locate(cellNamed(name)));
}

/** Both counts, and between them a bar that is shared out as the discs are. */
function score(position: Position): Stamp {
  const { black, white } = counts(position);
  const middle = SCORE_HEIGHT / 2;
  const length = SPAN - 2 * BAR_INSET;
  const paint = (pen: Pen): void => {
    pen.placed({ x: 24, y: middle, scale: 0.48 }, () => emblemOf("black").paint(pen));
    pen.placed({ x: SPAN - 24, y: middle, scale: 0.48 }, () => emblemOf("white").paint(pen));
    pen.text(String(black), 56, middle, { size: 38, colour: "cocoa", align: "left" });
    pen.text(String(white), SPAN - 56, middle, { size: 38, colour: "cocoa", align: "right" });
    pen.box(BAR_INSET, middle - 9, length, 18, 0, { fill: "white" });
    pen.box(BAR_INSET, middle - 9, Math.round((length * black) / (black + white)), 18, 0, { fill: "ink" });
    pen.box(BAR_INSET, middle - 9, length, 18, 3, { line: "cocoa", width: 3 });
  };
  const sprite = { key: `reversi score ${black} ${white}`, width: SPAN, height: SCORE_HEIGHT, paint };
  return { sprite, x: LEFT, y: SCORE_TOP };
}

function turnedOver(previous: Position<Side>, { rows }: Position): Cell[] {
  const { turn } = previous;
  return cellsHolding(previous.rows, SYMBOLS[otherSide(turn)]).filter(
    (cell) => symbolAt(rows, cell) === SYMBOLS[turn],
  );
}

export function picture(frame: Frame): Scene {
  const { lastMove, outcome } = frame;
  const position = frame.position as Position<Side>;
  const turned = frame.previous ? turnedOver(frame.previous as Position<Side>, position) : [];
  const { badges } = advice(frame, layout);
  const winnerAt = {
    x: LEFT + (outcome?.winner === "black" ? 24 : SPAN - 24),
    y: SCORE_TOP + SCORE_HEIGHT / 2,
  };
  const stamps = [
    ...header(frame, backdrop, emblemOf),
    ...(lastMove ? [centred(lastTile, locate(cellNamed(lastMove)))] : []),
    ...discs.flatMap(({ side, sprite }) =>
      cellsHolding(position.rows, SYMBOLS[side]).map((cell) => centred(sprite, locate(cell))),
    ),
    ...turned.map((cell) => centred(turnedMark, locate(cell))),
    ...(outcome || badges.length > 0 ? badges : moves(position).map(moveTag)),
    score(position),
    ...(outcome?.winner ? sparklesAround(winnerAt, layout.size) : []),
  ];
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...ROW_TOPS, TOP + SPAN] };
}
