import type { Level } from "../engine/game.js";
import type { MatchTable } from "../tables/table.js";

export interface GameRecord {
  readonly game: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Wins in a row, up to the latest match. */
  readonly streak: number;
  /** The highest level beaten unassisted from a standard start. */
  readonly bestLevel?: Level | undefined;
  /** In the server asked about. */
  readonly rating?: number | undefined;
}

export interface Standing {
  /** From 1. */
  readonly rank: number;
  readonly memberId: string;
  readonly rating: number;
  readonly matches: number;
}

export interface LeaderboardQuery {
  readonly guildId: string;
  /** Without one, the rating over all games. */
  readonly game?: string | undefined;
  readonly memberId: string;
  readonly offset: number;
  readonly limit: number;
}

export interface Leaderboard {
  readonly standings: readonly Standing[];
  readonly total: number;
  readonly own?: Standing | undefined;
}

export interface FinishedMatch {
  readonly table: MatchTable;
  readonly finishedAt: number;
}

/** Matches against yourself and those that are not `tallied` can be reopened, but add to no tally. */
export interface Records {
  match(id: string): Promise<MatchTable | undefined>;
  /** Newest first. A match is replayed only when its position is first asked for. */
  recentMatches(memberId: string, limit: number): Promise<FinishedMatch[]>;
  stats(memberId: string, guildId: string | undefined): Promise<GameRecord[]>;
  leaderboard(query: LeaderboardQuery): Promise<Leaderboard>;
  /** The ratings of those of these members who have one. */
  ratings(guildId: string, game: string, memberIds: readonly string[]): Promise<Map<string, number>>;
  /** Removes all that is kept of a member outside live channel tables. Opponents keep their own records. */
  erase(memberId: string): Promise<void>;
}
