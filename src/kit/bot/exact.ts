import type { Move, Position } from "../../engine/game.js";
import type { BareRules, GridPosition } from "../definition.js";
import { keyOf } from "../position-key.js";
import { isSurelyLarger } from "./census.js";
import { explore, type Graph, isWithin, workBack } from "./graph.js";
import { horizonOf, WIN } from "./horizon.js";

/** A game with no more positions than this is solved whole. */
export const SMALL_GAME = 1_250_000;
/** In a larger game, an ending is worth a try only if giving up is quick. */
const SMALL_ENDING = 10_000;

interface Solved {
  readonly graph: Graph;
  readonly results: Int32Array;
  readonly variant: string;
}

export interface ExactScores {
  scoreOf(move: Move): number;
  readonly nodes: number;
}

/** Scores moves by solving all that can follow. It keeps the latest graph and the largest, for every position in them. */
export function exactScorer(
  rules: BareRules,
  openingOf: (position: Position) => Position,
): (position: GridPosition, maxNodes: number) => ExactScores | undefined {
  const isSmall = new Map<string, boolean>();
  let kept: readonly Solved[] = [];

  function solveFrom(root: Position, limit: number, variant: string): Solved | undefined {
    const graph = explore(rules, root, limit);
    if (!graph) return undefined;
    const largest = kept.toSorted((one, other) => other.results.length - one.results.length).slice(0, 1);
    kept = [{ graph, results: workBack(graph, new Set()), variant }, ...largest];
    return kept[0];
  }

  function solvesWhole(opening: Position, variant: string): boolean {
    if (solveFrom(opening, SMALL_ENDING, variant)) return true;
    return (
      !isSurelyLarger(rules, opening, SMALL_GAME) && solveFrom(opening, SMALL_GAME, variant) !== undefined
    );
  }

  function limitFor(position: Position, variant: string, maxNodes: number): number {
    if (maxNodes < SMALL_GAME) return Math.floor(maxNodes);
    if (!isSmall.has(variant)) isSmall.set(variant, solvesWhole(openingOf(position), variant));
    return isSmall.get(variant) ? SMALL_GAME : SMALL_ENDING;
  }

  function solvedAround(position: GridPosition, maxNodes: number): Solved | undefined {
    const variant = JSON.stringify(position.options ?? {});
    const limit = limitFor(position, variant, maxNodes);
    const key = keyOf(position);
    // A kept graph answers only where a new one would, so that no answer depends on what was asked before.
    const known = kept.find(
      (each) =>
        each.variant === variant && isWithin(each.graph, limit) && each.graph.numbering.find(key) >= 0,
    );
    return known ?? (limit > 0 ? solveFrom(position, limit, variant) : undefined);
  }

  return (position, maxNodes) => {
    const solved = solvedAround(position, maxNodes);
    if (!solved) return undefined;
    const { graph } = solved;
    const { drawn, plies } = horizonOf(position);
    const results = drawn.size > 0 ? workBack(graph, drawn) : solved.results;
    const scoreOf = (move: Move): number => {
      const reply = results[graph.numbering.find(keyOf(rules.play(position, move)))] ?? 0;
      return reply === 0 || Math.abs(reply) > plies ? 0 : -Math.sign(reply) * (WIN - Math.abs(reply));
    };
    return { scoreOf, nodes: rules.moves(position).length };
  };
}
