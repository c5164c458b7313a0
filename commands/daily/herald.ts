import pLimit from "p-limit";
import type { Shards } from "../../src/base/shards.js";
import { type Clock, HOUR, MINUTE } from "../../src/base/time.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";
import { isOutOfReach } from "../../src/discord/transport/errors.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Document, Documents } from "../../src/hall/documents.js";
import { WriteConflict } from "../../src/hall/journal.js";
import type { Preferences } from "../../src/hall/preferences.js";
import { ENGLISH } from "../../src/locales/catalogue.js";
import { dayOf, endOf } from "./attempt.js";
import { announcement, namesIn } from "./messages.js";
import type { DailyRecords } from "./records.js";
import { PLAYERS_SHOWN } from "./scorekeeper.js";

const POST = "daily-post";
const POSTS_AT_ONCE = 4;
/** Discord says only that it knows a nonce for "a few minutes". */
const NONCE_LASTS = 3 * MINUTE;

export interface HeraldNeeds {
  readonly api: DiscordApi;
  readonly clock: Clock;
  readonly daily: DailyRecords;
  readonly documents: Documents;
  readonly illustrator: Illustrator;
  readonly preferences: Preferences;
  readonly reporter: Reporter;
  readonly shards: Shards;
}

/** A server's document for a day says when its post may be tried again. Once it is made, never. */
type Retry = {
  readonly from: number;
  readonly until: number;
  /** The channel that refused it. Another need not wait. */
  readonly channelId?: string;
} | null;

/** Posts each day's puzzle, once, in the servers that ask for it. */
export class Herald {
  private lastMinute: number | undefined;
  private isStopped = false;

  constructor(private readonly needs: HeraldNeeds) {}

  async postWhatIsDue(): Promise<void> {
    const { clock, documents, preferences, reporter, shards } = this.needs;
    const now = clock();
    const minute = Math.floor(now / MINUTE);
    if (minute === this.lastMinute) return;
    this.lastMinute = minute;
    const servers = await preferences.serversWith("dailyChannel", shards);
    if (servers.size === 0) return;
    const day = dayOf(now);
    const tried = new Map((await documents.inShards(POST, shards, now)).map((note) => [note.key, note]));
    await pLimit(POSTS_AT_ONCE).map(servers, async ([guildId, { dailyChannel }]) => {
      const key = `${guildId} ${day}`;
      const blank = { kind: POST, key, guildId, revision: 0, expiresAt: endOf(day) + HOUR };
      const note = tried.get(key) ?? { ...blank, data: { from: 0, until: endOf(day) } };
      const retry = note.data as Retry;
      if (this.isStopped || !dailyChannel || !retry || clock() >= retry.until) return;
      if (clock() < retry.from && (retry.channelId ?? dailyChannel) === dailyChannel) return;
      await this.post(guildId, dailyChannel, day, note).catch((error) => {
        if (!(error instanceof WriteConflict)) reporter.caught(error);
      });
    });
  }

  stop(): void {
    this.isStopped = true;
  }

  /**
   * The write before the request keeps other processes off. A kill between the two leaves it unknown whether the
   * post was made, so it is tried again only while Discord would know it for the same one.
   */
  private async post(guildId: string, channelId: string, day: number, note: Document): Promise<void> {
    const { api, clock, documents, reporter } = this.needs;
    const message = await this.compose(guildId, day);
    const inDoubt: Retry = { from: clock() + MINUTE, until: clock() + NONCE_LASTS };
    const claimed = await documents.write({ ...note, data: inDoubt }, clock());
    const retry = await api.post(channelId, message, `${guildId}${day.toString(36)}`).then(
      (): Retry => null,
      (error): Retry => {
        reporter.failed("discord", error);
        return { from: clock() + (isOutOfReach(error) ? HOUR : 0), until: endOf(day), channelId };
      },
    );
    await documents.write({ ...claimed, data: retry }, clock());
  }

  private async compose(guildId: string, day: number): Promise<Message> {
    const { daily, illustrator } = this.needs;
    const words = await illustrator.publicWords(guildId, ENGLISH);
    const yesterday = await daily.standings(guildId, day - 1, PLAYERS_SHOWN);
    const audience = { readers: [], guildId, words };
    const { withoutPicture, ...message } = await illustrator.illustrate(
      announcement(day, yesterday, words),
      audience,
    );
    const names = namesIn(yesterday);
    return { ...message, names, withoutPicture: withoutPicture && (() => ({ ...withoutPicture(), names })) };
  }
}
