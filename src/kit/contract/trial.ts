import type { Move, Position } from "../../engine/game.js";
import { formatPosition } from "../../engine/notation.js";
import { playthrough } from "../playthrough.js";
import type { PlayableGame } from "../view.js";
import type { Words } from "../words.js";

const SEEDS = [1, 2, 3, 4, 5, 6];
const SAMPLE_SIZE = 30;

/** A game, and the random matches that it is checked on. */
export interface Trial {
  readonly game: PlayableGame;
  /** The game's words in each language, English first. */
  readonly languages: readonly [Words, ...Words[]];
  readonly matches: readonly (readonly Position[])[];
  /** Those of each match. */
  readonly moves: readonly (readonly Move[])[];
  /** Unfinished positions from all over those matches. */
  readonly sample: readonly Position[];
  readonly ends: readonly Position[];
}

export interface Check {
  /** What holds, as a sentence without its full stop. */
  readonly promise: string;
  /** Whether it runs the bot, which has longer to answer. */
  readonly searches?: boolean;
  /** Throws an Error that says in plain words what is wrong. */
  run(trial: Trial): void;
}

export function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}

/** Says where a failure happened, unless it says so itself. */
export function at<Value>(position: Position, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const text = formatPosition(position);
    const cause = error instanceof Error ? error.message : String(error);
    if (/read.only property|not extensible|Cannot delete property/.test(cause)) {
      throw new Error(
        `In "${text}", the game changes the position that it was given. Make a new one instead.`,
      );
    }
    throw new Error(cause.includes(text) ? cause : `In "${text}": ${cause}`);
  }
}

export function inEach(positions: readonly Position[], check: (position: Position) => void): void {
  for (const position of positions) at(position, () => check(position));
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The positions are frozen, so a rule that touches its input throws. The moves are added to `played`. */
export function randomMatch(game: PlayableGame, seed: number, played: Move[] = []): Position[] {
  const watched: Parameters<typeof playthrough<Position>>[0] = {
    ...game,
    moves: (position) => at(position, () => game.moves(position)),
    play(position, move) {
      played.push(move);
      return at(position, () => frozen(game.play(position, move)));
    },
    outcome: (position) => at(position, () => game.outcome(position)),
  };
  return playthrough(watched, frozen(game.setup({}, seed)), seed);
}

/** Throws, as a check does, when the game cannot even be played. */
export function trialOf(game: PlayableGame, languages: Trial["languages"]): Trial {
  const moves = SEEDS.map((): Move[] => []);
  const matches = SEEDS.map((seed, index) => randomMatch(game, seed, moves[index]));
  const live = matches.flatMap((positions) => positions.slice(0, -1));
  demand(
    live.length > 0,
    "The game is over before its first move. Make outcome() return nothing until it is.",
  );
  const sample = live.filter((_, index) => index % Math.ceil(live.length / SAMPLE_SIZE) === 0);
  return {
    game,
    languages,
    matches,
    moves,
    sample,
    ends: matches.flatMap((positions) => positions.slice(-1)),
  };
}
