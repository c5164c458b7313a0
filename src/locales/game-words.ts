import type { Fault } from "../engine/result.js";

export interface SideWords {
  /** "Cat" */
  readonly name: string;
  /** "The cat's turn". Short: it is drawn in the picture. */
  readonly toMove: string;
  /** "The cat wins". Short: it is drawn in the picture. */
  readonly wins: string;
  /** The line on how to play this side, shown on the first board. */
  readonly howToPlay: string;
}

/** One sentence for each reason, naming the cause and the cure. */
export type FaultWords<Why extends Fault> = {
  readonly [Reason in Why["reason"]]: (fault: Extract<Why, { reason: Reason }>) => string;
};

/** `FaultWords` as code that serves every game sees it. */
export type AnyFaultWords = Readonly<Record<string, (fault: never) => string>>;

/** What every game says in every language. A game extends it with the words that its view needs. */
export interface GameWords<
  Side extends string = string,
  Ending extends string = string,
  Faults extends AnyFaultWords = AnyFaultWords,
  OptionName extends string = string,
> {
  readonly name: string;
  /** Its `/start` subcommand: lower case, no spaces, at most 32 characters. In English, the game's id. */
  readonly command: string;
  /** At most 100 characters. */
  readonly summary: string;
  /** For `/help`: a few short lines of Markdown. */
  readonly rules: string;
  /** A sentence on how to type a move, with examples. It follows a refusal too. */
  readonly typing: string;
  readonly sides: Readonly<Record<Side, SideWords>>;
  /** A sentence for each of the game's own outcome reasons. The core catalogue has the shared ones. */
  readonly endings: Readonly<Record<Ending, string>>;
  readonly faults: Faults;
  readonly options: Readonly<Record<OptionName, { readonly name: string; readonly description: string }>>;
  /** Words that may be typed for a move (lower case, as `foldText` leaves them), and what `parseMove` gets instead. */
  readonly moveAliases?: Readonly<Record<string, string>>;
}
