import type { Bot, CommonFault, Game, Move, Outcome, Position, Rules } from "../engine/game.js";
import type { Fault, Result } from "../engine/result.js";
import type { View } from "./view.js";
import type { Phrasebook } from "./words.js";

/** A position of a game that was defined by `start`. It carries the match's options if the game has any. */
export interface GridPosition<Side extends string = string, Options extends object = object>
  extends Position<Side> {
  readonly options?: Options;
}

/** Refusals of the default notation; the kit has their sentences. */
export type KitFault =
  | { readonly reason: "illegal-move"; readonly moves: readonly Move[] }
  | { readonly reason: "position-shape"; readonly example: string }
  | { readonly reason: "position-stuck" }
  | { readonly reason: "option-value"; readonly option: string };

/** What only a game's author can know. Each function is pure. */
export interface BareRules<P extends Position = Position> {
  /** The side that moves first, then the other. */
  readonly sides: readonly [P["turn"], P["turn"]];
  /** Asked only while there is no outcome, and then never empty. */
  moves(position: P): readonly Move[];
  /** Given only moves that `moves` listed. */
  play(position: P, move: Move): P;
  outcome(position: P): Outcome<P["turn"]> | undefined;
  /** How well the side to move stands, for the default bot: 0 is level, and 1 a clear lead. */
  evaluate?(position: P): number;
}

/** The name, the words, and whichever parts of the view replace the defaults. */
export interface Presentation<P extends Position = Position> extends Partial<View<P>> {
  readonly id: string;
  readonly words: Phrasebook;
}

/** A game of which the kit supplies all that is left out. */
export interface GameDefinition<
  Side extends string = string,
  Options extends object = object,
  Why extends Fault = never,
> extends Presentation<GridPosition<Side, Options>>,
    BareRules<GridPosition<Side, Options>>,
    Partial<
      Pick<
        Rules<GridPosition<Side, Options>, Options, Why | KitFault>,
        "hasDraws" | "usualSide" | "options" | "parseOptions" | "isStandard" | "favours" | "foregoneWin"
      >
    > {
  readonly sides: readonly [Side, Side];
  /** Position text: the rows from the top joined by `/`, a space, and the side to move. */
  readonly start: string | ((options: Options, seed: number) => string);
  /** `false` where no position can come twice. Positions then keep no history. */
  readonly repeats?: boolean;
  /** All that a cell can hold. By default, what the opening and some random games show. */
  readonly symbols?: string;
  /** Reads a typed move of an unfinished game, from text in lower case without quotes or a full stop. */
  parseMove?(position: GridPosition<Side, Options>, text: string): Result<Move, CommonFault | KitFault | Why>;
  /** Why a typed position cannot be played, if its shape and symbols are not all that matters. */
  faultOfPosition?(position: GridPosition<Side, Options>): Why | undefined;
  readonly bot?: Partial<Bot<GridPosition<Side, Options>>>;
}

/** A game with its own `setup`, notation, history and bot. The kit supplies only what its view leaves out. */
export interface WholeDefinition<
  P extends Position = Position,
  Options extends object = object,
  Why extends Fault = Fault,
> extends Presentation<P>,
    Game<P, Options, Why> {}
