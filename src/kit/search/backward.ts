import type { Move, Position } from "../../engine/game.js";
import type { BareRules, GridPosition } from "../definition.js";
import { keyOf } from "../position-key.js";
import { horizonOf } from "../repetition.js";
import { WIN } from "./board.js";
import { isSurelyLarger } from "./census.js";
import { explore, type Graph, isWithin, type Work, workBack, workOn } from "./graph.js";

/** A game with no more positions than this is solved whole. */
export const SMALL_GAME = 1_250_000;
/** In a larger game, an ending is worth a try only if giving up is quick. */
const SMALL_ENDING = 10_000;

interface Solved {
  readonly graph: Graph;
  readonly results: Int32Array;
  readonly variant: string;
}

/** Scores a position's moves for the side to move: a quicker win is higher, a draw 0, a slower loss less low. */
export type MoveScores = (move: Move) => number;

/**
 * Solves all that can follow a position, by working back from the ends, if that is at most `maxNodes` positions.
 * Past `isLate` it gives no answer, but a later call takes up the solving of the whole game where this one left it.
 */
export type BackwardSolver<P extends Position = Position> = (
  position: P,
  maxNodes?: number,
  isLate?: () => boolean,
) => MoveScores | undefined;

/** It keeps the latest graph and the largest, for every position in them. */
export function backwardSolver<P extends GridPosition>(
  typedRules: BareRules<P>,
  openingOf: (position: P) => P = (position) => position,
): BackwardSolver<P> {
  const rules: BareRules = typedRules;
  const { positionKey = keyOf } = rules;
  const isSmall = new Map<string, boolean>();
  let sizing: { readonly variant: string; readonly work: Work<boolean> } | undefined;
  let kept: readonly Solved[] = [];

  function* solveFrom(root: Position, limit: number, variant: string): Work<Solved | undefined> {
    const graph = yield* explore(rules, root, limit);
    if (!graph) return undefined;
    const largest = kept.toSorted((one, other) => other.results.length - one.results.length).slice(0, 1);
    kept = [{ graph, results: workBack(graph, []), variant }, ...largest];
    return kept[0];
  }

  function* solvesWhole(opening: Position, variant: string): Work<boolean> {
    if (yield* solveFrom(opening, SMALL_ENDING, variant)) return true;
    if (yield* isSurelyLarger(rules, opening, SMALL_GAME)) return false;
    return (yield* solveFrom(opening, SMALL_GAME, variant)) !== undefined;
  }

  function limitFor(position: P, variant: string, maxNodes: number, isLate?: () => boolean): number {
    if (maxNodes < SMALL_GAME) return Math.floor(maxNodes);
    if (!isSmall.has(variant)) {
      const work = sizing?.variant === variant ? sizing.work : solvesWhole(openingOf(position), variant);
      // Work that throws cannot be taken up again.
      sizing = undefined;
      const step = workOn(work, isLate);
      if (step.done) isSmall.set(variant, step.value);
      else sizing = { variant, work };
    }
    return isSmall.get(variant) ? SMALL_GAME : SMALL_ENDING;
  }

  function solvedAround(position: P, maxNodes: number, isLate?: () => boolean): Solved | undefined {
    const variant = JSON.stringify(position.options ?? {});
    const limit = limitFor(position, variant, maxNodes, isLate);
    const key = positionKey(position);
    // A kept graph answers only where a new one would, so that no answer depends on what was asked before.
    const known = kept.find(
      (each) =>
        each.variant === variant && isWithin(each.graph, limit) && each.graph.numbering.find(key) >= 0,
    );
    return (
      known ??
      (limit > 0 ? (workOn(solveFrom(position, limit, variant), isLate).value ?? undefined) : undefined)
    );
  }

  return (position, maxNodes = SMALL_GAME, isLate) => {
    const solved = solvedAround(position, maxNodes, isLate);
    if (!solved) return undefined;
    const { graph } = solved;
    const { drawn, pliesLeft } = horizonOf(position, rules.moveLimit);
    const results = drawn.length > 0 ? workBack(graph, drawn) : solved.results;
    return (move) => {
      const next = rules.play(position, move);
      const result = results[graph.numbering.find(positionKey(next))] ?? 0;
      if (result === 0 || Math.abs(result) > pliesLeft) return 0;
      return (next.turn === position.turn ? 1 : -1) * Math.sign(result) * (WIN - Math.abs(result));
    };
  };
}
