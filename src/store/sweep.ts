import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Logger } from "pino";
import { DAY, HOUR } from "../base/time.js";
import { causeOf } from "./failures.js";
import type { Queries } from "./schema.js";

/** Small enough that players' turns get through between batches. */
const ROWS_AT_ONCE = 200;

/** Deletes what has had its time: old matches, expired documents, and the pairs of seasons that are over. */
export class Sweeper {
  #sweptAt = Number.NEGATIVE_INFINITY;
  #sweeping: Promise<void> | undefined;
  #isStopped = false;

  constructor(
    private readonly db: Queries,
    private readonly logger: Logger,
    private readonly keepMatchesDays: number | undefined,
  ) {}

  /** Sweeps in the background, once an hour at most. */
  consider(now: number): void {
    if (this.#sweeping || Math.abs(now - this.#sweptAt) < HOUR) return;
    this.#sweptAt = now;
    this.#sweeping = this.#sweep(Math.round(now))
      .catch((error) => this.logger.warn({ cause: causeOf(error) }, "Could not delete expired records"))
      .finally(() => {
        this.#sweeping = undefined;
      });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#sweeping;
  }

  async #sweep(now: number): Promise<void> {
    const { db, keepMatchesDays } = this;
    const expired = db
      .selectFrom("documents")
      .select(["kind", "key"])
      .where("expires_at", "<=", now)
      .limit(ROWS_AT_ONCE);
    const pastPairs = db
      .selectFrom("seasons")
      .innerJoin("pairs", (join) =>
        join.onRef("pairs.guild_id", "=", "seasons.guild_id").onRef("pairs.season", "<", "seasons.season"),
      )
      .select(["pairs.guild_id", "pairs.season", "game", "pair"])
      .limit(ROWS_AT_ONCE);
    const deletions = [
      db
        .deleteFrom("documents")
        .where(sql`(kind, key)`, "in", expired)
        .where("expires_at", "<=", now)
        .compile(),
      db.deleteFrom("pairs").where(sql`(guild_id, season, game, pair)`, "in", pastPairs).compile(),
    ];
    if (keepMatchesDays !== undefined) {
      const before = Math.round(now - keepMatchesDays * DAY);
      const old = db.selectFrom("matches").select("id").where("finished_at", "<", before).limit(ROWS_AT_ONCE);
      const seats = db
        .selectFrom("match_members")
        .select(["member_id", "finished_at", "match_id"])
        .where("finished_at", "<", before)
        .limit(ROWS_AT_ONCE);
      const shown = db
        .selectFrom("matches")
        .innerJoin("board_messages", "table_id", "matches.id")
        .select("table_id")
        .where("finished_at", "<", before)
        .limit(ROWS_AT_ONCE);
      deletions.push(
        db.deleteFrom("board_messages").where("table_id", "in", shown).compile(),
        db.deleteFrom("matches").where("id", "in", old).compile(),
        db.deleteFrom("match_members").where(sql`(member_id, finished_at, match_id)`, "in", seats).compile(),
      );
    }
    for (const deletion of deletions) {
      while (!this.#isStopped && (await db.executeQuery(deletion)).numAffectedRows) await nextTurn();
    }
  }
}
