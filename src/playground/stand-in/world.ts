import { randomBytes } from "node:crypto";
import { GatewayIntentBits } from "discord.js";
import type { Clock } from "../../base/time.js";
import type { Command } from "../shared/commands.js";
import { ApiError } from "./errors.js";
import { Faults } from "./faults.js";
import { Gateway } from "./gateway.js";
import { channelPayload, userNamed } from "./payloads.js";
import type { Channel, Member, Server } from "./places.js";
import { type Ping, type RequestRecord, remember, type Violation } from "./records.js";
import { Signals } from "./signals.js";

/** Returns what is wrong with a body, given a route as Discord's OpenAPI file spells it. */
export type BodyValidator = (route: string, body: unknown) => string | undefined;

export interface StandInOptions {
  /** On 127.0.0.1. Default: any free one. */
  readonly port?: number;
  /** Default: a random one. */
  readonly token?: string;
  /** Dates ids and messages, and expires interaction tokens. The answer deadline runs on real time. */
  readonly clock?: Clock;
  /** Default: Discord's 3,000. */
  readonly answerDeadlineMs?: number;
  /** The count that `/gateway/bot` recommends. A bot may identify with any other. Default: 1. */
  readonly shardCount?: number;
  /** Messages kept per channel; those without live controls go first. Default: 100. */
  readonly historyLimit?: number;
  /** With `false`, attachments keep their name, size and alt text, but no bytes. */
  readonly keepPictures?: boolean;
  readonly validateBody?: BodyValidator;
}

const DISCORD_EPOCH = 1_420_070_400_000;
const BOT_ID = "900000000000000001";

/** The topic signalled on every change. A channel's id is the topic for its messages. */
export const ANYTHING = "anything";
export const GLOBAL = "global";

/** Everything that the stand-in knows. */
export class World {
  readonly clock: Clock;
  readonly token: string;
  readonly bot: Member = {
    id: BOT_ID,
    user: userNamed(BOT_ID, "Gato", true),
    locale: "en-US",
    permissions: 0n,
  };
  readonly members = new Map([[BOT_ID, this.bot]]);
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  /** By server id, or `GLOBAL`. */
  readonly commands = new Map<string, Command[]>();
  readonly violations: Violation[] = [];
  readonly requests: RequestRecord[] = [];
  readonly pings: Ping[] = [];
  readonly faults = new Faults();
  readonly signals = new Signals();
  readonly gateway: Gateway;
  readonly gatewayUrl: string;
  private lastId = 1n << 56n;

  constructor(
    readonly origin: string,
    readonly options: StandInOptions,
  ) {
    this.clock = options.clock ?? Date.now;
    // Shaped like a real token, so that a bot's own check of its settings accepts it.
    const parts = [Buffer.from(BOT_ID), randomBytes(4), randomBytes(28)];
    this.token = options.token ?? parts.map((part) => part.toString("base64url")).join(".");
    this.gatewayUrl = origin.replace("http", "ws");
    const facts = { url: this.gatewayUrl, token: this.token, bot: this.bot, servers: this.servers };
    this.gateway = new Gateway(facts, () => this.changed());
  }

  /** A snowflake that carries the clock's time and never repeats. */
  nextId(): string {
    const dated = BigInt(Math.floor(this.clock()) - DISCORD_EPOCH) << 22n;
    this.lastId = dated > this.lastId ? dated : this.lastId + 1n;
    return String(this.lastId);
  }

  report(kind: Violation["kind"], detail: string): void {
    remember(this.violations, { kind, detail });
  }

  changed(channel?: Channel): void {
    if (channel) this.signals.signal(channel.id);
    this.signals.signal(ANYTHING);
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new ApiError(10003);
    return channel;
  }

  addChannel(
    fields: Pick<Channel, "type" | "name" | "server" | "parent" | "recipients">,
    id = this.nextId(),
  ): Channel {
    const channel: Channel = { ...fields, id, messages: [], deniedToBot: 0n, archived: false, locked: false };
    this.channels.set(id, channel);
    channel.server?.channels.add(channel);
    this.announce(channel, "CREATE");
    return channel;
  }

  setArchived(thread: Channel, archived: boolean): void {
    if (thread.archived === archived) return;
    thread.archived = archived;
    this.announce(thread, "UPDATE");
  }

  announce(channel: Channel, change: "CREATE" | "UPDATE" | "DELETE"): void {
    if (channel.server?.hasBot) {
      const event = `${channel.parent ? "THREAD" : "CHANNEL"}_${change}`;
      const payload = (): object => channelPayload(channel, BOT_ID);
      this.gateway.dispatch(channel.server, event, payload, GatewayIntentBits.Guilds);
    }
    this.changed(channel);
  }
}
