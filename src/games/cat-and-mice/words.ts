import type { FaultWords, GameWords } from "../../locales/game-words.js";
import type { Side } from "./moves.js";
import type { CatAndMiceFault } from "./notation.js";
import type { Ending } from "./position.js";

export interface CatAndMiceWords extends GameWords<Side, Ending, FaultWords<CatAndMiceFault>, never> {
  readonly board: (cat: string, mice: readonly string[]) => string;
  /** `needed` is how many more the cat must capture; at 0 it has won. */
  readonly miceLeft: (left: number, needed: number) => string;
  /** A capturing move in autocomplete. */
  readonly capture: (move: string, mice: number) => string;
  readonly back: string;
  readonly stopAt: (cell: string) => string;
  readonly prompts: {
    readonly mouse: string;
    readonly destination: (mouse: string) => string;
    readonly firstJump: string;
    readonly nextJump: (chain: string) => string;
  };
}
