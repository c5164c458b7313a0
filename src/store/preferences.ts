import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { z } from "zod";
import { SECOND } from "../base/time.js";
import { LANGUAGES } from "../locales/language.js";
import type { Queries } from "./schema.js";
import {
  DEFAULT_MEMBER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type MemberSettings,
  type Preferences,
  type ServerSettings,
} from "./store.js";

interface Kind<Settings> {
  readonly table: "server_settings" | "member_settings";
  readonly shape: z.ZodType<Settings>;
  readonly defaults: Settings;
}

const SERVERS: Kind<ServerSettings> = {
  table: "server_settings",
  shape: z.object({
    language: z.enum(LANGUAGES).optional(),
    channels: z.array(z.string()),
    idleMinutes: z.number().positive(),
  } satisfies Record<keyof ServerSettings, z.ZodType>),
  defaults: DEFAULT_SERVER_SETTINGS,
};

const MEMBERS: Kind<MemberSettings> = {
  table: "member_settings",
  shape: z.object({
    textBoards: z.boolean(),
    turnPings: z.boolean(),
  } satisfies Record<keyof MemberSettings, z.ZodType>),
  defaults: DEFAULT_MEMBER_SETTINGS,
};

class CachedSettings<Settings extends object> {
  /** Holds promises, so that a slow read cannot put an old value over one that was saved meanwhile. */
  readonly cache = new LRUCache<string, Promise<Settings>>({ max: 20_000, ttl: 55 * SECOND });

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
    await this.db
      .insertInto(this.kind.table)
      .values({ id, settings })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ settings }))
      .execute();
    this.cache.set(id, Promise.resolve(checked));
  }

  async #load(id: string): Promise<Settings> {
    const { table, shape, defaults } = this.kind;
    const row = await this.db.selectFrom(table).select("settings").where("id", "=", id).executeTakeFirst();
    if (!row) return defaults;
    try {
      return shape.parse({ ...defaults, ...JSON.parse(row.settings) });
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

  forget(memberId: string): void {
    this.#members.cache.delete(memberId);
  }
}
