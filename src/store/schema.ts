import type { Generated, Kysely } from "kysely";
import type { Skill } from "./skill.js";

/**
 * The tables as the latest migration leaves them. Ids are text, times are milliseconds since 1970, and
 * truth values are 0 or 1, since libsql ends the process when it is handed a boolean.
 */
export interface Schema {
  gato_migrations: { name: string };
  runs: RunRow;
  places: PlaceRow;
  board_messages: { table_id: string; message_id: string; parent_id: string | null; has_access: number };
  set_aside: { key: string; revision: number; snapshot: string };
  matches: MatchRow;
  match_members: { member_id: string; finished_at: number; match_id: string };
  tallies: TallyRow;
  ratings: RatingRow;
  rating_counts: RatingCountRow;
  pairs: PairRow;
  /** A server without a row is in its first season. */
  seasons: { guild_id: string; season: number };
  /** Those whom a moderator has taken off a server's tables. */
  unlisted: { guild_id: string; member_id: string };
  daily_results: {
    member_id: string;
    day: number;
    won: number;
    blocks: number;
    resigned: number;
    finished_at: number;
  };
  daily_entries: { guild_id: string; day: number; member_id: string };
  server_settings: SettingsRow;
  member_settings: SettingsRow;
  documents: DocumentRow;
  document_members: { kind: string; key: string; member_id: string };
  events: EventRow;
}

/** The format in which each table first stood. */
const TABLES_SINCE: Record<Exclude<keyof Schema, "gato_migrations">, number> = {
  runs: 1,
  places: 1,
  set_aside: 1,
  matches: 1,
  match_members: 1,
  tallies: 1,
  ratings: 1,
  rating_counts: 1,
  daily_results: 1,
  daily_entries: 1,
  server_settings: 1,
  member_settings: 1,
  pairs: 2,
  seasons: 2,
  unlisted: 2,
  documents: 2,
  document_members: 2,
  events: 3,
  board_messages: 3,
};

/** The tables of a format, each after those that it refers to. */
export function tablesOf(format: number): string[] {
  return Object.entries(TABLES_SINCE).flatMap(([table, since]) => (since <= format ? table : []));
}

/** One life of one process. */
export interface RunRow {
  id: string;
  beat_at: number;
  /** Added to the `waiting_since` of every place that the run owns. */
  clock_shift: number;
}

/** A live table has a `snapshot`. A finished one has only `table_id`, which points into `matches`. */
export interface PlaceRow {
  key: string;
  revision: number;
  /** The server's id without its low 22 bits, or 0: modulo the shard count, it gives the shard. */
  shard_key: number;
  /** Set only while a channel's table is live. */
  run_id: string | null;
  table_id: string | null;
  snapshot: string | null;
  /** It changes without a write, so it overrides the snapshot's copy. */
  waiting_since: number | null;
}

export interface MatchRow {
  id: string;
  snapshot: string;
  finished_at: number;
  /** Set only for a match between two people in a server, which is what a moderator can void. */
  guild_id: string | null;
  /** It was added to its players' tallies. */
  tallied: number;
  voided: number;
  /** A `Ledger` as JSON, while the match counts in ratings. */
  ledger: string | null;
}

export interface TallyRow {
  member_id: string;
  game: string;
  wins: number;
  draws: number;
  losses: number;
  streak: number;
  /** One bit a level. */
  levels_beaten: number;
}

/** Names one leaderboard. */
interface Board {
  guild_id: string;
  season: number;
  game: string;
}

export interface RatingRow extends Board, Skill {
  member_id: string;
  /** When the first of its matches ended. */
  first_at: number;
  /** Added to the rating in `sort_key`. Only a season that ended in format 2 has any: it keeps its final order. */
  head_start: number;
  /** The greatest comes first in the table. Null while the member is off it. */
  sort_key: number | null;
}

/** How many rows of `ratings` have this key. Whatever changes those rows keeps it in step. */
export interface RatingCountRow extends Board {
  sort_key: number;
  members: number;
}

/** The rated results between two members. */
export interface PairRow extends Board {
  pair: string;
  matches: number;
  /** Of the one whose id sorts first. */
  score: number;
  played_at: number;
}

export interface DocumentRow {
  kind: string;
  key: string;
  guild_id: string | null;
  shard_key: number;
  revision: number;
  expires_at: number | null;
  /** This and `data` are JSON. */
  members: string | null;
  data: string;
}

/** Waits to be handed to the host's listeners. */
export interface EventRow {
  seq: Generated<number>;
  shard_key: number;
  name: string;
  data: string;
  created_at: number;
}

export interface SettingsRow {
  id: string;
  settings: string;
}

/** A connection pool or a transaction. */
export type Queries = Kysely<Schema>;

export interface Database {
  readonly kind: "sqlite" | "postgres";
  /** Gives up on a lock or a silent server in time to tell a player. */
  readonly prompt: Queries;
  /** For the work of starting up, which may take its time. */
  readonly patient: Queries;
  /** Clears deleted rows out of the files, where Gato can reach those. */
  purge(): Promise<void>;
  close(): Promise<void>;
}
