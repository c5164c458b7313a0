import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { memberIn, type Seat } from "../engine/match.js";
import { privateKeyOf } from "../tables/table.js";
import { withoutSeat } from "./ledger.js";
import { recount } from "./rating-rows.js";
import type { Database, Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { type MatchSnapshot, parseMatchSnapshot } from "./snapshot.js";

/** Small enough that other players' turns get through between batches. */
const MATCHES_AT_ONCE = 100;

function without(table: MatchSnapshot, memberId: string): MatchSnapshot {
  const vacate = (seat: Seat): Seat => (memberIn(seat) === memberId ? { kind: "erased" } : seat);
  const [first, second] = table.match.seats;
  return {
    ...table,
    key: table.key === privateKeyOf(memberId) ? privateKeyOf("erased") : table.key,
    match: { ...table.match, seats: [vacate(first), vacate(second)] },
    ratingChanges: table.ratingChanges?.filter((change) => change.memberId !== memberId),
  };
}

/** Returns whether more matches may remain. */
async function leaveSomeMatches(transaction: Queries, memberId: string, lockRows: boolean): Promise<boolean> {
  const played = await transaction
    .selectFrom("match_members")
    .select(["match_id", "finished_at"])
    .where("member_id", "=", memberId)
    .orderBy("finished_at")
    .orderBy("match_id")
    .limit(MATCHES_AT_ONCE)
    .execute();
  const last = played.at(-1);
  if (!last) return false;
  const ids = played.map((row) => row.match_id);
  // The lock keeps an opponent who is erasing too from writing this member's id back.
  const matches = await transaction
    .selectFrom("matches")
    .selectAll()
    .where("id", "in", ids)
    .orderBy("id")
    .$if(lockRows, (query) => query.forUpdate())
    .execute();
  for (const { id, snapshot, ledger } of matches) {
    const table = parseMatchSnapshot(snapshot);
    const erased = table ? JSON.stringify(without(table, memberId)) : snapshot.replaceAll(memberId, "erased");
    const seat = table?.match.seats.map(memberIn).indexOf(memberId);
    const left =
      ledger === null || seat === undefined ? null : JSON.stringify(withoutSeat(JSON.parse(ledger), seat));
    await sendAhead(
      transaction,
      transaction.updateTable("matches").set({ snapshot: erased, ledger: left }).where("id", "=", id),
    );
  }
  await transaction
    .deleteFrom("match_members")
    .where("member_id", "=", memberId)
    .where("finished_at", "<=", last.finished_at)
    .where("match_id", "in", ids)
    .execute();
  return played.length === MATCHES_AT_ONCE;
}

/**
 * Deletes the documents that name only this member, and takes them off the list of the others. One whose data
 * still holds their id is left as it is: its feature has been asked to forget them, so they have joined it since.
 */
async function leaveDocuments(transaction: Queries, memberId: string, lockRows: boolean): Promise<void> {
  const naming = transaction
    .selectFrom("document_members")
    .select(["kind", "key"])
    .where("member_id", "=", memberId);
  const documents = await transaction
    .selectFrom("documents")
    .selectAll()
    .where(sql`(kind, key)`, "in", naming)
    .orderBy("kind")
    .orderBy("key")
    .$if(lockRows, (query) => query.forUpdate())
    .execute();
  for (const { kind, key, revision, members, data } of documents) {
    const others = (JSON.parse(members ?? "[]") as string[]).filter((id) => id !== memberId);
    if (others.length === 0) {
      await sendAhead(
        transaction,
        transaction.deleteFrom("documents").where((row) => row.and({ kind, key })),
      );
    } else if (!data.includes(memberId)) {
      const shared = transaction
        .updateTable("documents")
        .set({ members: JSON.stringify(others), revision: revision + 1 })
        .where((row) => row.and({ kind, key }));
      await sendAhead(transaction, shared);
      await sendAhead(
        transaction,
        transaction
          .deleteFrom("document_members")
          .where((row) => row.and({ kind, key, member_id: memberId })),
      );
    }
  }
}

/** If it is cut short, calling it again finishes the job. */
export async function eraseMember({ prompt: db, kind, purge }: Database, memberId: string): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom("places").where("key", "=", privateKeyOf(memberId)).execute();
    const ratings = await transaction
      .deleteFrom("ratings")
      .where("member_id", "=", memberId)
      .returningAll()
      .execute();
    for (const table of ["tallies", "daily_results", "daily_entries"] as const) {
      await transaction.deleteFrom(table).where("member_id", "=", memberId).execute();
    }
    await leaveDocuments(transaction, memberId, kind === "postgres");
    await transaction.deleteFrom("member_settings").where("id", "=", memberId).execute();
    await transaction
      .deleteFrom("set_aside")
      .where((row) =>
        row("key", "=", privateKeyOf(memberId)).or(
          "snapshot",
          "!=",
          sql<string>`replace(snapshot, ${memberId}, '')`,
        ),
      )
      .execute();
    await recount(transaction, ratings, []);
  });
  const leaveSome = (transaction: Queries): Promise<boolean> =>
    leaveSomeMatches(transaction, memberId, kind === "postgres");
  while (await db.transaction().execute(leaveSome)) await nextTurn();
  await purge();
}
