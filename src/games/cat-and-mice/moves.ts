import { EMPTY, symbolAt } from "../../engine/cells.js";
import type { CommonFault, Move, Position } from "../../engine/game.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { CAT, catIn, isShort, MOUSE, type Point, pointsHolding } from "./board.js";

export type Side = "cat" | "mice";

export type PathFault =
  | { readonly reason: "no-destination"; readonly cell: string }
  | { readonly reason: "not-the-cat"; readonly cat: string }
  | { readonly reason: "not-a-mouse"; readonly cell: string }
  | { readonly reason: "off-the-lines"; readonly from: string; readonly to: string }
  | { readonly reason: "mouse-jump" }
  | { readonly reason: "forwards-only" }
  | { readonly reason: "one-step-only" }
  | { readonly reason: "nothing-to-jump"; readonly over: string }
  | { readonly reason: "broken-chain"; readonly from: string; readonly to: string };

/** The mice of the short game only go up the board. */
function mayStep(rows: readonly string[], from: Point, to: Point): boolean {
  return to.row < from.row || !isShort(rows) || symbolAt(rows, from) === CAT;
}

function stepsFrom(rows: readonly string[], from: Point): Move[] {
  return from.rays
    .filter(({ next }) => symbolAt(rows, next) === EMPTY && mayStep(rows, from, next))
    .map(({ next }) => `${from.name}-${next.name}`);
}

/** In a chain the cat has left its point, so it may land there again. */
function isLanding(rows: readonly string[], point: Point): boolean {
  // A jump moves an even number of rows and columns, so it never lands where a mouse of the same chain stood.
  return symbolAt(rows, point) !== MOUSE;
}

/** One list is filled in place, since a given position can hold close to ten thousand chains. */
function chainsOf(rows: readonly string[], cat: Point): Move[] {
  const chains: Move[] = [];
  const captured: Point[] = [];
  const jumpOn = (from: Point, path: Move): void => {
    for (const { next, beyond } of from.rays) {
      if (!beyond || symbolAt(rows, next) !== MOUSE || captured.includes(next) || !isLanding(rows, beyond))
        continue;
      const longer = `${path}-${beyond.name}`;
      chains.push(longer);
      captured.push(next);
      jumpOn(beyond, longer);
      captured.pop();
    }
  };
  jumpOn(cat, cat.name);
  return chains;
}

/** What the pieces can do, whether or not the game is over. Every stop of a chain is a move of its own. */
export function movesOnBoard({ rows, turn }: Position<Side>): Move[] {
  if (turn === "mice") return pointsHolding(rows, MOUSE).flatMap((mouse) => stepsFrom(rows, mouse));
  const cat = catIn(rows);
  return stepsFrom(rows, cat).concat(chainsOf(rows, cat));
}

export function isTrapped(rows: readonly string[]): boolean {
  return catIn(rows).rays.every(
    ({ next, beyond }) => symbolAt(rows, next) === MOUSE && !(beyond && isLanding(rows, beyond)),
  );
}

/** The mice captured by moving a piece through these points, or why it cannot go that way. */
export function tracePath(
  { rows, turn }: Position<Side>,
  origin: Point,
  stops: readonly Point[],
): Result<Point[], CommonFault | PathFault> {
  const piece = symbolAt(rows, origin);
  if (turn === "cat" && piece !== CAT) return refuse({ reason: "not-the-cat", cat: catIn(rows).name });
  if (turn === "mice" && piece !== MOUSE) return refuse({ reason: "not-a-mouse", cell: origin.name });
  if (stops.every((stop) => stop === origin)) return refuse({ reason: "no-destination", cell: origin.name });

  const captured: Point[] = [];
  let from = origin;
  for (const to of stops) {
    const ray = from.rays.find(({ next, beyond }) => next === to || beyond === to);
    const jumpsMouse =
      ray?.beyond === to && symbolAt(rows, ray.next) === MOUSE && !captured.includes(ray.next);
    if (captured.length > 0 && !jumpsMouse)
      return refuse({ reason: "broken-chain", from: from.name, to: to.name });
    if (!ray) return refuse({ reason: "off-the-lines", from: from.name, to: to.name });
    if (ray.next === to) {
      if (stops.length > 1) return refuse({ reason: "one-step-only" });
      if (!mayStep(rows, from, to)) return refuse({ reason: "forwards-only" });
      return symbolAt(rows, to) === EMPTY ? accept([]) : refuse({ reason: "taken", cell: to.name });
    }
    if (turn === "mice") {
      return refuse({ reason: symbolAt(rows, ray.next) === EMPTY ? "one-step-only" : "mouse-jump" });
    }
    if (!jumpsMouse) return refuse({ reason: "nothing-to-jump", over: ray.next.name });
    if (!isLanding(rows, to)) return refuse({ reason: "taken", cell: to.name });
    captured.push(ray.next);
    from = to;
  }
  return accept(captured);
}
