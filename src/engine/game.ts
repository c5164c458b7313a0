import type { History } from "./history.js";
import type { Random } from "./random.js";
import type { Fault, Result } from "./result.js";

/** A move is its own notation (`f5`, `a1-b2`), so it compares with `===` and survives JSON. */
export type Move = string;

/** What every position has. A game may add plain, read-only data. */
export interface Position<Side extends string = string> {
  /** From the top, one character a cell, as in position text. */
  readonly rows: readonly string[];
  readonly turn: Side;
  /** In games whose positions can repeat. */
  readonly history?: History;
}

export interface Outcome<Side extends string = string> {
  /** `null` is a draw. */
  readonly winner: Side | null;
  readonly reason: string;
}

export const LEVELS = ["easy", "medium", "hard", "master"] as const;
export type Level = (typeof LEVELS)[number] | "classic";
export const DEFAULT_LEVEL: Level = "medium";

export type Solution<Side extends string = string> =
  | {
      readonly solved: true;
      readonly winner: Side | null;
      /** Keeps the result for the side to move. Absent only when the game is over. */
      readonly move: Move | undefined;
      readonly nodes: number;
    }
  /** `guess` is what the search came to, where that is as good as any that `Bot.guess` would make. */
  | { readonly solved: false; readonly nodes: number; readonly guess?: Guess };

/** Refusals that any game may give; the core catalogue has their sentences. */
export type CommonFault =
  | { readonly reason: "too-long"; readonly limit: number }
  | { readonly reason: "game-over" }
  | { readonly reason: "unreadable-move" }
  | { readonly reason: "off-board"; readonly lastColumn: string; readonly lastRow: number }
  | { readonly reason: "taken"; readonly cell: string }
  | { readonly reason: "ambiguous"; readonly candidates: readonly Move[] }
  | { readonly reason: "position-format" }
  | { readonly reason: "position-side"; readonly sides: readonly string[] }
  | { readonly reason: "position-symbol"; readonly symbols: readonly string[] };

/** One of a game's own `/start` options. */
export type OptionSpec = {
  /** As typed in Discord: `centre-ban`. */
  readonly name: string;
  /** As given to `setup`: `centreBan`. */
  readonly key: string;
  /** It describes the opening board, so it makes no sense beside a given position. */
  readonly shapesBoard: boolean;
  /** What `/play` offers first, where that is not the rules' default. */
  readonly recommended?: boolean | number | string;
} /** Off unless it is given. */ & (
  | { readonly kind: "boolean" }
  /** `examples` are what `/play` offers, since nothing can be typed there. */
  | { readonly kind: "text"; readonly examples?: readonly string[] }
  | { readonly kind: "integer"; readonly min: number; readonly max: number }
  | { readonly kind: "choice"; readonly values: readonly number[] }
);

export interface Rules<
  P extends Position = Position,
  Options extends object = object,
  Why extends Fault = Fault,
> {
  /** The side that moves first, then the other. */
  readonly sides: readonly [P["turn"], P["turn"]];
  readonly hasDraws: boolean;
  /** The moves of both sides after which a match is drawn; 400 where it is absent. */
  readonly moveLimit?: number;
  /** The side that a person takes against the bot; without one, a lot decides. */
  readonly usualSide?: P["turn"];
  readonly options: readonly OptionSpec[];

  /**
   * Checks options by `key`, as typed in Discord or as given to `setup`; it accepts its own result too.
   * Options that were not given stay absent.
   */
  parseOptions(given: Readonly<Record<string, unknown>>): Result<Options, CommonFault | Why>;
  /** Whether these options give the game as it is usually played. It is rated, and so is an even variant. */
  isStandard(options: Options): boolean;
  /** The side that wins the opening by force, or `null` for an even game. Nothing where that is not known. */
  favours?(options: Options): P["turn"] | null | undefined;
  /** Throws a RangeError on options that `parseOptions` refuses. */
  setup(options?: Options, seed?: number): P;
  turn(position: P): P["turn"];
  /** None once the game is over. */
  moves(position: P): Move[];
  /** The same side may be to move again. Throws a RangeError on an illegal move: check typed text with `parseMove` first. */
  play(position: P, move: Move): P;
  outcome(position: P): Outcome<P["turn"]> | undefined;
  parseMove(position: P, text: string): Result<Move, CommonFault | Why>;
  formatMove(move: Move): string;
  /** `options` carries rules that the text cannot, such as the centre ban. */
  parsePosition(text: string, options?: Options): Result<P, CommonFault | Why>;
  formatPosition(position: P): string;
  /** A win that nothing can stop any more, which the winner may take without playing it out. */
  foregoneWin?(position: P): Outcome<P["turn"]> | undefined;
  /** `false` where `side` has nothing left to win with. Its opponent then draws by running out of time. */
  canWin?(position: P, side: P["turn"]): boolean;
}

/** An opinion where there is no proof. */
export interface Guess {
  readonly move: Move;
  /** For the side to move, from -1 (surely lost) to 1 (surely won). */
  readonly advantage: number;
  /** The score that the side to move can expect, from 0 to 1. Reviews grade the moves of a game that gives it. */
  readonly chance?: number;
  /** Neither side is getting anywhere, so the bot agrees to a draw. */
  readonly stalled?: boolean;
}

/** The milliseconds since the bot was asked. */
export type Stopwatch = () => number;

/**
 * Every method is given only unfinished positions, and is deterministic: budgets count nodes. Only where somebody is
 * waiting is there a `stopwatch`, by which a bot may end its search early.
 */
export interface Bot<P extends Position = Position> {
  readonly levels: readonly Level[];
  /** The budget of `solve` for a hint, and when a caller names none: about a second of search. */
  readonly solveNodes: number;
  choose(position: P, level: Level, random: Random, stopwatch?: Stopwatch): Move;
  /** A sensible move with no search to speak of, for when no worker can be had. */
  quickMove(position: P, random: Random): Move;
  solve(position: P, maxNodes: number, stopwatch?: Stopwatch): Solution<P["turn"]>;
  /** For games that `solve` cannot always settle. It takes about a tenth of `solveNodes`. */
  guess?(position: P, stopwatch?: Stopwatch): Guess;
  /** Whether the bot, whose move has just led to `position`, offers a draw. It must be quick. */
  offersDraw?(position: P): boolean;
}

/** Openings that were proven ahead of time, so dealing one is instant. */
export interface Dealer<P extends Position = Position, Options extends object = object> {
  /** An opening that `side` can win, or none when the options ask for a random one. */
  winnable(options: Options, side: P["turn"], seed: number): P | undefined;
}

export interface Game<
  P extends Position = Position,
  Options extends object = object,
  Why extends Fault = Fault,
> extends Rules<P, Options, Why> {
  readonly bot: Bot<P>;
  readonly dealer?: Dealer<P, Options>;
}
