import type { Logger } from "pino";
import { replay } from "../engine/match.js";
import type { FinishedMatch, GameRecord, Leaderboard, LeaderboardQuery, Records } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import type { MatchTable } from "../tables/table.js";
import { eraseMember } from "./erase.js";
import { readLeaderboard } from "./leaderboard.js";
import type { Database } from "./schema.js";
import { fromSnapshot, MissingGame, replayOnDemand } from "./snapshot.js";
import { readTallies } from "./tallies.js";

export class StoredRecords implements Records {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly logger: Logger,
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

  async recentMatches(memberId: string, limit: number): Promise<FinishedMatch[]> {
    const rows = await this.database.prompt
      .selectFrom("match_members")
      .innerJoin("matches", "matches.id", "match_members.match_id")
      .select(["id", "snapshot", "finished_at"])
      .where("member_id", "=", memberId)
      .orderBy("finished_at", "desc")
      .orderBy("match_id", "desc")
      .limit(limit)
      .execute();
    return rows.flatMap((row) => {
      const table = this.#reopen(row.id, row.snapshot, replayOnDemand);
      return table ? { table, finishedAt: row.finished_at } : [];
    });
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
      .select(["member_id", "rating"])
      .where((row) => row.and({ guild_id: guildId, game }))
      .where("member_id", "in", memberIds)
      .execute();
    return new Map(rows.map((row) => [row.member_id, row.rating]));
  }

  async erase(memberId: string): Promise<void> {
    await eraseMember(this.database, memberId);
    this.afterErasing(memberId);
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
