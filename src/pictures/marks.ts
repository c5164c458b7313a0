import { type Cell, cellNamed, cellsOfMove, EMPTY, symbolAt } from "../engine/cells.js";
import type { Move } from "../engine/game.js";
import { present } from "../engine/result.js";
import { linesOf } from "../engine/three-in-a-row.js";
import type { Frame } from "../games/view.js";
import type { Locate } from "./card.js";
import { along, centred, figure, type Pen, type Point, pathThrough, type Stamp } from "./scene.js";

/** Where a game's cells are, and how many pixels across its pieces. */
export interface Layout {
  readonly locate: Locate;
  readonly size: number;
}

const STAR = `${pathThrough(
  Array.from({ length: 10 }, (_, corner) => {
    const radius = corner % 2 === 0 ? 42 : 21;
    return { x: radius * Math.sin((corner * Math.PI) / 5), y: 3 - radius * Math.cos((corner * Math.PI) / 5) };
  }),
)}Z`;
const TRIANGLE = "M0-36L38 30H-38Z";

function paintBetter(pen: Pen): void {
  pen.shape(STAR, { line: "white", width: 17 });
  pen.shape(STAR, { fill: "gold", line: "ink", width: 6 });
}

function paintMistake(pen: Pen): void {
  pen.shape(TRIANGLE, { line: "white", width: 21 });
  pen.shape(TRIANGLE, { fill: "ink", line: "ink", width: 10 });
  pen.shape("M0-13V7M0 22V22.100", { line: "white", width: 10 });
}

/** The point `length` pixels from `from` on the way to `to`. */
function towards(from: Point, to: Point, length: number): Point {
  const share = length / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

function arrow(kind: "better" | "mistake", route: readonly Point[], size: number): Stamp {
  const start = towards(present(route[0], "an origin"), present(route[1], "a step"), size * 0.3);
  return along(`arrow ${kind}`, [start, ...route.slice(1)], Math.ceil(size / 6), (pen, points) => {
    const path = pathThrough(points);
    const width = Math.ceil(size / 6) * 0.6;
    pen.shape(path, { line: "white", width: width * 2.4 });
    if (kind === "mistake") pen.shape(path, { line: "ink", width, dash: [0.1, width * 1.6] });
    else {
      pen.shape(path, { line: "ink", width: width * 1.6 });
      pen.shape(path, { line: "gold", width: width * 0.8 });
    }
  });
}

/**
 * A star where the better move ends and a warning triangle where the mistake does, each joined to its
 * origin: the star by a solid line, the triangle by a dotted one.
 */
export function advice(
  frame: Frame,
  { locate, size }: Layout,
  cellsOf: (move: Move) => Cell[] = cellsOfMove,
): Stamp[] {
  const moves = (["mistake", "better"] as const).flatMap((kind) => {
    const move = frame[kind];
    if (move === undefined) return [];
    const route = cellsOf(move).map(locate);
    return [{ kind, route, end: present(route.at(-1), "a destination") }];
  });
  const [one, other] = moves;
  const shareCell = one && other && one.end.x === other.end.x && one.end.y === other.end.y;
  const badges = moves.map(({ kind, end }, index) => {
    const sprite = figure(
      kind,
      Math.round(size * (shareCell ? 0.65 : 0.85)),
      kind === "better" ? paintBetter : paintMistake,
      1.05,
    );
    return centred(sprite, { x: end.x + (shareCell ? (index - 0.5) * size * 0.55 : 0), y: end.y });
  });
  const slides = moves.filter(({ route }) => route.length > 1);
  return [...slides.map(({ kind, route }) => arrow(kind, route, size)), ...badges];
}

function paintHalo(pen: Pen): void {
  pen.oval(0, 0, 53, 53, { fill: "gold", line: "rust", width: 3 });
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
export function heldMark({ held }: Frame, { locate, size }: Layout): Stamp[] {
  return held ? [centred(figure("held", size, paintHeld, 1.1), locate(cellNamed(held)))] : [];
}

/** Names the cells that the buttons stand for: on a disc where the cell is empty, on a tag under a piece. */
export function offers({ offered = [], position }: Frame, { locate, size }: Layout): Stamp[] {
  return offered.map((name) => {
    const cell = cellNamed(name);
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
    return centred(sprite, isEmpty ? { x, y } : { x, y: y + size * 0.5 });
  });
}

/** A gold bar through each three in a line of the winner's. */
export function winningLines({ position, outcome }: Frame, { locate, size }: Layout): Stamp[] {
  if (!outcome?.winner) return [];
  return linesOf(position.rows, outcome.winner).map((line) => {
    const first = locate(present(line[0], "a cell"));
    const last = locate(present(line.at(-1), "a cell"));
    const ends = [towards(first, last, -size * 0.42), towards(last, first, -size * 0.42)];
    return along("winning line", ends, 10, (pen, points) => {
      pen.shape(pathThrough(points), { line: "ink", width: 17 });
      pen.shape(pathThrough(points), { line: "gold", width: 10 });
    });
  });
}
