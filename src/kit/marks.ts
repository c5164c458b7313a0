import { type Cell, EMPTY, symbolAt, TOP_LEFT } from "../engine/cells.js";
import { present } from "../engine/result.js";
import { paintCrown, paintSparkle } from "./art/props.js";
import {
  along,
  centred,
  figure,
  type Layout,
  type Pen,
  type Point,
  pathThrough,
  type Stamp,
} from "./scene.js";
import { linesOf } from "./three-in-a-row.js";
import type { Frame } from "./view.js";

export type { Layout };

function paintHalo(pen: Pen): void {
  pen.oval(0, 0, 54, 54, { fill: "gold", line: "rust", width: 3 });
}

export function halo(cell: Cell, { locate, size }: Layout): Stamp {
  return centred(figure("halo", size, paintHalo, 1.12), locate(cell));
}

/** Goes under the pieces: a halo where the last move ended, and a track from where it began. */
export function lastMoveTrack(cells: readonly Cell[], layout: Layout): Stamp[] {
  const end = cells.at(-1);
  if (!end) return [];
  if (cells.length === 1) return [halo(end, layout)];
  const radius = Math.round(layout.size / 5);
  const track = along("track", cells.map(layout.locate), radius + 3, (pen, points) => {
    const { x, y } = present(points[0], "an origin");
    pen.shape(pathThrough(points), { line: "rust", width: radius + 2 });
    pen.oval(x, y, radius, radius, { fill: "gold", line: "rust", width: 3 });
    pen.shape(pathThrough(points), { line: "gold", width: radius - 3 });
  });
  return [halo(end, layout), track];
}

function paintHeld(pen: Pen): void {
  pen.box(-51, -51, 102, 102, 24, { fill: "mint", line: "pine", width: 6 });
}

/** Goes under the pieces: a green square behind the one that was picked up. */
export function heldMark({ held }: Frame, { locate, size, naming = TOP_LEFT }: Layout): Stamp[] {
  return held ? [centred(figure("held", size, paintHeld, 1.1), locate(naming.cell(held)))] : [];
}

/** Names the cells that the buttons stand for: on a disc where the cell is empty, on a tag under a piece. */
export function offers(
  { offered = [], position }: Frame,
  { locate, size, naming = TOP_LEFT }: Layout,
): Stamp[] {
  return offered.map((name) => {
    const cell = naming.cell(name);
    const { x, y } = locate(cell);
    const lettering = { size: 48, colour: "pine" } as const;
    const style = { fill: "sprout", line: "pine", width: 6 } as const;
    const isEmpty = symbolAt(position.rows, cell) === EMPTY;
    const paint = (pen: Pen): void => {
      if (isEmpty) pen.oval(0, 0, 46, 46, style);
      else pen.box(-42, -29, 84, 58, 22, style);
      pen.text(name, 0, 0, lettering);
    };
    const sprite = figure(`${isEmpty ? "disc" : "tag"} ${name}`, isEmpty ? 50 : 42, paint);
    return centred(sprite, isEmpty ? { x, y } : { x, y: y + Math.round(size * 0.54) });
  });
}

function paintDot(pen: Pen): void {
  pen.oval(0, 0, 40, 40, { fill: "sprout", line: "pine", width: 16 });
}

/** A dot on each of these cells: where a move can go. */
export function dots(cells: readonly Cell[], { locate, size }: Layout): Stamp[] {
  const dot = figure("dot", Math.round(size * 0.34), paintDot);
  return cells.map((cell) => centred(dot, locate(cell)));
}

const RIBBON_LAYERS = [
  ["rust", 38],
  ["gold", 30],
  ["butter", 16],
] as const;

/** The winner's three in a line: `ribbons` go under the pieces in `cells`, and `sparkles` over them. */
export function winningLines(
  { position, outcome }: Frame,
  { locate, size }: Layout,
): { readonly cells: Cell[]; readonly ribbons: Stamp[]; readonly sparkles: Stamp[] } {
  const lines = outcome?.winner ? linesOf(position.rows, outcome.winner) : [];
  const cells = lines.flat();
  // Layer by layer, so that two lines that cross make one shape.
  const ribbons = RIBBON_LAYERS.flatMap(([colour, width]) =>
    lines.map((line) =>
      along(`ribbon ${colour}`, line.map(locate), width / 2 + 1, (pen, points) =>
        pen.shape(pathThrough(points), { line: colour, width }),
      ),
    ),
  );
  return { cells, ribbons, sparkles: cells.flatMap((cell) => sparklesAround(locate(cell), size)) };
}

export function sparklesAround({ x, y }: Point, size: number): Stamp[] {
  return [
    centred(figure("sparkle", Math.round(size * 0.36), paintSparkle), {
      x: x + size * 0.44,
      y: y - size * 0.26,
    }),
    centred(figure("sparkle", Math.round(size * 0.25), paintSparkle), {
      x: x - size * 0.46,
      y: y + size * 0.24,
    }),
  ];
}

/** For a winning piece of `size` pixels at this point. */
export function crownOn({ x, y }: Point, size: number): Stamp {
  return centred(figure("crown", Math.round(size * 0.5), paintCrown), { x, y: y - size * 0.42 });
}
