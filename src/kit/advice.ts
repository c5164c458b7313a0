import { type Cell, cellsOfMove } from "../engine/cells.js";
import type { Move } from "../engine/game.js";
import { present } from "../engine/result.js";
import type { Layout } from "./marks.js";
import { along, centred, figure, type Pen, type Point, pathThrough, type Stamp } from "./scene.js";
import type { Frame } from "./view.js";

type Verdict = "mistake" | "better";

const STAR = `${pathThrough(
  Array.from({ length: 10 }, (_, corner) => {
    const radius = corner % 2 === 0 ? 42 : 22;
    const angle = (corner * Math.PI) / 5;
    return { x: radius * Math.sin(angle), y: 3 - radius * Math.cos(angle) };
  }),
)}Z`;
const TRIANGLE = "M0-36L38 30H-38Z";

const BADGES: Record<Verdict, (pen: Pen) => void> = {
  better(pen) {
    pen.shape(STAR, { line: "white", width: 18 });
    pen.shape(STAR, { fill: "gold", line: "ink", width: 7 });
  },
  mistake(pen) {
    pen.shape(TRIANGLE, { line: "white", width: 21 });
    pen.shape(TRIANGLE, { fill: "ink", line: "ink", width: 10 });
    pen.shape("M0-13V6", { line: "gold", width: 10 });
    pen.oval(0, 21, 5.5, 5.5, { fill: "gold" });
  },
};

function way(verdict: Verdict, route: readonly Point[], size: number): Stamp {
  const width = Math.round(size / 7);
  const radius = size * 0.55;
  return along(`${verdict} way ${size}`, route, Math.ceil(radius + width), (pen, points) => {
    const { x, y } = present(points[0], "an origin");
    const path = pathThrough(points);
    pen.shape(path, { line: "white", width: width * 1.9 });
    if (verdict === "better") pen.shape(path, { line: "pine", width });
    else pen.shape(path, { line: "ink", width, dash: [0.1, width * 1.5] });
    const ring =
      verdict === "better" ? ({ line: "pine" } as const) : ({ line: "ink", dash: [0.1, width] } as const);
    pen.oval(x, y, radius, radius, { fill: "white", width: width * 0.6, ...ring });
  });
}

/**
 * `badges` are a star where the better move ends and a warning triangle where the mistake does. `ways` go
 * under the pieces and lead there from the piece that moves: solid to the star, dotted to the triangle.
 */
export function advice(
  frame: Frame,
  { locate, size }: Layout,
  cellsOf: (move: Move) => Cell[] = cellsOfMove,
): { readonly ways: Stamp[]; readonly badges: Stamp[] } {
  const moves = (["mistake", "better"] as const).flatMap((verdict) => {
    const move = frame[verdict];
    if (move === undefined) return [];
    const route = cellsOf(move).map(locate);
    return [{ verdict, route, end: present(route.at(-1), "a destination") }];
  });
  const [one, other] = moves;
  const shareCell = one && other && one.end.x === other.end.x && one.end.y === other.end.y;
  const badgeSize = Math.round(size * (shareCell ? 0.65 : 0.9));
  return {
    ways: moves
      .filter(({ route }) => route.length > 1)
      .map(({ verdict, route }) => way(verdict, route, size)),
    badges: moves.map(({ verdict, end }, index) => {
      const aside = shareCell ? (index - 0.5) * size * 0.55 : 0;
      return centred(figure(verdict, badgeSize, BADGES[verdict], 1.05), { x: end.x + aside, y: end.y });
    }),
  };
}
