import type { PlayableGame } from "../../src/kit/view.js";
import { isAt } from "../../src/tables/players.js";
import type { Table } from "../../src/tables/table.js";

/**
 * The member's rated matches, from which a position of this game could come. Any position of that game
 * counts: a copy can be mirrored, turned or a move ahead, and no list of disguises would be complete.
 */
export function ratedMatchesOf(tables: Iterable<Table>, memberId: string, game: PlayableGame): Table[] {
  return [...tables].filter(
    (table) =>
      table.kind === "match" && table.terms.rated && table.setup.game.id === game.id && isAt(table, memberId),
  );
}
