import type { Random } from "../../engine/random.js";
import { present } from "../../engine/result.js";
import { afterBlock, afterStep, type Field, freeAround, freeCells } from "./field.js";
import { rankBy, rankByUrgency, rankSteps, squeeze } from "./instinct.js";
import type { Side } from "./position.js";
import { Countdown } from "./solver/endgame.js";
import { isHopeless } from "./solver/outlook.js";
import { Prover } from "./solver/prover.js";

export interface Budget {
  /** For the whole answer. */
  readonly nodes: number;
  /** The most of it to spend, once the position is proven lost, on finding the hardest problem. */
  readonly resistance: number;
}

export interface Answer {
  /** Where the budget ended first, the best-looking move that is not proven to lose. */
  readonly cell: number;
  /** None where the budget ended first. */
  readonly winner: Side | undefined;
  readonly nodes: number;
}

function opponentOf(side: Side): Side {
  return side === "cat" ? "trapper" : "cat";
}

function after(field: Field, side: Side, cell: number): Field {
  return side === "cat" ? afterStep(field, cell) : afterBlock(field, cell);
}

/** The fence comes first. Once one block makes it safe, close in; and finish by the shortest way in sight. */
function preferredBlocks(field: Field, random: Random): number[] {
  const ranked = rankByUrgency(field, random);
  const tightest = squeeze(field, random);
  return tightest === undefined
    ? ranked
    : [new Countdown(field).quickestTrap(field)?.first ?? tightest, ...ranked];
}

/** A hopeless cat plays for time. It looks no further than the first step after which no trap is in sight. */
function preferredSteps(field: Field, random: Random): number[] {
  const ranked = rankSteps(field, random);
  if (!isHopeless(field)) return ranked;
  const countdown = new Countdown(field);
  const blocksLeft = new Map<number, number>();
  for (const step of ranked) {
    const trap = countdown.quickestTrap(afterStep(field, step));
    if (!trap) break;
    blocksLeft.set(step, trap.blocks);
  }
  return rankBy(ranked, (step) => [blocksLeft.get(step) ?? Number.POSITIVE_INFINITY]);
}

/** The moves that win for `side`, stopping at `limit` of them. None when the budget ends first. */
export function winningMoves(
  prover: Prover,
  field: Field,
  side: Side,
  limit = Number.POSITIVE_INFINITY,
): number[] | undefined {
  const moves = side === "cat" ? freeAround(field, field.cat) : freeCells(field);
  // A trapper who could pass and still win wins with any block.
  if (side === "trapper" && prover.winner(field, "cat") === "trapper") return moves.slice(0, limit);
  const wins: number[] = [];
  let unanswered = moves;
  for (const cell of moves) {
    if (wins.length === limit) break;
    if (!unanswered.includes(cell)) continue;
    const winner = prover.winner(after(field, side, cell), opponentOf(side));
    if (!winner) return undefined;
    if (winner === side) wins.push(cell);
    else if (side === "trapper") unanswered = unanswered.filter((other) => prover.escapeNeeds(field, other));
  }
  return wins;
}

/** Of these losing moves, the first with the fewest winning replies, as far as the budget can count. */
function hardestProblem(prover: Prover, field: Field, side: Side, moves: readonly number[]): number {
  let hardest = present(moves[0], "a move");
  if (moves.length === 1) return hardest;
  let fewest = Number.POSITIVE_INFINITY;
  for (const cell of moves) {
    const replies = winningMoves(prover, after(field, side, cell), opponentOf(side), fewest);
    if (!replies) break;
    if (replies.length < fewest) [hardest, fewest] = [cell, replies.length];
    if (fewest === 1) break;
  }
  return hardest;
}

/**
 * Tries the moves from the most natural down, and plays the first that is proven to win. Blocks that are
 * `atHand` come before all others.
 */
export function bestMove(
  field: Field,
  side: Side,
  budget: Budget,
  random: Random,
  atHand: readonly number[] = [],
): Answer {
  const prover = new Prover(field, budget.nodes);
  const moves = side === "cat" ? preferredSteps(field, random) : preferredBlocks(field, random);
  for (const cell of new Set([...moves.filter((move) => atHand.includes(move)), ...moves])) {
    const winner = prover.winner(after(field, side, cell), opponentOf(side));
    if (winner !== opponentOf(side)) return { cell, winner, nodes: prover.nodes };
  }
  prover.maxNodes = Math.min(budget.nodes, prover.nodes + budget.resistance);
  const cell = hardestProblem(prover, field, side, moves);
  return { cell, winner: opponentOf(side), nodes: prover.nodes };
}
