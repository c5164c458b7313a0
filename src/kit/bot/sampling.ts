import type { Guess, Move, Position } from "../../engine/game.js";
import { pick, type Random, shuffled } from "../../engine/random.js";
import { ownerOf } from "../defaults/pieces.js";
import type { BareRules } from "../definition.js";
import { movesOf } from "../playthrough.js";

const LONGEST_PLAYOUT = 80;
const CURIOSITY = 0.5;
/** After this many visits, a move's own results count as much as those of playing it later on. */
const TRUST = 30;

/** Results are for the side that makes `move`, from -1 to 1. */
interface Branch {
  readonly move: Move;
  visits: number;
  total: number;
  laterVisits: number;
  laterTotal: number;
  replies?: Branch[];
}

function branchesOf(moves: readonly Move[], random: Random): Branch[] {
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

/** Where random play does not end, more pieces are the only sign of a lead that all games share. */
function leadInPieces({ rows }: Position, side: string, sides: readonly string[]): number {
  const owners = Array.from(rows.join(""), (symbol) => ownerOf(symbol, sides)).filter(Boolean);
  return Math.tanh((2 * owners.filter((owner) => owner === side).length - owners.length) / 4) / 2;
}

/** Monte Carlo tree search among `moves`, which needs no evaluation. Each move played is one node. */
export function sample(
  rules: BareRules,
  root: Position,
  moves: readonly Move[],
  maxNodes: number,
  random: Random,
): Guess {
  const trunk = branchesOf(moves, random);
  for (let nodes = 0, games = 0; nodes < maxNodes; games++) {
    const forks: { readonly branches: Branch[]; readonly taken: Branch }[] = [];
    const played: Move[] = [];
    let position = root;
    let outcome = rules.outcome(position);
    while (!outcome && played.length < forks.length + LONGEST_PLAYOUT) {
      const last = forks.at(-1)?.taken;
      let move: Move;
      if (!last || (last.visits > 0 && forks.length < LONGEST_PLAYOUT)) {
        if (last) last.replies ??= branchesOf(movesOf(rules, position), random);
        const branches = last?.replies ?? trunk;
        const taken = mostPromising(branches, last?.visits ?? games);
        forks.push({ branches, taken });
        move = taken.move;
      } else move = pick(movesOf(rules, position), random);
      played.push(move);
      position = rules.play(position, move);
      outcome = rules.outcome(position);
    }
    nodes += played.length;
    const ending = outcome?.winner === null ? 0 : outcome?.winner === root.turn ? 1 : -1;
    const result = outcome ? ending : leadInPieces(position, root.turn, rules.sides);
    const firstPlayedAt = new Map<Move, number>();
    for (let ply = played.length - 1; ply >= 0; ply--) {
      firstPlayedAt.set(played[ply] as Move, ply);
      const fork = forks[ply];
      if (!fork) continue;
      const gain = ply % 2 === 0 ? result : -result;
      fork.taken.visits++;
      fork.taken.total += gain;
      for (const branch of fork.branches) {
        if ((firstPlayedAt.get(branch.move) ?? ply + 1) % 2 !== ply % 2) continue;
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
