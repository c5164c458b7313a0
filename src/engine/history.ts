/** The moves of both sides after which a match is drawn, unless its game sets a `moveLimit`. */
export const MOVE_LIMIT = 400;
const APPEARANCES_TO_DRAW = 3;

/** What a game whose positions can repeat must remember. Position text leaves it out. */
export interface History {
  readonly plies: number;
  /** A number for each position (side to move included) that can still come back, the current one last. */
  readonly seen: readonly number[];
}

export function startHistory(key: number): History {
  return { plies: 0, seen: [key] };
}

/** After an `irreversible` move, such as a capture, no earlier position can come back. */
export function extendHistory(history: History, key: number, irreversible: boolean): History {
  return { plies: history.plies + 1, seen: irreversible ? [key] : history.seen.concat(key) };
}

export function appearances(history: History, key: number): number {
  let count = 0;
  for (const seen of history.seen) if (seen === key) count++;
  return count;
}

/** Until some position has come up twice, no move can draw by repetition. */
export function hasRepeated({ seen }: History): boolean {
  return new Set(seen).size < seen.length;
}

/** Ask only when nobody has won: a win on the last allowed move stands. */
export function drawByHistory(
  history: History,
  moveLimit = MOVE_LIMIT,
): { readonly winner: null; readonly reason: string } | undefined {
  const current = history.seen.at(-1);
  if (current !== undefined && appearances(history, current) >= APPEARANCES_TO_DRAW) {
    return { winner: null, reason: "repetition" };
  }
  return history.plies >= moveLimit ? { winner: null, reason: "move-limit" } : undefined;
}
