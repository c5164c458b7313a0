import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import type { Shards } from "../base/shards.js";
import { DAY } from "../base/time.js";
import type { Database, Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { isInShards } from "./shard-key.js";

const OWN_PLACE = "run:";
const WRITTEN_BY_AN_ENDING = [
  "matches",
  "match_members",
  "tallies",
  "ratings",
  "rating_counts",
  "pairs",
] as const;

/**
 * One life of a process, which owns the live tables that it restored or last wrote. Their clocks are stored
 * less `clockShift`, so that moving all of them on is one small write.
 */
export class Run {
  readonly id = randomBytes(9).toString("base64url");
  clockShift = 0;
  #hasBegun = false;

  constructor(private readonly database: Database) {}

  /** It also writes a place of its own and touches all that an ending writes, so as to fail whenever a move would. */
  async beat(now: number, db: Queries = this.database.prompt): Promise<void> {
    await db.transaction().execute(async (transaction) => {
      const place = transaction
        .insertInto("places")
        .values({ key: OWN_PLACE + this.id, revision: 1, shard_key: 0 })
        .onConflict((conflict) => conflict.column("key").doUpdateSet({ revision: sql`places.revision + 1` }));
      await sendAhead(transaction, place);
      for (const table of WRITTEN_BY_AN_ENDING)
        await sendAhead(transaction, transaction.deleteFrom(table).where(sql<boolean>`1 = 0`));
      await this.#note(transaction, now);
    });
  }

  /** The tables that a run writes count their downtime from its row, so that must come first. */
  async begin(now: number, db: Queries = this.database.prompt): Promise<void> {
    if (this.#hasBegun) return;
    await this.#note(db, now);
    this.#hasBegun = true;
  }

  /** If the write fails, the next beat carries the shift. */
  async shiftClocks(milliseconds: number): Promise<void> {
    this.clockShift += Math.round(milliseconds);
    await this.database.prompt
      .updateTable("runs")
      .set({ clock_shift: this.clockShift })
      .where("id", "=", this.id)
      .execute();
  }

  /** For a new run that never beats again: to the tables in these places, the bot is down from `now` on. */
  async park(keys: readonly string[], now: number): Promise<void> {
    await this.database.patient.transaction().execute(async (transaction) => {
      await this.begin(now, transaction);
      for (const key of keys) {
        await transaction.updateTable("places").set({ run_id: this.id }).where("key", "=", key).execute();
      }
    });
  }

  /** For a new run. A row changes owner and clock together, so no downtime is ever counted twice. */
  async takeOver(shards: Shards, time: number): Promise<void> {
    const db = this.database.patient;
    const now = Math.round(time);
    await this.begin(now, db);
    const [least, greatest] = this.database.kind === "sqlite" ? ["min", "max"] : ["least", "greatest"];
    const allowance = sql`(
      select clock_shift + ${sql.raw(greatest)}(0, ${now} - beat_at) from runs where runs.id = places.run_id
    )`;
    await db
      .updateTable("places")
      .set({
        run_id: this.id,
        waiting_since: sql`${sql.raw(least)}(${now}, waiting_since + coalesce(${allowance}, 0))`,
      })
      .where("run_id", "is not", null)
      .where(isInShards(shards))
      .execute();
    const owners = db.selectFrom("places").select("run_id").distinct().where("run_id", "is not", null);
    const forgotten = await db
      .deleteFrom("runs")
      .where("beat_at", "<", now - DAY)
      .where("id", "not in", owners.$castTo<{ run_id: string }>())
      .returning("id")
      .execute();
    for (const { id } of forgotten)
      await db
        .deleteFrom("places")
        .where("key", "=", OWN_PLACE + id)
        .execute();
  }

  async #note(db: Queries, now: number): Promise<void> {
    const state = { beat_at: Math.round(now), clock_shift: this.clockShift };
    await db
      .insertInto("runs")
      .values({ id: this.id, ...state })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
      .execute();
  }
}
