import { randomBytes } from "node:crypto";
import { GatewayIntentBits } from "discord.js";
import type { Clock } from "../../base/time.js";
import { Allowance } from "./allowance.js";
import { ApiError } from "./errors.js";
import { Faults } from "./faults.js";
import { Gateway } from "./gateway.js";
import { Network } from "./network.js";
import { channelPayload, userNamed } from "./payloads.js";
import { BOT_ID, type Channel, type Member, type Server } from "./places.js";
import { type Ping, type RequestRecord, remember, type Violation } from "./records.js";
import { Registry } from "./registry.js";
import { RouteLimits } from "./route-limits.js";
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
  /** With `false`, User Install is off in the portal, and commands that name it are refused. */
  readonly userInstall?: boolean;
  /** With `true`, they are on in the portal. Otherwise a bot that asks for one is turned away. */
  readonly privilegedIntents?: boolean;
  readonly validateBody?: BodyValidator;
}

const DISCORD_EPOCH = 1_420_070_400_000;
const IDS_A_MILLISECOND = 2 ** 22;
const LOGINS_A_DAY = 1000;

/** The topic signalled on every change. A channel's id is the topic for its messages. */
export const ANYTHING = "anything";

/** Everything that the stand-in knows. */
export class World {
  readonly clock: Clock;
  token: string;
  readonly bot: Member = {
    id: BOT_ID,
    user: userNamed(BOT_ID, "Gato", true),
    locale: "en-US",
    permissions: 0n,
  };
  readonly members = new Map([[BOT_ID, this.bot]]);
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly commands = new Registry(this);
  readonly network = new Network();
  readonly routeLimits = new RouteLimits(() => this.clock());
  readonly logins: Allowance;
  readonly violations: Violation[] = [];
  readonly requests: RequestRecord[] = [];
  readonly pings: Ping[] = [];
  readonly faults = new Faults();
  readonly signals = new Signals();
  readonly gateway: Gateway;
  readonly gatewayUrl: string;
  private idsMade = 0;

  constructor(
    readonly origin: string,
    readonly options: StandInOptions,
  ) {
    this.clock = () => (options.clock ?? Date.now)() + this.network.clockAheadMs;
    this.logins = new Allowance(LOGINS_A_DAY, this.clock);
    // Shaped like a real token, so that a bot's own check of its settings accepts it.
    const parts = [Buffer.from(BOT_ID), randomBytes(4), randomBytes(28)];
    this.token = options.token ?? parts.map((part) => part.toString("base64url")).join(".");
    this.gatewayUrl = origin.replace("http", "ws");
    this.gateway = new Gateway(this);
  }

  /** A snowflake that carries its true time and never repeats. */
  nextId(time = this.clock()): string {
    const dated = BigInt(Math.max(1, Math.floor(time) - DISCORD_EPOCH)) * BigInt(IDS_A_MILLISECOND);
    return String(dated + BigInt(this.idsMade++ % IDS_A_MILLISECOND));
  }

  /** Discord resets the token of a bot that logs in once too often. */
  spendLogin(): boolean {
    if (this.logins.spend()) return true;
    this.token = randomBytes(32).toString("base64url");
    return false;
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
    fields: Pick<Channel, "type" | "name" | "server" | "parent" | "recipients" | "owner">,
    id = this.nextId(),
  ): Channel {
    const channel: Channel = { ...fields, id, messages: [], deniedToBot: 0n, archived: false, locked: false };
    this.channels.set(id, channel);
    channel.server?.channels.add(channel);
    this.announce(channel, "CREATE");
    return channel;
  }

  /** Its threads go with it, and as on Discord they get no event of their own. */
  removeChannel(channel: Channel): void {
    const threads = [...(channel.server?.channels ?? [])].filter(({ parent }) => parent === channel);
    for (const each of [channel, ...threads]) {
      this.channels.delete(each.id);
      each.server?.channels.delete(each);
      each.messages.length = 0;
    }
    this.announce(channel, "DELETE");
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
