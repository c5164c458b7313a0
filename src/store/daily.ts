import type { DailyRecords, DailyResult } from "../../commands/daily/records.js";
import type { Queries } from "./schema.js";

function resultIn(row: { member_id: string; won: number; blocks: number }): DailyResult {
  return { memberId: row.member_id, won: row.won === 1, blocks: row.blocks };
}

export class StoredDailyRecords implements DailyRecords {
  constructor(private readonly db: Queries) {}

  async record(day: number, { memberId, won, blocks }: DailyResult, finishedAt: number): Promise<void> {
    await this.db
      .insertInto("daily_results")
      .values({ member_id: memberId, day, won: Number(won), blocks, finished_at: Math.round(finishedAt) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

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

  async enter(guildId: string, memberId: string, day: number): Promise<void> {
    await this.db
      .insertInto("daily_entries")
      .values({ guild_id: guildId, day, member_id: memberId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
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
      .where("entry.day", "=", day)
      .where(
        "entry.member_id",
        "not in",
        this.db.selectFrom("unlisted").select("member_id").where("guild_id", "=", guildId),
      );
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
