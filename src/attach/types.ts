import type { Events, MatchEnd, MatchQuestion } from "../hall/event-types.js";

export type * from "../hall/event-types.js";

/** What is used of an event emitter. */
export interface HostEmitter {
  on(event: string, listener: (...values: unknown[]) => void): unknown;
  off(event: string, listener: (...values: unknown[]) => void): unknown;
}

/** A `Client` of discord.js 14.13 or later. Only its shape is asked for, so that any copy of the library fits. */
export interface HostClient extends HostEmitter {
  readonly token: string | null;
  readonly application: { readonly id: string } | null;
  readonly user: { readonly id: string } | null;
  readonly options: { readonly shards?: unknown; readonly shardCount?: number | undefined };
  readonly rest: HostEmitter & { readonly agent?: unknown; readonly options: { readonly api: string } };
  readonly ws: HostEmitter & {
    readonly shards: ReadonlyMap<
      number,
      { ping: number; lastPingTimestamp: number; send(data: unknown): void }
    >;
  };
}

/** pino's shape, which `console` also has. */
export type HostLogger = Record<
  "debug" | "info" | "warn" | "error",
  (fields: object, message?: string) => void
>;

export interface AttachOptions {
  /** As `DATABASE_URL`. By default `file:data/gato.db`. */
  readonly database?: string | undefined;
  /** Stands before the name of every command: `gato-` gives `/gato-start`. */
  readonly prefix?: string | undefined;
  /** The commands to offer, by English name and without the prefix. By default, all. */
  readonly commands?: readonly string[] | undefined;
  /** Asked before every match. Only `true` lets it begin, and a sentence is shown to the member. */
  readonly allow?: ((match: MatchQuestion) => boolean | string | Promise<boolean | string>) | undefined;
  /** The ids of the built-in games to offer. By default, all. */
  readonly games?: readonly string[] | undefined;
  /** More games, as paths or package names. A plug-in is trusted code. */
  readonly plugins?: readonly string[] | undefined;
  /** A folder of the host's own sentences and languages. */
  readonly words?: string | undefined;
  /** With `false`, the host registers `commands` itself. */
  readonly register?: boolean | undefined;
  /** Shown in `/help`. */
  readonly operator?:
    | { readonly privacyUrl?: string | undefined; readonly contact?: string | undefined }
    | undefined;
  /** Finished matches are deleted after this many days. By default they are kept for ever. */
  readonly keepDays?: number | undefined;
  /** By default, warnings and errors go to standard error. */
  readonly logger?: HostLogger | undefined;
}

/** A command, a button, a select or a modal, as discord.js gives it. */
export interface HostInteraction {
  readonly id: string;
  readonly deferred: boolean;
  readonly ephemeral: boolean | null;
  replied: boolean;
}

/** As the options of `/start`. */
export interface StartOptions {
  /** The game's id. */
  readonly game: string;
  /** A member's id. Without it or `open`, the member plays Gato. */
  readonly opponent?: string | undefined;
  readonly open?: boolean | undefined;
  readonly level?: "easy" | "medium" | "hard" | "master" | "classic" | undefined;
  readonly side?: string | undefined;
  readonly pace?: "blitz" | "rapid" | "fast" | "normal" | "slow" | undefined;
  readonly rated?: boolean | undefined;
  readonly games?: 2 | 4 | 6 | undefined;
  /** The game's own, by the names that the library gives them. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
  /** Stored with the match, and given back in every event. Members never see it. */
  readonly tag?: string | undefined;
}

/** The member has been told the reason, in a sentence. */
export type StartResult = { readonly ok: true } | { readonly ok: false; readonly reason: string };

export interface Stats {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** In the server asked about, if they have one there. */
  readonly rating: number | null;
}

export interface LeaderboardEntry {
  readonly userId: string;
  readonly rating: number;
  readonly provisional: boolean;
}

export type MatchEndListener = (end: MatchEnd) => unknown;

/** A command as Discord's JSON, to be passed on whole. The other fields' types differ between copies of discord.js. */
export interface CommandJson {
  readonly name: string;
  readonly description: string;
}

export interface Gato {
  readonly commands: readonly CommandJson[];
  /** Resolves once the client has logged in and Gato plays. Rejects if Gato cannot start. */
  readonly ready: Promise<void>;
  /** Answers the host's own interaction as `/start` would. Await any deferral or reply of your own first. */
  start(interaction: HostInteraction, options: StartOptions): Promise<StartResult>;
  /** An event is stored, and comes again until the listener resolves, so it can come twice. */
  on<Name extends keyof Events>(event: Name, listener: (event: Events[Name]) => unknown): Gato;
  off<Name extends keyof Events>(event: Name, listener: (event: Events[Name]) => unknown): Gato;
  /** Without a game, over all games. */
  stats(
    userId: string,
    query?: { readonly guildId?: string | undefined; readonly game?: string | undefined },
  ): Promise<Stats>;
  leaderboard(
    guildId: string,
    query?: { readonly game?: string | undefined; readonly limit?: number | undefined },
  ): Promise<LeaderboardEntry[]>;
  /** Ends all that Gato started. The client stays connected. */
  close(): Promise<void>;
}
