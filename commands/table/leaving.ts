import type { Hall } from "../../src/hall/hall.js";
import { StorageFailure } from "../../src/hall/journal.js";
import { isAt } from "../../src/tables/players.js";
import { isLive } from "../../src/tables/table.js";

/**
 * Resigns the rated matches of a member who is about to be erased, while the rating that they played on is still
 * there to win points from. Throws if one cannot be ended, so that nothing is erased.
 */
export async function resignRatedMatches(hall: Hall, memberId: string): Promise<void> {
  for (const table of [...hall.tables()]) {
    if (table.kind !== "match" || !table.terms.rated || !isAt(table, memberId)) continue;
    // Its own feature ends it. Resigned here, it would count as an ordinary game of a pairing that they might still win.
    if (table.terms.binding) continue;
    // Clearing resigns too, and unlike resigning it begins no next game of a series.
    await hall.act(table, { kind: "clear", by: { kind: "member", id: memberId }, at: { id: table.id } });
    const left = hall.liveAt(table);
    if (left?.id === table.id && isLive(left))
      throw new StorageFailure("A rated match could not be resigned.");
  }
}
