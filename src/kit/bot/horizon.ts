import type { Position } from "../../engine/game.js";
import { MOVE_LIMIT } from "../../engine/history.js";
import { pliesLeft, seenTwice } from "../repetition.js";

/** A win in `n` plies scores `WIN - n` for the winner. Any opinion lies between -1 and 1. */
export const WIN = 1_000_000;

export function isDecisive(score: number): boolean {
  return Math.abs(score) > 1;
}

/** What the past means for a search, which plays without a history: the keys that draw, and the plies left. */
export interface Horizon {
  readonly drawn: ReadonlySet<number>;
  readonly plies: number;
}

export function horizonOf({ history }: Position): Horizon {
  return history
    ? { drawn: seenTwice(history), plies: pliesLeft(history) }
    : { drawn: new Set(), plies: MOVE_LIMIT };
}
