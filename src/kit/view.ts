import type { CommonFault, Game, Move, Outcome, Position } from "../engine/game.js";
import type { Fault, Result } from "../engine/result.js";
import type { Scene } from "./scene.js";
import type { Phrasebook, Words } from "./words.js";

/** A selection is a step towards a move (a piece, a far row). It is a few characters and is never stored. */
export type Selection = string;

export type Control = { readonly label: string; readonly tone?: "blue" | "green" | "red" } & (
  | { readonly kind: "move"; readonly move: Move }
  /** Without a selection it is the way back. */
  | { readonly kind: "select"; readonly selection?: Selection }
  /** Cannot be pressed; it keeps the others in their places. */
  | { readonly kind: "filler" }
);

export interface Controls {
  /** At most five rows of five. */
  readonly rows: readonly (readonly Control[])[];
  /** A menu under the buttons, of at most 25 choices. A choice without a selection is the way back. */
  readonly menu?: {
    readonly placeholder: string;
    readonly choices: readonly { readonly label: string; readonly selection?: Selection }[];
  };
  /** One line saying what to press, where that is not plain. */
  readonly prompt?: string;
  /** Cells that the buttons stand for, for the picture to point out. */
  readonly offered?: readonly string[];
  /** The cell of the piece that was picked up. */
  readonly held?: string;
}

/** Everything that a picture shows. It is plain data, and holds no member's name. */
export interface Frame {
  readonly position: Position;
  /** The position before `lastMove`, which tells what moved and what was captured. */
  readonly previous?: Position | undefined;
  readonly lastMove?: Move | undefined;
  /** It may come from a resignation, so the position itself need not be final. */
  readonly outcome?: Outcome | undefined;
  /** Whose turn it is (drawn in green), or the result. Already translated. */
  readonly caption: string;
  /** Smaller, beside the caption: the move number. Already translated. */
  readonly detail?: string | undefined;
  /** The side from which the board is seen, in a game whose board turns. The default is the first. */
  readonly viewer?: string | undefined;
  readonly offered?: readonly string[] | undefined;
  readonly held?: string | undefined;
  /** The move that is being built by taps. */
  readonly selection?: Selection | undefined;
  /** A good move in `position`, for hints and reviews. */
  readonly better?: Move | undefined;
  /** A bad move in `position`, for reviews. */
  readonly mistake?: Move | undefined;
}

/** A match that is over, as a game's file or link gives it. */
export interface FinishedMatch<P extends Position = Position> {
  /** The opening, and the position after each move. */
  readonly positions: readonly P[];
  readonly moves: readonly Move[];
  readonly outcome: Outcome;
}

/** Names are members' own text, which a file must escape. */
export interface MatchDetails {
  /** In the order of the game's `sides`. */
  readonly players: readonly [string, string];
  /** When it ended, in milliseconds since 1970. */
  readonly endedAt: number;
  /** The tournament, if it was played in one. */
  readonly event?: string | undefined;
}

/** How a game looks and is handled. Like the rules it is pure, and loads neither Discord nor canvas. */
export interface View<P extends Position = Position> {
  picture(frame: Frame): Scene;
  /** The whole position in words, under 800 characters: alt text, and boards for screen readers. */
  describe(position: P, words: Words): string;
  /** Monospaced, with coordinates. */
  diagram(position: P, viewer?: string): string;
  /** A legal move of `position` as people read it: `Nf3` for `g1f3`. */
  showMove(position: P, move: Move, words: Words): string;
  /** The number of the move to be played, in a game that gives both sides' moves one number. */
  moveNumber?(position: P): number;
  /** Every legal move must be within reach. An unknown selection counts as none. */
  controls(position: P, words: Words, selection?: Selection): Controls;
  /** The legal moves, nearest the action first, each with its label in autocomplete. */
  suggestions(position: P, words: Words): { readonly move: Move; readonly label: string }[];
  /** Lines for under the board, such as the mice left. */
  notices?(position: P, words: Words): string[];
  /** A file to keep, such as PGN. The words' `match-file` labels its button. */
  matchFile?(
    match: FinishedMatch<P>,
    details: MatchDetails,
  ): { readonly name: string; readonly text: string };
  /** An `https` address of up to 512 characters that opens the match elsewhere. `match-link` labels it. */
  matchLink?(match: FinishedMatch<P>): string;
}

/** What a game's folder exports. */
export interface PlayableGame<
  P extends Position = Position,
  Options extends object = object,
  Why extends Fault = Fault,
> extends Game<P, Options, Why> {
  readonly id: string;
  /** Whether `b` and `B` differ in a typed move. */
  readonly caseCounts?: boolean;
  /** `languages` are the game's words in every language, the member's own first. */
  parseMove(position: P, text: string, languages?: readonly Words[]): Result<Move, CommonFault | Why>;
  /** Of a game that has the default position text, and does not list its `symbols`. */
  readonly survey?: Survey;
  readonly view: View<P>;
  readonly words: Phrasebook;
}

/** The games on offer, by id, in the order that menus show them. */
export type Games = ReadonlyMap<string, PlayableGame>;

/** The symbols that a cell can hold, in a game that does not list them. */
export interface Survey {
  /** Plays the random games that find them, unless `known` says. With slow rules that takes many seconds. */
  symbols(): string;
  known: string | undefined;
}
