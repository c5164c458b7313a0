import type { Kysely } from "kysely";

/**
 * The tables as the latest migration leaves them. Ids are text, times are milliseconds since 1970, and
 * truth values are 0 or 1, since libsql ends the process when it is handed a boolean.
 */
export interface Schema {
  gato_migrations: { name: string };
  runs: RunRow;
  places: PlaceRow;
  set_aside: { key: string; revision: number; snapshot: string };
  matches: { id: string; snapshot: string };
  match_members: { member_id: string; finished_at: number; match_id: string };
  tallies: TallyRow;
  ratings: RatingRow;
  rating_counts: RatingCountRow;
  daily_results: { member_id: string; day: number; won: number; blocks: number; finished_at: number };
  daily_entries: { guild_id: string; day: number; member_id: string };
  server_settings: SettingsRow;
  member_settings: SettingsRow;
  documents: DocumentRow;
  document_members: { kind: string; key: string; member_id: string };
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
  /** This and `message_id` change without a write, so they override the snapshot's copies. */
  waiting_since: number | null;
  message_id: string | null;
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

export interface RatingRow {
  member_id: string;
  guild_id: string;
  game: string;
  mu: number;
  sigma: number;
  /** The number that is shown, kept so that an index can sort by it. */
  rating: number;
  matches: number;
}

/** How many rows of `ratings` have this rating. Whatever changes those rows keeps it in step. */
export interface RatingCountRow {
  guild_id: string;
  game: string;
  rating: number;
  members: number;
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
  close(): Promise<void>;
}

/** Where a database is, and what differs between SQLite and PostgreSQL in reaching it. */
export interface Backend {
  /** For the operator. It holds no password. */
  readonly name: string;
  /** The migrations that have been applied. Changes nothing, and throws if Gato could not write there. */
  inspect(): Promise<string[]>;
  /** Creates the database if need be, and brings it up to date. */
  open(): Promise<Database>;
  /** What to do about an error from `inspect` or `open`. */
  cure(error: Error): string;
}
