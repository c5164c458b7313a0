import { membersOf, sidesOf } from "../engine/match.js";
import { present } from "../engine/result.js";
import { changesRatings, type MatchTable } from "../tables/table.js";
import { type Player, rateMatch } from "./ratings.js";
import type { Queries } from "./schema.js";
import { parseMatchSnapshot, toSnapshot } from "./snapshot.js";
import { tallyMatch } from "./tallies.js";

/** Those who had an opponent, by id: taking row locks in one order rules out deadlock. */
function playersOf({ setup, match }: MatchTable): Player[] {
  const { winner } = present(match.outcome, "the outcome of a finished match");
  return membersOf(match)
    .sort()
    .flatMap((memberId) => {
      const sides = sidesOf(setup.game, match, memberId);
      if (sides.length > 1) return [];
      return { memberId, result: winner === null ? "draw" : winner === sides[0] ? "win" : "loss" };
    });
}

async function replaceSnapshot(transaction: Queries, table: MatchTable): Promise<MatchTable> {
  await transaction
    .updateTable("matches")
    .set({ snapshot: toSnapshot(table) })
    .where("id", "=", table.id)
    .execute();
  return table;
}

/** A match that was recorded before counts no second time, and whoever has been erased from it stays so. */
async function recordAgain(transaction: Queries, table: MatchTable): Promise<MatchTable> {
  // An update that changes nothing locks the row on either database.
  const { snapshot } = await transaction
    .updateTable("matches")
    .set((row) => ({ snapshot: row.ref("snapshot") }))
    .where("id", "=", table.id)
    .returning("snapshot")
    .executeTakeFirstOrThrow();
  const first = parseMatchSnapshot(snapshot);
  if (first?.key !== table.key) throw new Error(`Another match is stored under the id ${table.id}.`);
  return replaceSnapshot(transaction, {
    ...table,
    match: { ...table.match, seats: first.match.seats },
    ratingChanges: first.ratingChanges,
  });
}

/** Stores a finished match with all that follows from it, and returns it with its rating changes. */
export async function recordFinish(
  transaction: Queries,
  table: MatchTable,
  now: number,
): Promise<MatchTable> {
  const { numInsertedOrUpdatedRows: inserted } = await transaction
    .insertInto("matches")
    .values({ id: table.id, snapshot: toSnapshot(table) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted) return recordAgain(transaction, table);

  for (const memberId of membersOf(table.match)) {
    await transaction
      .insertInto("match_members")
      .values({ member_id: memberId, finished_at: now, match_id: table.id })
      .execute();
  }
  const players = playersOf(table);
  if (table.terms.tallied) for (const player of players) await tallyMatch(transaction, table, player);

  const [first, second] = players;
  if (!first || !second || !changesRatings(table) || table.guildId === undefined) return table;
  const changes = await rateMatch(transaction, table.guildId, table.setup.game.id, [first, second]);
  const seating = membersOf(table.match);
  changes.sort((one, other) => seating.indexOf(one.memberId) - seating.indexOf(other.memberId));
  return replaceSnapshot(transaction, { ...table, ratingChanges: changes });
}
