import type { Move } from "../../../engine/game.js";
import { present } from "../../../engine/result.js";
import type { CatAndMicePosition } from "../position.js";
import { AlphaBeta, type Limits, OutOfNodes, PROVEN, WIN } from "./alpha-beta.js";
import { capturesIn, hopsOf } from "./field.js";

export interface Candidate {
  readonly move: Move;
  /** Added to the move's score unless that is proven: a level's taste, or its misjudgement. */
  readonly bias: number;
}

export interface Verdict {
  readonly move: Move;
  /** For the side to move, at `depth`. */
  readonly score: number;
  /** The deepest search that was finished; 0 when the nodes ran out in the first. */
  readonly depth: number;
  readonly nodes: number;
}

const search = new AlphaBeta();

const biased = (score: number, bias: number): number =>
  Math.abs(score) >= PROVEN ? score : Math.max(1 - PROVEN, Math.min(PROVEN - 1, score + bias));

/**
 * Searches one ply deeper each time, until a result is proven or the depth or the nodes run out.
 * Ties go to the longer chain, then to the earlier candidate.
 */
export function deepen(
  position: CatAndMicePosition,
  candidates: readonly Candidate[],
  limits: Limits & { readonly depth: number },
): Verdict {
  const roots = candidates
    .map(({ move, bias }) => ({ move, bias, hops: hopsOf(move) }))
    .sort((one, other) => capturesIn(other.hops) - capturesIn(one.hops));
  let score = 0;
  let depth = 0;
  search.begin(position, limits);
  try {
    while (depth < limits.depth && Math.abs(score) < PROVEN) {
      let best = -WIN;
      for (const [index, root] of [...roots].entries()) {
        const toBeat = biased(best, -root.bias);
        if (index > 0 && search.scoreMove(root.hops, depth + 1, toBeat, toBeat + 1) <= toBeat) continue;
        const found = search.scoreMove(root.hops, depth + 1, toBeat, WIN);
        if (found <= toBeat) continue;
        best = biased(found, root.bias);
        if (best >= PROVEN) score = best;
        // The leader goes first, so a search that is cut short still gives the best move that it saw.
        roots.unshift(...roots.splice(roots.indexOf(root), 1));
      }
      score = best;
      depth++;
    }
  } catch (error) {
    if (!(error instanceof OutOfNodes)) throw error;
  }
  return { move: present(roots[0], "a legal move").move, score, depth, nodes: search.nodes };
}
