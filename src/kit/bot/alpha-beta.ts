import type { Move, Position } from "../../engine/game.js";
import type { BareRules } from "../definition.js";
import { movesOf } from "../playthrough.js";
import { keyOf } from "../position-key.js";
import { horizonOf, isDecisive, WIN } from "./horizon.js";

const TABLE_SIZE = 2 ** 18;
/** The depth of a search that met nothing but finished games. */
const TO_THE_END = 32_767;

export interface Lookahead {
  readonly move: Move;
  readonly score: number;
  readonly proven: boolean;
  /** The moves that were not shown to lose. Without an evaluation, it tells no more than that. */
  readonly safe: readonly Move[];
  readonly nodes: number;
}

/** One ply further from the end: a win is worth a little less, and a loss a little more. */
function backedUp(score: number): number {
  return isDecisive(score) ? Math.sign(score) - score : -score;
}

/** The inverse of `backedUp`, for the bounds that go down the tree. */
function handedDown(bound: number): number {
  return isDecisive(bound) ? -Math.sign(bound) - bound : -bound;
}

/** Deepens until it has a proof or `maxNodes` are spent. Among equal moves it takes the first of `rootMoves`. */
export function lookAhead(
  rules: BareRules,
  root: Position,
  rootMoves: readonly Move[],
  maxNodes: number,
): Lookahead {
  const { drawn, plies } = horizonOf(root);
  const keys = new Float64Array(TABLE_SIZE);
  const lowers = new Float64Array(TABLE_SIZE);
  const uppers = new Float64Array(TABLE_SIZE);
  const depths = new Int16Array(TABLE_SIZE);
  const bestPlaces = new Int32Array(TABLE_SIZE);
  const cutoffs = new Map<Move, number>();
  let nodes = 0;
  let guesses = 0;

  function ordered(moves: readonly Move[], first: Move | undefined): Move[] {
    const merit = (move: Move): number => (move === first ? Number.MAX_VALUE : (cutoffs.get(move) ?? 0));
    return moves.toSorted((one, other) => merit(other) - merit(one));
  }

  /** NaN once the nodes are spent. */
  function search(position: Position, depth: number, alpha: number, beta: number): number {
    if (nodes >= maxNodes) return Number.NaN;
    nodes++;
    const outcome = rules.outcome(position);
    if (outcome) return outcome.winner === null ? 0 : outcome.winner === position.turn ? WIN : -WIN;
    const key = depth > 0 || drawn.size > 0 ? keyOf(position) : 0;
    if (drawn.has(key)) return 0;
    if (depth === 0) {
      guesses++;
      return Math.tanh((rules.evaluate?.(position) || 0) / 2);
    }
    const slot = key & (TABLE_SIZE - 1);
    const isKnown = keys[slot] === key;
    if (isKnown && (depths[slot] as number) >= depth) {
      const lower = lowers[slot] as number;
      const upper = uppers[slot] as number;
      if (lower >= beta || upper <= alpha || lower === upper) {
        if (depths[slot] !== TO_THE_END) guesses++;
        return lower >= beta ? lower : upper;
      }
    }
    const moves = movesOf(rules, position);
    const guessesBefore = guesses;
    let best = Number.NEGATIVE_INFINITY;
    let bestMove = isKnown ? moves[bestPlaces[slot] as number] : undefined;
    for (const move of ordered(moves, bestMove)) {
      const score = scoreOf(position, move, depth, Math.max(alpha, best), beta);
      if (Number.isNaN(score)) return score;
      if (score > best) [best, bestMove] = [score, move];
      if (best < beta) continue;
      cutoffs.set(move, (cutoffs.get(move) ?? 0) + depth * depth);
      break;
    }
    keys[slot] = key;
    lowers[slot] = best > alpha ? best : Number.NEGATIVE_INFINITY;
    uppers[slot] = best < beta ? best : Number.POSITIVE_INFINITY;
    depths[slot] = guesses === guessesBefore ? TO_THE_END : depth;
    bestPlaces[slot] = moves.indexOf(bestMove as Move);
    return best;
  }

  function scoreOf(position: Position, move: Move, depth: number, alpha: number, beta: number): number {
    return backedUp(search(rules.play(position, move), depth - 1, handedDown(beta), handedDown(alpha)));
  }

  let found = { move: rootMoves[0] as Move, score: 0, proven: false, safe: rootMoves };
  for (let depth = 1; depth <= plies && !found.proven; depth++) {
    const scores = new Map<Move, number>();
    let best = Number.NEGATIVE_INFINITY;
    guesses = 0;
    for (const move of new Set([found.move, ...found.safe])) {
      // With no opinions to compare, each move gets a window that shows whether it loses.
      const score = scoreOf(root, move, depth, rules.evaluate ? best : Math.min(best, -1), WIN);
      if (Number.isNaN(score)) return { ...found, nodes };
      scores.set(move, score);
      best = Math.max(best, score);
      if (score > 1) break;
    }
    const isInTime = WIN - Math.abs(best) <= plies;
    found = {
      move: [...scores.keys()].find((move) => scores.get(move) === best) as Move,
      score: best,
      proven: isDecisive(best) ? isInTime : guesses === 0,
      safe: found.safe.filter((move) => (scores.get(move) ?? 0) >= -1),
    };
  }
  return { ...found, nodes };
}
