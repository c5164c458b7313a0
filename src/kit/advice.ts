import { type Cell, routeOf } from "../engine/cells.js";
import type { Move } from "../engine/game.js";
import { present } from "../engine/result.js";
import type { Colour } from "./colours.js";
import type { Layout } from "./marks.js";
import { along, centred, figure, type Pen, type Point, pathThrough, type Stamp } from "./scene.js";
import type { Frame } from "./view.js";

type Kind = "mistake" | "better";

const STAR = `${pathThrough(
  Array.from({ length: 10 }, (_, corner) => {
    const radius = corner % 2 === 0 ? 42 : 22;
    const angle = (corner * Math.PI) / 5;
    return { x: radius * Math.sin(angle), y: 3 - radius * Math.cos(angle) };
  }),
)}Z`;
const TRIANGLE = "M0-36L38 30H-38Z";

const BADGES: Record<Kind, (pen: Pen) => void> = {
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

function way(kind: Kind, route: readonly Point[], size: number): Stamp {
  const width = Math.round(size / 7);
  const radius = size * 0.55;
  return along(`${kind} way ${size}`, route, Math.ceil(radius + width), (pen, points) => {
    const { x, y } = present(points[0], "an origin");
    const path = pathThrough(points);
    pen.shape(path, { line: "white", width: width * 1.9 });
    if (kind === "better") pen.shape(path, { line: "pine", width });
    else pen.shape(path, { line: "ink", width, dash: [0.1, width * 1.5] });
    const ring =
      kind === "better" ? ({ line: "pine" } as const) : ({ line: "ink", dash: [0.1, width] } as const);
    pen.oval(x, y, radius, radius, { fill: "white", width: width * 0.6, ...ring });
  });
}

/** An arrow through these points, for pieces of `size` pixels. It goes over them. */
export function arrow(route: readonly Point[], size: number, colour: Colour, isDotted = false): Stamp {
  const width = Math.round(size / 5);
  return along(`arrow ${colour} ${isDotted}`, route, 3 * width, (pen, points) => {
    const tip = present(points.at(-1), "a destination");
    const from = present(points.at(-2), "an origin");
    const turn = Math.atan2(tip.y - from.y, tip.x - from.x);
    const neck = { x: tip.x - 2 * width * Math.cos(turn), y: tip.y - 2 * width * Math.sin(turn) };
    const head = `M0 0L${-2 * width} ${-1.3 * width}V${1.3 * width}Z`;
    for (const [line, edge] of [
      ["white", 6],
      [colour, 1],
    ] as const) {
      pen.shape(pathThrough([...points.slice(0, -1), neck]), {
        line,
        width: width + edge,
        dash: isDotted ? [0.1, 1.4 * width] : [],
      });
      pen.placed({ ...tip, turn }, () => pen.shape(head, { fill: line, line, width: edge }));
    }
  });
}

/**
 * `badges` are a star where the better move ends and a warning triangle where the mistake does. `ways` go
 * under the pieces and lead there from the piece that moves: solid to the star, dotted to the triangle.
 * On a crowded board, `arrows` go over the pieces instead: solid green for the better move, dotted red for the mistake.
 */
export function advice(
  frame: Frame,
  { locate, size, naming }: Layout,
  cellsOf: (move: Move) => Cell[] = (move) => routeOf(frame.position.rows, move, naming),
): { readonly ways: Stamp[]; readonly arrows: Stamp[]; readonly badges: Stamp[] } {
  const moves = (["mistake", "better"] as const).flatMap((kind) => {
    const move = frame[kind];
    const route = move === undefined ? [] : cellsOf(move).map(locate);
    const end = route.at(-1);
    return end ? [{ kind, route, end }] : [];
  });
  const journeys = moves.filter(({ route }) => route.length > 1);
  const [one, other] = moves;
  const shareCell = one && other && one.end.x === other.end.x && one.end.y === other.end.y;
  const badgeSize = Math.round(size * (shareCell ? 0.65 : 0.9));
  return {
    ways: journeys.map(({ kind, route }) => way(kind, route, size)),
    arrows: journeys.map(({ kind, route }) =>
      arrow(route, size, kind === "better" ? "leaf" : "red", kind === "mistake"),
    ),
    badges: moves.map(({ kind, end }, index) => {
      const aside = shareCell ? (index - 0.5) * size * 0.55 : 0;
      return centred(figure(kind, badgeSize, BADGES[kind], 1.05), { x: end.x + aside, y: end.y });
    }),
  };
}
