import { type RawBuilder, sql } from "kysely";
import { MINUTE } from "../base/time.js";
import { isBetweenPeople, membersOf, sidesOf } from "../engine/match.js";
import { present } from "../engine/result.js";
import { changesRatings, type MatchTable } from "../tables/table.js";
import { type Player, rateMatch } from "./ratings.js";
import type { MatchRow, Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { parseMatchSnapshot, toSnapshot } from "./snapshot.js";
import { isTallied, tallyMatch } from "./tallies.js";

/** Those who had an opponent, by id: taking row locks in one order rules out deadlock. */
export function playersOf({ setup: { game }, match }: MatchTable): Player[] {
  const { winner } = present(match.outcome, "the outcome of a finished match");
  return membersOf(match)
    .sort()
    .flatMap((memberId) => {
      const [side, secondSide] = sidesOf(game, match, memberId);
      if (secondSide !== undefined) return [];
      return {
        memberId,
        seat: side === game.sides[0] ? 0 : 1,
        score: winner === null ? 0.5 : Number(winner === side),
      };
    });
}

async function rewrite(
  transaction: Queries,
  table: MatchTable,
  more: Partial<MatchRow> = {},
): Promise<MatchTable> {
  const row = { ...more, snapshot: toSnapshot(table) };
  await sendAhead(transaction, transaction.updateTable("matches").set(row).where("id", "=", table.id));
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
  return rewrite(transaction, {
    ...table,
    match: { ...table.match, seats: first.match.seats },
    ratingChanges: first.ratingChanges,
    voided: first.voided,
  });
}

/** Now, or just after a player's last match if that is no earlier: a void goes through matches in this order. */
function endingTime(memberIds: readonly string[], now: number): RawBuilder<number> {
  const times = memberIds.map(
    (memberId) => sql`select max(finished_at) + 1 from match_members
      where member_id = ${memberId} and finished_at < ${now + MINUTE}`,
  );
  const all = sql.join([sql`select cast(${now} as bigint) as moment`, ...times], sql` union all `);
  return sql`(select max(moment) from (${all}) as moments)`;
}

/** Stores a finished match with all that follows from it, and returns it with its rating changes. */
export async function recordFinish(
  transaction: Queries,
  table: MatchTable,
  now: number,
): Promise<MatchTable> {
  const { guildId } = table;
  const memberIds = membersOf(table.match);
  const players = playersOf(table);
  const tallied = players.length > 0 && isTallied(table);
  const inserted = await transaction
    .insertInto("matches")
    .values({
      id: table.id,
      snapshot: toSnapshot(table),
      finished_at: endingTime(memberIds, now),
      guild_id: isBetweenPeople(table.match) ? guildId : undefined,
      tallied: Number(tallied),
      voided: 0,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("finished_at")
    .executeTakeFirst();
  if (!inserted) return recordAgain(transaction, table);

  const members = memberIds.map((member_id) => ({ ...inserted, member_id, match_id: table.id }));
  if (members.length > 0)
    await sendAhead(transaction, transaction.insertInto("match_members").values(members));
  const [first, second] = players;
  const rated =
    first && second && guildId !== undefined && changesRatings(table)
      ? await rateMatch(transaction, { guildId, game: table.setup.game.id, players: [first, second], now })
      : undefined;
  if (tallied) for (const player of players) await tallyMatch(transaction, table, player);
  if (!rated) return table;
  const recorded = await rewrite(
    transaction,
    { ...table, ratingChanges: rated.changes },
    { ledger: JSON.stringify(rated.ledger) },
  );
  await rated.save();
  return recorded;
}
