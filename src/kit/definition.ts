import type { Bot, CommonFault, Game, Move, Outcome, Position } from "../engine/game.js";
import type { Fault, Result } from "../engine/result.js";
import type { PieceColour } from "./colours.js";
import type { PlayableGame, View } from "./view.js";
import type { Phrasebook, Words } from "./words.js";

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
  /** The moves of both sides after which a match is drawn. The default is 400. */
  readonly moveLimit?: number;
  /** Asked only while there is no outcome, and then never empty. */
  moves(position: P): readonly Move[];
  /** Given only moves that `moves` listed. The same side may be to move again. */
  play(position: P, move: Move): P;
  outcome(position: P): Outcome<P["turn"]> | undefined;
  /** How well the side to move stands, for the default bot: 0 is level, and 1 a clear lead. */
  evaluate?(position: P): number;
  /** A whole number under 2⁵³ that is equal for positions that count as the same. The default hashes all their data. */
  positionKey?(position: P): number;
}

/** The name, the words, and whichever parts of the view replace the defaults. */
export interface Presentation<P extends Position = Position> extends Partial<View<P>> {
  readonly id: string;
  readonly words: Phrasebook;
}

/** How the default view shows a board. */
export interface Look {
  /** Where `a1` is. The default is the top left. */
  readonly origin?: "top-left" | "bottom-left";
  /** Whether the second side sees the board from the other end. */
  readonly turnsForViewer?: boolean;
  /** The colour of each side's pieces, in the order of `sides`. */
  readonly colours?: readonly [PieceColour, PieceColour];
}

/** A game of which the kit supplies all that is left out. `P` is its position, where that holds data of its own. */
export interface GameDefinition<
  Side extends string = string,
  Options extends object = object,
  Why extends Fault = never,
  P extends GridPosition<Side, Options> = GridPosition<Side, Options>,
> extends Presentation<P>,
    BareRules<P>,
    Look,
    Partial<
      Pick<
        PlayableGame<P, Options, Why | KitFault>,
        | "hasDraws"
        | "usualSide"
        | "options"
        | "parseOptions"
        | "isStandard"
        | "favours"
        | "foregoneWin"
        | "canWin"
        | "caseCounts"
        | "formatPosition"
        | "dealer"
      >
    > {
  readonly sides: readonly [Side, Side];
  /** Position text. By default: the rows from the top joined by `/`, a space, and the side to move. */
  readonly start: string | ((options: Options, seed: number) => string);
  /** `false` where no position can come twice. Positions then keep no history. */
  readonly repeats?: boolean;
  /** Whether no position before this legal move can come back after it. The history then drops them. */
  isIrreversible?(position: P, move: Move): boolean;
  /** Whether `moves` would list it, for a game that can tell without listing them all. */
  isLegal?(position: P, move: Move): boolean;
  /** All that a cell can hold. By default, what the opening and some random games show. */
  readonly symbols?: string;
  /**
   * Reads a typed move of an unfinished game. `text` has no quotes or full stop, and is in lower case unless
   * `caseCounts`. `languages` are the game's words, the member's own first; a program may give none.
   */
  parseMove?(
    position: P,
    text: string,
    languages: readonly Words[],
  ): Result<Move, CommonFault | KitFault | Why>;
  /** Reads position text of the game's own, as it was typed, and so `start` too. The kit adds the history. */
  parsePosition?(text: string, options: Options): Result<P, CommonFault | KitFault | Why>;
  /** Why a typed position cannot be played, if its shape and symbols are not all that matters. */
  faultOfPosition?(position: P): Why | undefined;
  /** Replaces parts of the default bot. One that names its `levels` is whole, and gets nothing of the default. */
  readonly bot?: Partial<Bot<P>>;
}

/** A game with its own `setup`, notation, history and bot. The kit supplies only what its view leaves out. */
export interface WholeDefinition<
  P extends Position = Position,
  Options extends object = object,
  Why extends Fault = Fault,
> extends Presentation<P>,
    Look,
    Game<P, Options, Why> {}
