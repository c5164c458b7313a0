import { type Bot, LEVELS, type Move } from "../../engine/game.js";
import { pickBest, type Random } from "../../engine/random.js";
import { classicMove } from "./classic.js";
import { afterBlock, fieldOf, freeAround, freeCells, isWalledIn, moveAt, routesOut } from "./field.js";
import type { TrapPosition } from "./position.js";

function quickMove({ rows, turn }: TrapPosition, random: Random): Move {
  const field = fieldOf(rows);
  const steps = freeAround(field, field.cat);
  const freedom = (after: typeof field, index: number): number => {
    const routes = routesOut(after);
    return (routes.ways[index] ?? 0) * 0.3 ** (routes.steps[index] ?? 0);
  };
  if (turn === "cat")
    return moveAt(
      field,
      pickBest(steps, (index) => freedom(field, index), random),
    );
  const candidates = isWalledIn(field) && steps.length > 0 ? steps : freeCells(field);
  return moveAt(
    field,
    pickBest(candidates, (index) => -freedom(afterBlock(field, index), field.cat), random),
  );
}

export const bot: Bot<TrapPosition> = {
  levels: [...LEVELS, "classic"],
  solveNodes: 1_000_000,
  choose: (position, level, random) =>
    level === "classic" || level === "easy" ? classicMove(position, random) : quickMove(position, random),
  quickMove,
  solve: () => ({ solved: false, nodes: 0 }),
};
