import type { Guess, Move, Solution } from "../../../engine/game.js";
import { pickBest, type Random, seededRandom } from "../../../engine/random.js";
import type { Side } from "../moves.js";
import { type CatAndMicePosition, MICE_TO_FEED, opponentOf } from "../position.js";
import { rules } from "../rules.js";
import { countBits } from "../search/bits.js";
import { wins } from "./solver.js";
import { firstOf, followersOf, isLost, isMiceTurn, miceOf, type State, stateOf } from "./state.js";

export interface ShortSkill {
  /** In plies. */
  readonly depth: number;
  /** It misjudges each move by up to this much. A mouse is worth 100. */
  readonly noise: number;
  /** How often it moves without a thought for the reply. */
  readonly lapses: number;
  /** It never gives up a win, and looks ahead only to choose among equals. */
  readonly isPerfect?: boolean;
}

/** The same on either side, so that matches between equal levels say how even the game is. */
export const SHORT_SKILLS = {
  easy: { depth: 2, noise: 250, lapses: 0.6 },
  medium: { depth: 2, noise: 25, lapses: 0.08 },
  hard: { depth: 6, noise: 25, lapses: 0 },
  master: { depth: 6, noise: 10, lapses: 0, isPerfect: true },
} as const satisfies Record<string, ShortSkill>;

const WIN = 10_000;
const MOUSE_WORTH = 100;
/** Each row that one of the foremost mice has yet to climb. */
const ROW_COST = 15;
const ROW_LENGTH = 5;

function estimate(state: State): number {
  let mice = miceOf(state);
  let forMice = MOUSE_WORTH * countBits(mice);
  for (let runner = 0; runner < MICE_TO_FEED; runner++, mice &= mice - 1) {
    forMice -= ROW_COST * Math.floor(firstOf(mice) / ROW_LENGTH);
  }
  return isMiceTurn(state) ? forMice : -forMice;
}

/** Alpha-beta, for the side to move. A loss is the worse the sooner it comes. */
function lookAhead(state: State, depth: number, alpha: number, beta: number): number {
  if (depth === 0) return isLost(state) ? -WIN : estimate(state);
  const followers = followersOf(state);
  if (followers.length === 0) return -WIN - MOUSE_WORTH * depth;
  let best = alpha;
  for (const next of followers) {
    best = Math.max(best, -lookAhead(next, depth - 1, -beta, -best));
    if (best >= beta) break;
  }
  return best;
}

export function playShort(position: CatAndMicePosition, skill: ShortSkill, random: Random): Move {
  const all = rules.moves(position).map((move) => ({ move, next: stateOf(rules.play(position, move)) }));
  const finishing = all.filter(({ next }) => followersOf(next).length === 0);
  const winning =
    skill.isPerfect && finishing.length === 0 ? all.filter(({ next }) => !wins(next)) : finishing;
  const depth = random() < skill.lapses ? 1 : skill.depth;
  const score = ({ next }: { readonly next: State }): number =>
    random() * skill.noise - lookAhead(next, depth - 1, -2 * WIN, 2 * WIN);
  return pickBest(winning.length > 0 ? winning : all, score, random).move;
}

/** It is no guess: the whole game is solved in a fraction of a second, once. */
export function guessShort(position: CatAndMicePosition): Guess {
  const move = playShort(position, SHORT_SKILLS.master, seededRandom(0));
  return { move, advantage: wins(stateOf(position)) ? 1 : -1 };
}

/** It needs no budget, and counts no nodes, since their number would depend on what was asked before. */
export function solveShort(position: CatAndMicePosition): Solution<Side> {
  const { move, advantage } = guessShort(position);
  return { solved: true, winner: advantage > 0 ? position.turn : opponentOf(position.turn), move, nodes: 0 };
}
