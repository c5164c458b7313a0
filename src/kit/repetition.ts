import { type History, MOVE_LIMIT } from "../engine/history.js";

/** The keys of the positions whose next appearance draws. */
export function seenTwice({ seen }: History): Set<number> {
  return new Set(seen.filter((key, index) => seen.indexOf(key) < index));
}

export function pliesLeft({ plies }: History): number {
  return MOVE_LIMIT - plies;
}
