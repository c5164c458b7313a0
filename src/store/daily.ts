import { memberIn, positionsOf, seatOf } from "../engine/match.js";
import { games } from "../games/index.js";
import type { MatchTable } from "../tables/table.js";
import type { Player } from "./ratings.js";
import type { Queries } from "./schema.js";
import type { DailyRecords, DailyResult } from "./store.js";

async function enter(db: Queries, guildId: string, memberId: string, day: number): Promise<void> {
  await db
    .insertInto("daily_entries")
    .values({ guild_id: guildId, day, member_id: memberId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The first attempt to be recorded for a day stands. */
export async function recordDailyAttempt(
  transaction: Queries,
  { setup, match, guildId }: MatchTable,
  day: number,
  { memberId, result }: Player,
  now: number,
): Promise<void> {
  const game = games[setup.game];
  const blocks = positionsOf(game, match)
    .slice(0, -1)
    .filter((position) => memberIn(seatOf(game, match, position.turn)) === memberId).length;
  await transaction
    .insertInto("daily_results")
    .values({ member_id: memberId, day, won: Number(result === "win"), blocks, finished_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (guildId !== undefined) await enter(transaction, guildId, memberId, day);
}

function resultIn(row: { member_id: string; won: number; blocks: number }): DailyResult {
  return { memberId: row.member_id, won: row.won === 1, blocks: row.blocks };
}

export class StoredDailyRecords implements DailyRecords {
  constructor(private readonly db: Queries) {}

  async result(memberId: string, day: number): Promise<DailyResult | undefined> {
    const row = await this.db
      .selectFrom("daily_results")
      .selectAll()
      .where("member_id", "=", memberId)
      .where("day", "=", day)
      .executeTakeFirst();
    return row && resultIn(row);
  }

  async streak(memberId: string, day: number): Promise<number> {
    const won = await this.db
      .selectFrom("daily_results")
      .select("day")
      .where("member_id", "=", memberId)
      .where("day", "<=", day)
      .where("won", "=", 1)
      .orderBy("day", "desc")
      .execute();
    const gap = won.findIndex((row, daysBack) => row.day !== day - daysBack);
    return gap === -1 ? won.length : gap;
  }

  enter(guildId: string, memberId: string, day: number): Promise<void> {
    return enter(this.db, guildId, memberId, day);
  }

  async standings(
    guildId: string,
    day: number,
    limit: number,
  ): Promise<{ results: DailyResult[]; total: number }> {
    const entered = this.db
      .selectFrom("daily_entries as entry")
      .innerJoin("daily_results as result", (join) =>
        join.onRef("result.member_id", "=", "entry.member_id").onRef("result.day", "=", "entry.day"),
      )
      .where("entry.guild_id", "=", guildId)
      .where("entry.day", "=", day);
    const rows = await entered
      .select(["result.member_id", "won", "blocks"])
      .orderBy("won", "desc")
      .orderBy("blocks")
      .orderBy("finished_at")
      .orderBy("result.member_id")
      .limit(limit)
      .execute();
    const { total } = await entered
      .select(this.db.fn.countAll<number>().as("total"))
      .executeTakeFirstOrThrow();
    return { results: rows.map(resultIn), total };
  }
}
