import type { Shards } from "../base/shards.js";
import type { Level } from "../engine/game.js";
import type { GameId } from "../games/index.js";
import type { Language } from "../locales/language.js";
import type { MatchTable, Place, Table } from "../tables/table.js";

export type { Shards };

/** What a place holds. `revision` counts the writes to it, and is 0 before the first. */
export interface Slot {
  readonly revision: number;
  readonly table?: Table | undefined;
}

/** Another process wrote to the place since it was read. Nothing was written. */
export class WriteConflict extends Error {}

export interface Journal {
  /**
   * Takes over the live tables of these shards (never daily ones) and moves their clocks on by the time
   * that their last process was down. An unreadable table is set aside and logged.
   */
  restore(shards: Shards, now: number): Promise<Slot[]>;
  /** The live table of a place, or else its finished match unless that was cleared. */
  read(key: string): Promise<Slot>;
  /**
   * Replaces the slot at `revision` with `table`, or clears it, and returns the new slot. A finished match
   * is recorded (results, ratings, daily attempt) once, in the same transaction. Throws `WriteConflict`.
   */
  write(place: Place, revision: number, table: Table | undefined, now: number): Promise<Slot>;
  /** Notes the message that shows a table, if the place still holds that table. The revision stays. */
  noteMessage(key: string, tableId: string, messageId: string): Promise<void>;
  /** Says that this process was up at `now`. Downtime is counted from its last beat. */
  beat(now: number): Promise<void>;
  /** Moves on the clocks of this process's live tables, after time in which it could not hear Discord. */
  shiftClocks(milliseconds: number): Promise<void>;
}

export interface GameRecord {
  readonly game: GameId;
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
  readonly game?: GameId | undefined;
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

/** Matches against yourself and daily puzzles can be reopened, but add to no tally. */
export interface Records {
  match(id: string): Promise<MatchTable | undefined>;
  /** Newest first. A match is replayed only when its position is first asked for. */
  recentMatches(memberId: string, limit: number): Promise<FinishedMatch[]>;
  stats(memberId: string, guildId: string | undefined): Promise<GameRecord[]>;
  leaderboard(query: LeaderboardQuery): Promise<Leaderboard>;
  /** Removes all that is kept of a member outside live channel tables. Opponents keep their own records. */
  erase(memberId: string): Promise<void>;
}

export interface DailyResult {
  readonly memberId: string;
  readonly won: boolean;
  /** The blocks that the member placed. */
  readonly blocks: number;
}

export interface DailyRecords {
  /** The counted attempt, once it has ended. */
  result(memberId: string, day: number): Promise<DailyResult | undefined>;
  /** Days won in a row, ending on `day`. */
  streak(memberId: string, day: number): Promise<number>;
  /** Lists a member's result of the day in a server's table, wherever they played it. */
  enter(guildId: string, memberId: string, day: number): Promise<void>;
  /** Winners first, by fewest blocks and then by who finished first. */
  standings(guildId: string, day: number, limit: number): Promise<{ results: DailyResult[]; total: number }>;
}

export interface ServerSettings {
  readonly language?: Language | undefined;
  /** Where games may start; empty means anywhere. */
  readonly channels: readonly string[];
  readonly idleMinutes: number;
}

export interface MemberSettings {
  readonly textBoards: boolean;
  readonly turnPings: boolean;
}

export const DEFAULT_SERVER_SETTINGS: ServerSettings = { channels: [], idleMinutes: 10 };
export const DEFAULT_MEMBER_SETTINGS: MemberSettings = { textBoards: false, turnPings: true };

/** Reads are cached, since every turn makes them. A change by another process shows within a minute. */
export interface Preferences {
  server(guildId: string | undefined): Promise<ServerSettings>;
  member(memberId: string): Promise<MemberSettings>;
  saveServer(guildId: string, settings: ServerSettings): Promise<void>;
  saveMember(memberId: string, settings: MemberSettings): Promise<void>;
}

export interface Store {
  readonly journal: Journal;
  readonly records: Records;
  readonly daily: DailyRecords;
  readonly preferences: Preferences;
  close(): Promise<void>;
}
