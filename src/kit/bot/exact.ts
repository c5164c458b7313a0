import type { Move, Position } from "../../engine/game.js";
import type { BareRules, GridPosition } from "../definition.js";
import { keyOf } from "../position-key.js";
import { explore, type Graph, workBack } from "./graph.js";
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

/** Scores moves by solving all that can follow. It keeps the last graph, which serves every position in it. */
export function exactScorer(
  rules: BareRules,
  openingOf: (position: Position) => Position,
): (position: GridPosition, maxNodes: number) => ExactScores | undefined {
  const largeVariants = new Map<string, boolean>();
  let kept: Solved | undefined;

  function solveFrom(root: Position, limit: number, variant: string): Solved | undefined {
    const graph = explore(rules, root, limit);
    if (graph) kept = { graph, results: workBack(graph, new Set()), variant };
    return graph && kept;
  }

  function solvedAround(position: GridPosition, maxNodes: number): Solved | undefined {
    const variant = JSON.stringify(position.options ?? {});
    if (maxNodes >= SMALL_GAME && !largeVariants.has(variant)) {
      largeVariants.set(variant, !solveFrom(openingOf(position), SMALL_GAME, variant));
    }
    const isWhole = maxNodes >= SMALL_GAME && !largeVariants.get(variant);
    const limit = Math.floor(
      Math.min(maxNodes, isWhole || maxNodes < SMALL_GAME ? SMALL_GAME : SMALL_ENDING),
    );
    // A kept graph answers only where a new one would, so that no answer depends on what was asked before.
    const numbering = kept?.variant === variant ? kept.graph.numbering : undefined;
    if (numbering && numbering.size <= limit && numbering.find(keyOf(position)) >= 0) return kept;
    return limit > 0 ? solveFrom(position, limit, variant) : undefined;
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
