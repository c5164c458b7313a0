import type { Game, Move, Position, Stopwatch } from "./game.js";
import { seededRandom } from "./random.js";
import { solve } from "./search.js";

/** What is known or believed about a position. */
export interface Judgement {
  readonly proven: boolean;
  /** The side to move. */
  readonly turn: string;
  /** For the side to move. When proven it is 1 (won), 0 (drawn) or -1 (lost); a guess lies between. */
  readonly advantage: number;
  /** As in a `Guess`. Read it with `chanceOf`. */
  readonly chance?: number;
  /** The best move found; absent once the game is over. */
  readonly move: Move | undefined;
  /** Neither side is getting anywhere. */
  readonly stalled?: boolean;
}

/** A guess this far from 0 is worth calling a lead. */
export const CLEAR_LEAD = 0.3;
/** A guess must fall this share of the way to the next result before a move is called a likely mistake. */
const LIKELY_MISTAKE = 0.35;

export function judge(game: Game, position: Position, maxNodes: number, stopwatch?: Stopwatch): Judgement {
  const { turn } = position;
  const solution = solve(game, position, { maxNodes, stopwatch });
  if (solution.solved) {
    const decisive = solution.winner === turn ? 1 : -1;
    return { proven: true, turn, advantage: solution.winner === null ? 0 : decisive, move: solution.move };
  }
  const guess = solution.guess ??
    game.bot.guess?.(position, stopwatch) ?? {
      advantage: 0,
      move: game.bot.quickMove(position, seededRandom(0)),
    };
  return { proven: false, turn, ...guess };
}

/** `judgement` is of the other side's turn. The bot agrees when it provably cannot win, seems well behind, or is stuck. */
export function agreesToDraw({ proven, advantage, stalled }: Judgement): boolean {
  return stalled === true || advantage >= (proven ? 0 : CLEAR_LEAD);
}

/** The score that `side` can expect, from 0 to 1. */
export function chanceOf({ turn, advantage, chance = (1 + advantage) / 2 }: Judgement, side: string): number {
  return side === turn ? chance : 1 - chance;
}

/** The least chance that a move of each grade gives away, the worst first. */
const GRADES = [
  ["blunder", 0.15],
  ["mistake", 0.1],
  ["inaccuracy", 0.05],
] as const;
export type Grade = (typeof GRADES)[number][0];

export interface Mistake {
  /** What the move threw away. It is `unproven` unless the positions before and after it are both solved. */
  readonly cost: "win" | "draw" | "unproven";
  /** Of an unproven mistake, in a game whose guesses have a `chance`. */
  readonly grade?: Grade;
  readonly better: Move;
}

export function mistakeIn(
  played: Move,
  before: Judgement,
  after: Judgement,
  hasDraws: boolean,
): Mistake | undefined {
  const better = before.move;
  if (better === undefined || better === played) return undefined;
  const fall = chanceOf(before, before.turn) - chanceOf(after, before.turn);
  if (before.proven && after.proven) {
    return fall > 0 ? { cost: before.advantage > 0 ? "win" : "draw", better } : undefined;
  }
  if ((before.chance ?? after.chance) !== undefined) {
    const grade = GRADES.find(([, least]) => fall >= least)?.[0];
    return grade && { cost: "unproven", grade, better };
  }
  const betweenResults = hasDraws ? 0.5 : 1;
  return fall >= LIKELY_MISTAKE * betweenResults ? { cost: "unproven", better } : undefined;
}
