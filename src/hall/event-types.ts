// What a host bot is told. These are public types, so this file imports nothing.

interface Tagged {
  /** The match's id, or that of a challenge which never became one. */
  readonly id: string;
  /** As given to `gato.start`. */
  readonly tag: string | null;
}

/** What `allow` is asked. */
export interface MatchQuestion extends Pick<Tagged, "tag"> {
  /** The game's id. */
  readonly game: string;
  readonly guildId: string | null;
  /** `null` for a private match, such as the daily puzzle. */
  readonly channelId: string | null;
  /** The ids of the members who play. */
  readonly players: readonly string[];
}

export interface MatchStart extends Tagged, MatchQuestion {
  /** Its result is to change ratings. */
  readonly rated: boolean;
}

export interface MatchEnd extends Tagged, MatchQuestion {
  /** A member's id, `"bot"`, or `null` for a draw. */
  readonly winner: string | null;
  /** It changed the players' ratings. */
  readonly rated: boolean;
  /** `resignation`, `timeout`, `agreement`, `repetition`, `move-limit`, or one of the game's own. */
  readonly reason: string;
  /** In the game's notation. */
  readonly moves: readonly string[];
  /** Gato's, if it played. */
  readonly level: string | null;
  /** A hint or an undo was used, or Gato had to play below its level. */
  readonly assisted: boolean;
  /** It was the usual game from its usual start, or an even variant. */
  readonly standard: boolean;
  /** Another game of the same series has begun, with the same tag. */
  readonly continues: boolean;
}

export type CancelReason = "declined" | "expired" | "cleared";

export interface MatchCancel extends Tagged {
  readonly reason: CancelReason;
}

export type MatchVoid = Tagged;

export interface TournamentEnd {
  readonly id: string;
  readonly name: string | null;
  readonly game: string;
  readonly guildId: string;
  /** The champion first. */
  readonly standings: readonly { readonly userId: string; readonly place: number; readonly points: number }[];
}

export interface Events {
  readonly matchStart: MatchStart;
  readonly matchEnd: MatchEnd;
  readonly matchCancel: MatchCancel;
  readonly matchVoid: MatchVoid;
  readonly tournamentEnd: TournamentEnd;
}
