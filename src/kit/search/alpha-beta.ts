import { present } from "../../engine/result.js";
import { isDecisive, PROVEN, type SearchBoard, WIN } from "./board.js";
import { movesOn } from "./move-stack.js";
import { type Limits, MAX_DEPTH, Tree } from "./tree.js";

export interface SearchOptions extends Limits {
  readonly maxDepth?: number;
  /** The moves to choose among, by default all. Of equally good ones it takes the first. */
  readonly moves?: readonly number[];
  /** Added to the score of each of `moves` unless that is a proof: a level's taste, or its misjudgement. */
  readonly biases?: readonly number[];
  /** Finds each move's own score, which takes longer than finding the best. */
  readonly scoresAll?: boolean;
}

export interface SearchResult {
  readonly move: number;
  /** For the side to move, bias included. */
  readonly score: number;
  /** Whether the score is the result with best play: a win or a loss if it `isDecisive`, and otherwise a draw. */
  readonly proven: boolean;
  /** The deepest search that was finished; 0 when the budget ran out in the first. */
  readonly depth: number;
  readonly nodes: number;
  /** With `scoresAll`, the latest score of each of `moves`. */
  readonly scores: readonly number[];
}

/** Made by the first search, so that a thread that never searches pays nothing. */
let tree: Tree | undefined;

const biased = (score: number, bias: number): number =>
  isDecisive(score) ? score : Math.max(1 - PROVEN, Math.min(PROVEN - 1, score + bias));

/**
 * Searches an unfinished position one ply deeper each time, until a result is proven or a limit is reached. The
 * board is left as it was found.
 */
export function alphaBeta(board: SearchBoard, options: SearchOptions): SearchResult {
  const { maxDepth = MAX_DEPTH, moves = movesOn(board), biases, scoresAll, pliesLeft = WIN } = options;
  const roots = moves.map((move, place) => ({ move, place, bias: biases?.[place] ?? 0 }));
  const scores = moves.map(() => 0);
  let score = 0;
  let depth = 0;
  let isExact = false;
  tree ??= new Tree();
  tree.begin(board, options, maxDepth);
  while (depth < Math.min(maxDepth, MAX_DEPTH) && !isDecisive(score) && !isExact) {
    const { guesses } = tree;
    let best = -WIN;
    for (const [index, root] of [...roots].entries()) {
      const toBeat = scoresAll ? -WIN : biased(best, -root.bias);
      const isWorthALook =
        index === 0 || scoresAll || tree.scoreMove(root.move, depth, 0, toBeat, toBeat + 1) > toBeat;
      const found = isWorthALook ? tree.scoreMove(root.move, depth, 0, toBeat, WIN) : toBeat;
      if (tree.stopped) break;
      if (found <= toBeat) continue;
      scores[root.place] = biased(found, root.bias);
      if (biased(found, root.bias) <= best) continue;
      best = biased(found, root.bias);
      if (best >= PROVEN) score = best;
      // The leader goes first, so a search that is cut short still gives the best move that it saw.
      roots.unshift(...roots.splice(roots.indexOf(root), 1));
    }
    if (tree.stopped) break;
    score = best;
    isExact = tree.guesses === guesses;
    depth++;
  }
  const proven = isDecisive(score) ? WIN - Math.abs(score) <= pliesLeft : isExact;
  return { move: present(roots[0], "a legal move").move, score, proven, depth, nodes: tree.nodes, scores };
}
