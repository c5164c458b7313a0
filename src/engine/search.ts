import {
  DEFAULT_LEVEL,
  type Game,
  type Level,
  type Move,
  type Position,
  type Solution,
  type Stopwatch,
} from "./game.js";
import { seededRandom } from "./random.js";

export interface ChooseOptions {
  readonly level?: Level;
  readonly seed?: number;
  /** Lets the default bot keep to its deadline, at the cost of being repeatable. */
  readonly stopwatch?: Stopwatch | undefined;
}

export interface SolveOptions extends Pick<ChooseOptions, "stopwatch"> {
  readonly maxNodes?: number;
}

/** The bot's move. The same position, level and seed always give the same one. */
export function chooseMove<P extends Position>(
  game: Game<P>,
  position: P,
  { level = DEFAULT_LEVEL, seed = 0, stopwatch }: ChooseOptions = {},
): Move {
  if (!game.bot.levels.includes(level)) {
    throw new RangeError(`This game has no level "${level}". Use one of: ${game.bot.levels.join(", ")}.`);
  }
  if (game.outcome(position)) {
    throw new RangeError("The game is over, so there is no move to choose. Check outcome() first.");
  }
  return game.bot.choose(position, level, seededRandom(seed), stopwatch);
}

/** Who wins with best play, if that can be proven within `maxNodes`. */
export function solve<P extends Position>(
  game: Game<P>,
  position: P,
  { maxNodes = game.bot.solveNodes, stopwatch }: SolveOptions = {},
): Solution<P["turn"]> {
  if (!(maxNodes >= 0)) throw new RangeError(`maxNodes must be a number from 0 up, not ${maxNodes}.`);
  const outcome = game.outcome(position);
  if (outcome) return { solved: true, winner: outcome.winner, move: undefined, nodes: 0 };
  return game.bot.solve(position, maxNodes, stopwatch);
}
