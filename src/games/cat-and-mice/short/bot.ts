import type { Guess, Move, Solution } from "../../../engine/game.js";
import { type Random, seededRandom, shuffled } from "../../../engine/random.js";
import { present } from "../../../engine/result.js";
import { alphaBeta } from "../../../kit/search/alpha-beta.js";
import { countBits, lowestBit } from "../../../kit/search/bits.js";
import type { SearchBoard } from "../../../kit/search/board.js";
import { movesOnBoard, type Side } from "../moves.js";
import { type CatAndMicePosition, MICE_TO_FEED, opponentOf } from "../position.js";
import { play } from "../rules.js";
import { wins } from "./solver.js";
import { followersOf, isLost, isMiceTurn, miceOf, type State, stateOf } from "./state.js";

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

const MOUSE_WORTH = 100;
/** Each row that one of the foremost mice has yet to climb. */
const ROW_COST = 15;
const ROW_LENGTH = 5;

function estimate(state: State): number {
  let mice = miceOf(state);
  let forMice = MOUSE_WORTH * countBits(mice);
  for (let runner = 0; runner < MICE_TO_FEED; runner++, mice &= mice - 1) {
    forMice -= ROW_COST * Math.floor(lowestBit(mice) / ROW_LENGTH);
  }
  return isMiceTurn(state) ? forMice : -forMice;
}

/** A move is the bits that it changes. */
class ShortBoard implements SearchBoard {
  constructor(public key: State) {}

  get side(): number {
    return isMiceTurn(this.key) ? 1 : 0;
  }

  listMoves(into: Int32Array, start: number): number {
    let end = start;
    for (const next of followersOf(this.key)) into[end++] = next ^ this.key;
    return end;
  }

  make(move: number): void {
    this.key ^= move;
  }

  unmake(move: number): void {
    this.key ^= move;
  }

  result(): number | undefined {
    return isLost(this.key) ? -1 : undefined;
  }

  evaluate(): number {
    return estimate(this.key);
  }
}

export function playShort(position: CatAndMicePosition, skill: ShortSkill, random: Random): Move {
  const all = movesOnBoard(position).map((move) => ({ move, next: stateOf(play(position, move)) }));
  const finishing = all.filter(({ next }) => followersOf(next).length === 0);
  const winning =
    skill.isPerfect && finishing.length === 0 ? all.filter(({ next }) => !wins(next)) : finishing;
  const choices = shuffled(winning.length > 0 ? winning : all, random);
  const state = stateOf(position);
  const moves = choices.map(({ next }) => next ^ state);
  const { move } = alphaBeta(new ShortBoard(state), {
    moves,
    biases: moves.map(() => Math.floor(random() * skill.noise)),
    maxDepth: random() < skill.lapses ? 1 : skill.depth,
    maxNodes: Number.POSITIVE_INFINITY,
  });
  return present(choices[moves.indexOf(move)], "the chosen move").move;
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
