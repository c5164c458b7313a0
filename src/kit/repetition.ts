import type { Position } from "../engine/game.js";
import { MOVE_LIMIT } from "../engine/history.js";

/** What the past means for a search, which plays without a history. */
export interface Horizon {
  /** The keys of the positions whose next appearance draws. */
  readonly drawn: readonly number[];
  readonly pliesLeft: number;
}

export function horizonOf({ history }: Position, moveLimit = MOVE_LIMIT): Horizon {
  const { seen = [], plies = 0 } = history ?? {};
  return { drawn: seen.filter((key, index) => seen.indexOf(key) < index), pliesLeft: moveLimit - plies };
}
