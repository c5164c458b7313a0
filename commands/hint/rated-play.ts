import type { PlayableGame } from "../../src/kit/view.js";
import { isAt } from "../../src/tables/players.js";
import type { Table } from "../../src/tables/table.js";

/**
 * Whether the position could come from a rated match that the member is playing. Any position of that game
 * counts: a copy can be mirrored, turned or a move ahead, and no list of disguises would be complete.
 */
export function isInRatedPlay(tables: Iterable<Table>, memberId: string, game: PlayableGame): boolean {
  for (const table of tables) {
    const isRatedMatch = table.kind === "match" && table.terms.rated && table.setup.game.id === game.id;
    if (isRatedMatch && isAt(table, memberId)) return true;
  }
  return false;
}
