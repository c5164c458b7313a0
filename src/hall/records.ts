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
  /** In the server asked about, this season. */
  readonly rating?: number | undefined;
  /** The rating is provisional until the member has met this many more. */
  readonly opponentsNeeded?: number | undefined;
}

export interface Standing {
  /** From 1. */
  readonly rank: number;
  readonly memberId: string;
  readonly rating: number;
  /** It rests on too few opponents, and needs `opponentsNeeded` more. */
  readonly provisional: boolean;
  readonly opponentsNeeded: number;
  readonly matches: number;
}

export interface LeaderboardQuery {
  readonly guildId: string;
  /** Without one, the rating over all games. */
  readonly game?: string | undefined;
  /** Without one, the season under way. */
  readonly season?: number | undefined;
  /** Whose standing is `own`. */
  readonly memberId?: string | undefined;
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
  /** A member's matches against others in this server that are not void, newest first. */
  voidableMatches(
    guildId: string,
    memberId: string,
    limit: number,
    offset?: number,
  ): Promise<FinishedMatch[]>;
  /** Leaves ratings and tallies as if the match had not been played. False if it is void already, or not this server's. */
  voidMatch(guildId: string, matchId: string): Promise<boolean>;
  /** The members whom moderators have taken off the server's tables. */
  unlisted(guildId: string): Promise<string[]>;
  /** Takes a member off the server's tables, or puts them back. Their ratings go on. False if nothing changed. */
  setListed(guildId: string, memberId: string, listed: boolean): Promise<boolean>;
  /** The season under way, from 1. */
  season(guildId: string): Promise<number>;
  /** False unless `season` is the next one. Earlier seasons' tables are kept. */
  beginSeason(guildId: string, season: number): Promise<boolean>;
  /** Removes all that is kept of a member outside live channel tables. Opponents keep their own records. */
  erase(memberId: string): Promise<void>;
}
