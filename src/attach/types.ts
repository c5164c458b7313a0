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

export interface MatchEnd {
  /** The game's id. */
  readonly game: string;
  readonly guildId: string | null;
  /** `null` for a private match, such as the daily puzzle. */
  readonly channelId: string | null;
  /** The ids of the members who played. */
  readonly players: readonly string[];
  /** A member's id, `"bot"`, or `null` for a draw. */
  readonly winner: string | null;
  /** It changed the players' ratings. */
  readonly rated: boolean;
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
  /** Called once the result is stored. A listener that throws is logged, and harms no match. */
  on(event: "matchEnd", listener: MatchEndListener): Gato;
  off(event: "matchEnd", listener: MatchEndListener): Gato;
  /** Ends all that Gato started. The client stays connected. */
  close(): Promise<void>;
}
