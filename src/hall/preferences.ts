import type { Shards } from "../base/shards.js";

export interface ServerSettings {
  readonly language?: string | undefined;
  /** Where games may start; empty means anywhere. */
  readonly channels: readonly string[];
  readonly idleMinutes: number;
  readonly theme?: string | undefined;
  /** Where each day's puzzle is posted. */
  readonly dailyChannel?: string | undefined;
  /** Only moderators create tournaments. */
  readonly moderatedTournaments?: boolean | undefined;
  /** An IANA name, in which typed times are read. UTC without it. */
  readonly timeZone?: string | undefined;
  /** The role that open challenges and new tournaments ping. Members take it themselves. */
  readonly playersRole?: string | undefined;
  /** The role of whoever won the latest tournament. */
  readonly championRole?: string | undefined;
}

export interface MemberSettings {
  readonly textBoards: boolean;
  readonly turnPings: boolean;
  /** What they last started from `/play`, in that menu's own form. */
  readonly lastChoice?: string | undefined;
}

export const DEFAULT_SERVER_SETTINGS: ServerSettings = { channels: [], idleMinutes: 10 };
export const DEFAULT_MEMBER_SETTINGS: MemberSettings = { textBoards: false, turnPings: true };

/** Reads are cached, since every turn makes them. A change by another process shows within a minute. */
export interface Preferences {
  server(guildId: string | undefined): Promise<ServerSettings>;
  member(memberId: string): Promise<MemberSettings>;
  saveServer(guildId: string, settings: ServerSettings): Promise<void>;
  saveMember(memberId: string, settings: MemberSettings): Promise<void>;
  /** The servers of these shards that have set `setting`, by id. Not cached. */
  serversWith(setting: keyof ServerSettings, shards: Shards): Promise<Map<string, ServerSettings>>;
}
