import {
  advice,
  along,
  type Cell,
  card,
  cellNamed,
  cellsHolding,
  centred,
  counterEmblem,
  type Frame,
  figure,
  HEADER_HEIGHT,
  halo,
  header,
  type Layout,
  type Pen,
  type Point,
  paintCoordinates,
  paintCounter,
  pathThrough,
  type Scene,
  type Stamp,
  sparklesAround,
} from "../../kit/index.js";
import { ALL_COLUMNS, foursOf } from "./rules.js";
import { COLUMNS, ROWS } from "./solver/bits.js";

const PITCH = 76;
const RIM = 8;
const LEFT = 52;
const TOP = HEADER_HEIGHT + 50;
const WIDTH = COLUMNS * PITCH;
const HEIGHT = ROWS * PITCH;
const HOLE = 29;
/** Wider than for other games, since gold stands out less from the rack. */
const HALO = 77;
const ROW_TOPS = Array.from({ length: ROWS }, (_, row) => TOP + row * PITCH);

function locate({ row, column }: Cell): Point {
  return { x: LEFT + (column + 0.5) * PITCH, y: TOP + (row + 0.5) * PITCH };
}

const layout: Layout = { locate, size: 67 };

/** An upright rack on two feet, with a notch over each column to show which way the pieces fall. */
function paintRack(pen: Pen): void {
  for (const x of [PITCH, WIDTH - PITCH]) pen.box(x - 52, HEIGHT, 104, RIM + 18, 9, { fill: "cocoa" });
  pen.box(-RIM, 0, WIDTH + 2 * RIM, HEIGHT + RIM + 6, 22, { fill: "oak" });
  pen.box(-RIM, -RIM, WIDTH + 2 * RIM, HEIGHT + 2 * RIM, 22, { fill: "tan" });
  for (const column of ALL_COLUMNS) {
    const x = (column + 0.5) * PITCH;
    pen.shape(`M${x - 13} ${-RIM - 1}h26l-13 12z`, { fill: "paper" });
    for (const top of ROW_TOPS) {
      const y = top - TOP + PITCH / 2;
      pen.oval(x, y - 1, HOLE, HOLE, { fill: "oak" });
      pen.oval(x, y + 1, HOLE - 1.5, HOLE - 2, { fill: "paper" });
    }
  }
}

const backdrop = card("four-in-a-row", LEFT + WIDTH + 28, TOP + HEIGHT + 42, (pen) => {
  paintCoordinates(pen, locate, ROWS, COLUMNS, { x: PITCH / 2 + 25, y: PITCH / 2 + 27 });
  pen.placed({ x: LEFT, y: TOP }, () => paintRack(pen));
});

const counters = ["x", "o"].map((side) => ({
  side,
  sprite: figure(`counter ${side}`, layout.size, (pen) => paintCounter(pen, side)),
}));

/** Layer by layer, so that lines that cross make one shape. */
function ribbons(lines: readonly (readonly Cell[])[]): Stamp[] {
  return (
    [
      ["rust", 80],
      ["gold", 73],
    ] as const
  ).flatMap(([colour, width]) =>
    lines.map((line) =>
      along(`ribbon ${colour}`, line.map(locate), width / 2 + 1, (pen, points) =>
        pen.shape(pathThrough(points), { line: colour, width }),
      ),
    ),
  );
}

export function picture(frame: Frame): Scene {
  const { position, lastMove, outcome } = frame;
  const lines = outcome?.winner ? foursOf(position.rows, outcome.winner) : [];
  const stamps = [
    ...header(frame, backdrop, counterEmblem),
    ...ribbons(lines),
    ...(lastMove && lines.length === 0 ? [halo(cellNamed(lastMove), { locate, size: HALO })] : []),
    ...counters.flatMap(({ side, sprite }) =>
      cellsHolding(position.rows, side).map((cell) => centred(sprite, locate(cell))),
    ),
    ...lines.flat().flatMap((cell) => sparklesAround(locate(cell), layout.size)),
    ...advice(frame, layout).badges,
  ];
  return { backdrop, stamps, cuts: [HEADER_HEIGHT, ...ROW_TOPS] };
}
