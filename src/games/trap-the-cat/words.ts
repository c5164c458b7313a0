import type { FaultWords, GameWords } from "../../locales/game-words.js";
import type { Direction } from "./hex.js";
import type { Ending, Side } from "./position.js";
import type { TrapFault } from "./rules.js";

/** What a description of the board says. */
export interface BoardFacts {
  readonly size: number;
  readonly cat: string;
  /** 0 once the cat has escaped; none when it is walled in. */
  readonly stepsToEdge: number | undefined;
  /** The free cells beside the cat, each with its direction in words. */
  readonly steps: readonly string[];
  readonly blocked: readonly string[];
}

export interface TrapWords extends GameWords<Side, Ending, FaultWords<TrapFault>, "size" | "blocks"> {
  readonly directions: Readonly<Record<Direction, string>>;
  readonly board: (facts: BoardFacts) => string;
  readonly walledIn: string;
  readonly controls: {
    readonly otherRows: string;
    readonly row: (number: number) => string;
    readonly aroundTheCat: string;
    readonly back: string;
    readonly pickInRow: (number: number) => string;
  };
}
