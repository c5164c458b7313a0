import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { z } from "zod";
import { atMost } from "../base/at-most.js";
import type { Shards } from "../base/shards.js";
import { SECOND } from "../base/time.js";
import {
  DEFAULT_MEMBER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type MemberSettings,
  type Preferences,
  type ServerSettings,
} from "../hall/preferences.js";
import type { Queries, SettingsRow } from "./schema.js";
import { shardKey } from "./shard-key.js";

interface Kind<Settings> {
  readonly table: "server_settings" | "member_settings";
  readonly shape: z.ZodType<Settings>;
  readonly defaults: Settings;
}

const SERVERS: Kind<ServerSettings> = {
  table: "server_settings",
  shape: z.object({
    language: z.string().optional(),
    channels: z.array(z.string()),
    idleMinutes: z.number().positive(),
    theme: z.string().optional(),
    dailyChannel: z.string().optional(),
    moderatedTournaments: z.boolean().optional(),
    timeZone: z.string().optional(),
    playersRole: z.string().optional(),
    championRole: z.string().optional(),
  } satisfies Record<keyof ServerSettings, z.ZodType>),
  defaults: DEFAULT_SERVER_SETTINGS,
};

const MEMBERS: Kind<MemberSettings> = {
  table: "member_settings",
  shape: z.object({
    textBoards: z.boolean(),
    turnPings: z.boolean(),
    lastChoice: z.string().optional(),
  } satisfies Record<keyof MemberSettings, z.ZodType>),
  defaults: DEFAULT_MEMBER_SETTINGS,
};

class CachedSettings<Settings extends object> {
  /** Holds promises, so that a slow read cannot put an old value over one that was saved meanwhile. */
  readonly cache = new LRUCache<string, Promise<Settings>>({ ...atMost(20_000), ttl: 55 * SECOND });

  constructor(
    private readonly db: Queries,
    private readonly logger: Logger,
    private readonly kind: Kind<Settings>,
  ) {}

  get(id: string): Promise<Settings> {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const loading = this.#load(id);
    this.cache.set(id, loading);
    loading.catch(() => this.cache.delete(id));
    return loading;
  }

  async save(id: string, given: Settings): Promise<void> {
    const checked = this.kind.shape.parse(given);
    const settings = JSON.stringify(checked);
    const saving = this.db
      .insertInto(this.kind.table)
      .values({ id, settings })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ settings }))
      .execute();
    // A write that is in doubt may have been stored.
    await saving.finally(() => this.cache.delete(id));
    this.cache.set(id, Promise.resolve(checked));
  }

  /** Past the cache. */
  async allWith(setting: keyof Settings & string): Promise<[string, Settings][]> {
    const rows = await this.db
      .selectFrom(this.kind.table)
      .selectAll()
      .where("settings", "like", `%"${setting}":%`)
      .execute();
    return rows.map((row) => [row.id, this.#settingsIn(row)]);
  }

  async #load(id: string): Promise<Settings> {
    const row = await this.db.selectFrom(this.kind.table).selectAll().where("id", "=", id).executeTakeFirst();
    return row ? this.#settingsIn(row) : this.kind.defaults;
  }

  #settingsIn({ id, settings }: SettingsRow): Settings {
    const { table, shape, defaults } = this.kind;
    try {
      return shape.parse({ ...defaults, ...JSON.parse(settings) });
    } catch {
      this.logger.warn({ table, id }, "Used the defaults in place of unreadable settings");
      return defaults;
    }
  }
}

export class StoredPreferences implements Preferences {
  readonly #servers: CachedSettings<ServerSettings>;
  readonly #members: CachedSettings<MemberSettings>;

  constructor(db: Queries, logger: Logger) {
    this.#servers = new CachedSettings(db, logger, SERVERS);
    this.#members = new CachedSettings(db, logger, MEMBERS);
  }

  async server(guildId: string | undefined): Promise<ServerSettings> {
    return guildId === undefined ? DEFAULT_SERVER_SETTINGS : this.#servers.get(guildId);
  }

  member(memberId: string): Promise<MemberSettings> {
    return this.#members.get(memberId);
  }

  saveServer(guildId: string, settings: ServerSettings): Promise<void> {
    return this.#servers.save(guildId, settings);
  }

  saveMember(memberId: string, settings: MemberSettings): Promise<void> {
    return this.#members.save(memberId, settings);
  }

  async serversWith(setting: keyof ServerSettings, shards: Shards): Promise<Map<string, ServerSettings>> {
    const servers = await this.#servers.allWith(setting);
    return new Map(
      servers.filter(
        ([id, settings]) =>
          settings[setting] !== undefined && shards.ids.includes(shardKey(id) % shards.count),
      ),
    );
  }

  forget(memberId: string): void {
    this.#members.cache.delete(memberId);
  }
}
