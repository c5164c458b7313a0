import { randomUUID } from "node:crypto";
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from "discord.js";
import type { WebSocket } from "ws";
import { z } from "zod";
import { serverPayload } from "./payloads.js";
import { type Member, type Server, shardOf } from "./places.js";

const HEARTBEAT_MS = 41_250;
const REPLAYABLE_EVENTS = 1000;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const frameSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly intents: number;
  /** The latest events, the last of them numbered `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

export interface GatewayFacts {
  readonly gatewayUrl: string;
  readonly token: string;
  readonly bot: Member;
  readonly servers: ReadonlyMap<string, Server>;
  readonly options: { readonly privilegedIntents?: boolean };
  spendLogin(): boolean;
  changed(): void;
}

/** `queued`: the shard is away, and gets the event only if it resumes. */
export type Delivery = "sent" | "queued" | "lost";

export class Gateway {
  readonly counts = { identifies: 0, resumes: 0 };
  /** The connections stay open, but nothing passes either way. */
  isSilent = false;
  private sessions: Session[] = [];
  /** Still connected, but a later login took their shard, and its events with it. */
  private superseded: Session[] = [];

  constructor(private readonly facts: GatewayFacts) {}

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      if (this.isSilent) return;
      try {
        this.receive(socket, frameSchema.parse(JSON.parse(String(data))));
      } catch {
        socket.close(GatewayCloseCodes.DecodeError, "Error while decoding payload.");
      }
    });
    socket.on("close", (code) => {
      const session = this.sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.forget(session);
    });
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Sends an event to the shard that holds `server`, if that shard asked for `intent`. */
  dispatch(server: Server | undefined, event: string, payload: () => object, intent = 0): Delivery {
    const session = this.sessions.findLast((each) => shardOf(server, each.shardCount) === each.shard);
    if (!session || this.isSilent || (session.intents & intent) !== intent) return "lost";
    this.send(session, event, payload());
    return session.socket ? "sent" : "queued";
  }

  connectedShards(): number[] {
    return this.sessions.filter((session) => session.socket).map((session) => session.shard);
  }

  /** Whether every shard of the count that the bot chose is connected. */
  isComplete(): boolean {
    return this.connectedShards().length === this.sessions.at(-1)?.shardCount;
  }

  drop(resumable: boolean, shard: number | undefined): void {
    for (const session of [...this.sessions, ...this.superseded]) {
      if (shard !== undefined && session.shard !== shard) continue;
      session.socket?.close(GatewayCloseCodes.UnknownError, "Unknown error.");
      session.socket = undefined;
      if (!resumable) this.forget(session);
    }
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return this.sessions.find((session) => session.socket === socket);
  }

  private forget(session: Session): void {
    this.sessions = this.sessions.filter((each) => each !== session);
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof frameSchema>): void {
    const authenticated = this.sessionOn(socket) !== undefined;
    if (op === GatewayOpcodes.Heartbeat) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    } else if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume) {
      if (!authenticated) socket.close(GatewayCloseCodes.NotAuthenticated, "Not authenticated.");
    } else if (authenticated) {
      socket.close(GatewayCloseCodes.AlreadyAuthenticated, "Already authenticated.");
    } else {
      const request = op === GatewayOpcodes.Identify ? identifySchema.parse(d) : resumeSchema.parse(d);
      if (request.token.replace(/^Bot /, "") !== this.facts.token) {
        socket.close(GatewayCloseCodes.AuthenticationFailed, "Authentication failed.");
      } else if ("intents" in request) this.identify(socket, request);
      else this.resume(socket, request);
    }
  }

  private identify(socket: WebSocket, request: z.infer<typeof identifySchema>): void {
    const { intents } = request;
    const [shard, shardCount] = request.shard;
    if (shard < 0 || shard >= shardCount) {
      socket.close(GatewayCloseCodes.InvalidShard, "Invalid shard.");
      return;
    }
    if (intents & PRIVILEGED_INTENTS && !this.facts.options.privilegedIntents) {
      socket.close(GatewayCloseCodes.DisallowedIntents, "Disallowed intent(s).");
      return;
    }
    if (!this.facts.spendLogin()) {
      socket.close(GatewayCloseCodes.AuthenticationFailed, "Authentication failed.");
      return;
    }
    const session: Session = { id: randomUUID(), shard, shardCount, intents, socket, sent: [], sequence: 0 };
    const others = this.sessions.filter((each) => each.shardCount === shardCount && each.shard !== shard);
    this.superseded = [...this.superseded, ...this.sessions].filter(
      (each) => !others.includes(each) && each.socket?.readyState === socket.OPEN,
    );
    this.sessions = [...others, session];
    const { bot, gatewayUrl } = this.facts;
    const servers = [...this.facts.servers.values()].filter(
      (server) => server.hasBot && shardOf(server, shardCount) === shard,
    );
    this.send(session, "READY", {
      v: 10,
      user: bot.user,
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl,
      shard: request.shard,
      application: { id: bot.id, flags: 0 },
    });
    if (intents & GatewayIntentBits.Guilds) {
      for (const server of servers) this.send(session, "GUILD_CREATE", serverPayload(server, bot));
    }
    this.counts.identifies++;
    this.facts.changed();
  }

  private resume(socket: WebSocket, request: z.infer<typeof resumeSchema>): void {
    const session = this.sessions.find(({ id }) => id === request.session_id);
    const missed = (session?.sequence ?? 0) - request.seq;
    if (!session || missed < 0 || missed > session.sent.length) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const frame of session.sent.slice(session.sent.length - missed)) socket.send(frame);
    this.send(session, "RESUMED", {});
    this.counts.resumes++;
    this.facts.changed();
  }

  private send(session: Session, event: string, payload: object): void {
    const frame = JSON.stringify({
      op: GatewayOpcodes.Dispatch,
      t: event,
      s: ++session.sequence,
      d: payload,
    });
    if (session.sent.push(frame) > REPLAYABLE_EVENTS) session.sent.shift();
    session.socket?.send(frame);
  }
}
