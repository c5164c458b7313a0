import { sql } from "kysely";
import type { DailyRecords, DailyResult } from "../../commands/daily/records.js";
import type { Queries, Schema } from "./schema.js";

/** Discord does not say in which servers a member is, so one that they have not played in lately may be past. */
const DAYS_A_SERVER_IS_REMEMBERED = 14;

function resultIn({ member_id, won, blocks, resigned }: Schema["daily_results"]): DailyResult {
  return { memberId: member_id, won: won === 1, blocks, ...(resigned === 1 && { resigned: true }) };
}

export class StoredDailyRecords implements DailyRecords {
  constructor(private readonly db: Queries) {}

  async record(day: number, result: DailyResult, finishedAt: number): Promise<void> {
    const { memberId, won, blocks, resigned = false } = result;
    await this.db
      .insertInto("daily_results")
      .values({
        member_id: memberId,
        day,
        won: Number(won),
        blocks,
        resigned: Number(resigned),
        finished_at: Math.round(finishedAt),
      })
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
    const thatDay = this.db
      .selectFrom("daily_entries as other")
      .select("other.day")
      .where("other.member_id", "=", sql.ref<string>("entry.member_id"))
      .where("other.day", "=", day);
    const members = this.db
      .selectFrom("daily_entries as entry")
      .select("entry.member_id")
      .where("entry.guild_id", "=", guildId)
      .where((row) => row.between("entry.day", day - DAYS_A_SERVER_IS_REMEMBERED, day))
      .where((row) => row("entry.day", "=", day).or(row.not(row.exists(thatDay))));
    const entered = this.db
      .selectFrom("daily_results")
      .where("day", "=", day)
      .where("member_id", "in", members)
      .where(
        "member_id",
        "not in",
        this.db.selectFrom("unlisted").select("member_id").where("guild_id", "=", guildId),
      );
    const rows = await entered
      .selectAll()
      .orderBy("won", "desc")
      .orderBy("resigned")
      // Few blocks are a merit only in a win.
      .orderBy(sql`won * blocks`)
      .orderBy("finished_at")
      .orderBy("member_id")
      .limit(limit)
      .execute();
    const { total } = await entered
      .select(this.db.fn.countAll<number>().as("total"))
      .executeTakeFirstOrThrow();
    return { results: rows.map(resultIn), total };
  }
}
