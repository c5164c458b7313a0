import { type Expression, type SqlBool, sql } from "kysely";
import type { Logger } from "pino";
import { replay } from "../engine/match.js";
import { voidEvent } from "../hall/events.js";
import type { FinishedMatch, GameRecord, Leaderboard, LeaderboardQuery, Records } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import type { MatchTable } from "../tables/table.js";
import { eraseMember } from "./erase.js";
import { readLeaderboard, readSeason } from "./leaderboard.js";
import { beginSeason, setListed } from "./moderation.js";
import type { StoredOutbox } from "./outbox.js";
import { currentSeason } from "./rating-rows.js";
import type { Database } from "./schema.js";
import { ratingOf } from "./skill.js";
import { fromSnapshot, MissingGame, replayOnDemand } from "./snapshot.js";
import { readTallies } from "./tallies.js";
import { voidMatch } from "./voiding.js";

export class StoredRecords implements Records {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly logger: Logger,
    private readonly outbox: StoredOutbox,
    private readonly afterErasing: (memberId: string) => void,
  ) {}

  async match(id: string): Promise<MatchTable | undefined> {
    const row = await this.database.prompt
      .selectFrom("matches")
      .select("snapshot")
      .where("id", "=", id)
      .executeTakeFirst();
    return row && this.#reopen(id, row.snapshot, replay);
  }

  recentMatches(memberId: string, limit: number): Promise<FinishedMatch[]> {
    return this.#latest(memberId, limit, sql`1 = 1`);
  }

  voidableMatches(guildId: string, memberId: string, limit: number, offset = 0): Promise<FinishedMatch[]> {
    return this.#latest(memberId, limit, sql`voided = 0 and guild_id = ${guildId}`, offset);
  }

  voidMatch(guildId: string, matchId: string): Promise<boolean> {
    return this.database.prompt.transaction().execute(async (transaction) => {
      const lockRows = this.database.kind === "postgres";
      const row = await transaction
        .selectFrom("matches")
        .selectAll()
        .where((match) => match.and({ id: matchId, guild_id: guildId, voided: 0 }))
        .$narrowType<{ guild_id: string }>()
        .$if(lockRows, (query) => query.forUpdate())
        .executeTakeFirst();
      const table = row && this.#reopen(matchId, row.snapshot, replayOnDemand);
      if (!table) return false;
      await this.outbox.add(transaction, [voidEvent(table)]);
      await voidMatch(transaction, row, table, lockRows);
      return true;
    });
  }

  async unlisted(guildId: string): Promise<string[]> {
    const rows = await this.database.prompt
      .selectFrom("unlisted")
      .select("member_id")
      .where("guild_id", "=", guildId)
      .execute();
    return rows.map((row) => row.member_id);
  }

  setListed(guildId: string, memberId: string, listed: boolean): Promise<boolean> {
    return this.database.prompt
      .transaction()
      .execute((transaction) => setListed(transaction, guildId, memberId, listed));
  }

  season(guildId: string): Promise<number> {
    return readSeason(this.database.prompt, guildId);
  }

  beginSeason(guildId: string, season: number): Promise<boolean> {
    return beginSeason(this.database.prompt, guildId, season);
  }

  stats(memberId: string, guildId: string | undefined): Promise<GameRecord[]> {
    return readTallies(this.database.prompt, this.games, memberId, guildId);
  }

  leaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
    return readLeaderboard(this.database.prompt, query);
  }

  async ratings(guildId: string, game: string, memberIds: readonly string[]): Promise<Map<string, number>> {
    if (memberIds.length === 0) return new Map();
    const rows = await this.database.prompt
      .selectFrom("ratings")
      .select(["member_id", "points"])
      .where((row) => row.and({ guild_id: guildId, season: currentSeason(guildId), game }))
      .where("member_id", "in", memberIds)
      .execute();
    return new Map(rows.map((row) => [row.member_id, ratingOf(row)]));
  }

  async erase(memberId: string): Promise<void> {
    await eraseMember(this.database, memberId).finally(() => this.afterErasing(memberId));
  }

  async #latest(
    memberId: string,
    limit: number,
    condition: Expression<SqlBool>,
    offset = 0,
  ): Promise<FinishedMatch[]> {
    const rows = await this.database.prompt
      .selectFrom("match_members")
      .innerJoin("matches", "matches.id", "match_members.match_id")
      .select(["id", "snapshot", "match_members.finished_at"])
      .where("member_id", "=", memberId)
      .where(condition)
      .orderBy("match_members.finished_at", "desc")
      .orderBy("match_id", "desc")
      .limit(limit)
      .offset(offset)
      .execute();
    return rows.flatMap((row) => {
      const table = this.#reopen(row.id, row.snapshot, replayOnDemand);
      return table ? { table, finishedAt: row.finished_at } : [];
    });
  }

  #reopen(id: string, snapshot: string, rebuild: typeof replay): MatchTable | undefined {
    try {
      const table = fromSnapshot(snapshot, this.games, rebuild);
      if (table.kind !== "match") throw new TypeError("It is a challenge.");
      return table;
    } catch (error) {
      if (error instanceof MissingGame) return undefined;
      this.logger.error(
        { match: id, cause: (error as Error).message },
        "Skipped an unreadable finished match",
      );
      return undefined;
    }
  }
}
