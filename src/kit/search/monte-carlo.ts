import { pick, type Random, shuffled } from "../../engine/random.js";
import type { SearchBoard } from "./board.js";
import { movesOn } from "./move-stack.js";
import type { Limits } from "./tree.js";

const LONGEST_PLAYOUT = 80;
const CURIOSITY = 0.5;
/** After this many visits, a move's own results count as much as those of playing it later on. */
const TRUST = 30;

/** Results are for the side that makes `move`, from -1 to 1. */
interface Branch {
  readonly move: number;
  visits: number;
  total: number;
  laterVisits: number;
  laterTotal: number;
  replies?: Branch[];
}

function branchesOf(moves: readonly number[], random: Random): Branch[] {
  return shuffled(moves, random).map((move) => ({
    move,
    visits: 0,
    total: 0,
    laterVisits: 0,
    laterTotal: 0,
  }));
}

function mostPromising(branches: readonly Branch[], visitsOfAll: number): Branch {
  const doubt = Math.log(visitsOfAll + 1);
  let best = branches[0] as Branch;
  let highest = Number.NEGATIVE_INFINITY;
  for (const branch of branches) {
    const { visits, total, laterVisits, laterTotal } = branch;
    const later = (laterTotal + 1) / (laterVisits + 1);
    const promise = (total + TRUST * later) / (visits + TRUST) + CURIOSITY * Math.sqrt(doubt / (visits + 1));
    if (promise > highest) [best, highest] = [branch, promise];
  }
  return best;
}

export interface MonteCarloOptions extends Pick<Limits, "maxNodes" | "isLate"> {
  readonly random: Random;
  /** The moves to choose among, by default all. */
  readonly moves?: readonly number[];
  /** The score from `evaluate` that is as good as a win. It is asked only where a random game does not end. */
  readonly sure: number;
}

/**
 * Monte Carlo tree search, which needs no evaluation. Each move played is one node. `advantage` is the mean result
 * of the move for the side to move, from -1 to 1.
 */
export function monteCarlo(
  board: SearchBoard,
  { maxNodes, isLate, random, moves = movesOn(board), sure }: MonteCarloOptions,
): { readonly move: number; readonly advantage: number } {
  const trunk = branchesOf(moves, random);
  for (let nodes = 0, games = 0; nodes < maxNodes && !isLate?.(); games++) {
    const forks: { readonly branches: Branch[]; readonly taken: Branch }[] = [];
    const played: number[] = [];
    let result: number | undefined;
    while (result === undefined && played.length < forks.length + LONGEST_PLAYOUT && !isLate?.()) {
      const last = forks.at(-1)?.taken;
      const isInTree = !last || (last.visits > 0 && forks.length < LONGEST_PLAYOUT);
      if (last && isInTree) last.replies ??= branchesOf(movesOn(board), random);
      const branches = isInTree ? (last?.replies ?? trunk) : undefined;
      const choices = branches ?? movesOn(board);
      if (choices.length === 0) {
        result = -1;
        break;
      }
      const taken = branches && mostPromising(branches, last?.visits ?? games);
      if (taken) forks.push({ branches, taken });
      const move = taken?.move ?? pick(choices as number[], random);
      played.push(move);
      board.make(move);
      result = board.result();
    }
    nodes += played.length;
    const lastSide = board.side;
    result ??= Math.max(-1, Math.min(1, board.evaluate() / sure));
    const firstPlayedBy = new Map<number, number>();
    for (let ply = played.length - 1; ply >= 0; ply--) {
      board.unmake(played[ply] as number);
      const { side } = board;
      firstPlayedBy.set(played[ply] as number, side);
      const fork = forks[ply];
      if (!fork) continue;
      const gain = side === lastSide ? result : -result;
      fork.taken.visits++;
      fork.taken.total += gain;
      for (const branch of fork.branches) {
        if (firstPlayedBy.get(branch.move) !== side) continue;
        branch.laterVisits++;
        branch.laterTotal += gain;
      }
    }
  }
  const { move, total, visits } = trunk.reduce((best, branch) =>
    branch.visits > best.visits ? branch : best,
  );
  return { move, advantage: total / (visits + 1) };
}
