import { sql } from "kysely";
import { memberIn, type Seat } from "../engine/match.js";
import type { MatchTable } from "../tables/table.js";
import { playersOf } from "./finish.js";
import { Correction, type Ledger, type RatedMatch, shifted } from "./ledger.js";
import { pairKey } from "./migrations/pair-key.js";
import { lockRatings, replaceRatings, withSortKey } from "./rating-rows.js";
import type { Player } from "./ratings.js";
import type { MatchRow, Queries, RatingRow } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { toSnapshot } from "./snapshot.js";
import { untallyMatch } from "./tallies.js";

/** So that a void never holds up play for long. The differences reached by then are carried to the present. */
export const MOST_MATCHES_RATED_AGAIN = 2000;

/** Undefined for a snapshot that is damaged. */
function ratedMatchIn({ snapshot, ledger }: Pick<MatchRow, "snapshot" | "ledger">): RatedMatch | undefined {
  try {
    const seats: Seat[] = JSON.parse(snapshot).match.seats;
    return { ...(JSON.parse(ledger ?? "") as Ledger), members: seats.map(memberIn) };
  } catch {
    return undefined;
  }
}

/** Their ledgers are rewritten, so that the next void starts from the season as it now is. */
async function redoLaterMatches(
  transaction: Queries,
  { id, guild_id, finished_at }: MatchRow,
  correction: Correction,
  lockRows: boolean,
): Promise<void> {
  const later = await transaction
    .selectFrom("matches")
    .select(["id", "snapshot", "ledger"])
    .where("guild_id", "=", guild_id)
    .where(sql`(finished_at, id)`, ">", sql`(${finished_at}, ${id})`)
    .where("voided", "=", 0)
    .where("ledger", "is not", null)
    .orderBy("finished_at")
    .orderBy("id")
    .limit(MOST_MATCHES_RATED_AGAIN)
    .$if(lockRows, (query) => query.forUpdate())
    .execute();
  const rewritten = later.flatMap((row) => {
    const match = ratedMatchIn(row);
    const ledger = match && JSON.stringify({ season: match.season, changes: correction.redo(match) });
    return ledger && ledger !== row.ledger ? sql`(${row.id}, ${ledger})` : [];
  });
  if (rewritten.length === 0) return;
  await sql`update matches set ledger = batch.column2 from (values ${sql.join(rewritten)}) as batch
    where id = batch.column1`.execute(transaction);
}

async function takeFromPair(
  transaction: Queries,
  guildId: string,
  { season, changes }: Ledger,
  [first, second]: readonly Player[],
): Promise<void> {
  if (!first || !second) return;
  const key = { guild_id: guildId, season, pair: pairKey(guildId, [first.memberId, second.memberId]) };
  for (const { game } of changes.filter(({ seat }) => seat === first.seat)) {
    await sendAhead(
      transaction,
      transaction
        .updateTable("pairs")
        .set({ matches: sql`matches - 1`, score: sql`score - ${first.score}` })
        .where((row) => row.and({ ...key, game })),
    );
    await sendAhead(
      transaction,
      transaction.deleteFrom("pairs").where((row) => row.and({ ...key, game, matches: 0 })),
    );
  }
}

async function unrate(
  transaction: Queries,
  row: MatchRow & { guild_id: string },
  players: readonly Player[],
  lockRows: boolean,
): Promise<void> {
  const voided = ratedMatchIn(row);
  if (!voided) return;
  const scores = voided.members.map((_, seat) => players.find((each) => each.seat === seat)?.score ?? 0);
  const correction = new Correction(voided, scores);
  await redoLaterMatches(transaction, row, correction, lockRows);
  const board = { guild_id: row.guild_id, season: voided.season };
  const locked = await lockRatings(transaction, [...correction.shifts.keys()], board);
  const changes = locked.flatMap((before): { before: RatingRow; after: RatingRow }[] => {
    const shift = correction.shifts.get(before.member_id)?.get(before.game);
    if (!shift) return [];
    const after = { ...before, ...shifted(before, shift) };
    return [{ before, after: withSortKey(after, before.sort_key !== null) }];
  });
  await takeFromPair(transaction, row.guild_id, voided, players);
  await replaceRatings(
    transaction,
    changes.map(({ before }) => before),
    changes.map(({ after }) => after),
  );
}

/** Leaves every figure as if the match had not been played. The transaction has locked its row. */
export async function voidMatch(
  transaction: Queries,
  row: MatchRow & { guild_id: string },
  table: MatchTable,
  lockRows: boolean,
): Promise<void> {
  const snapshot = toSnapshot({ ...table, ratingChanges: undefined, voided: true });
  await transaction
    .updateTable("matches")
    .set({ voided: 1, ledger: null, snapshot })
    .where("id", "=", row.id)
    .execute();
  const players = playersOf(table);
  if (row.ledger !== null) await unrate(transaction, row, players, lockRows);
  if (row.tallied) for (const player of players) await untallyMatch(transaction, table.setup.game, player);
}
