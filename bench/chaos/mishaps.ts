import { pick, type Random } from "../../src/engine/random.js";
import type { Channel, Fault, RouteName, StandIn } from "../../src/playground/stand-in/index.js";

const FAULT_SHARE = 0.06;

const ANYWHERE: readonly Fault[] = [
  { kind: "rate-limit", retryAfterMs: 200 },
  { kind: "rate-limit", retryAfterMs: 60_000 },
  { kind: "server-error" },
  { kind: "server-error", status: 502, when: "after" },
  { kind: "hang", forMs: 100 },
  { kind: "hang", forMs: 100, when: "after" },
  { kind: "hang", when: "after" },
  { kind: "delay", forMs: 300 },
];
const DEAD_TOKEN: Fault = { kind: "error", code: 50027 };

/** The routes of play. Logging in is left alone, since a bot that cannot is meant to stop. */
const FAULTS: Partial<Record<RouteName, readonly Fault[]>> = {
  callback: ANYWHERE,
  "follow-up": [...ANYWHERE, DEAD_TOKEN],
  "edit-reply": [...ANYWHERE, DEAD_TOKEN],
  "delete-reply": ANYWHERE,
  "create-message": ANYWHERE,
  "edit-message": ANYWHERE,
};

/** What Discord and a server's moderators do to the bot. */
export class Mishaps {
  readonly counts = { requestFaults: 0, inChannels: 0, gatewayDrops: 0 };

  constructor(
    private readonly discord: StandIn,
    private readonly random: Random,
  ) {}

  spoilRequests(): void {
    this.discord.faults.injectBy((route) => {
      const faults = FAULTS[route];
      if (!faults || this.random() >= FAULT_SHARE) return undefined;
      this.counts.requestFaults++;
      return pick(faults, this.random);
    });
  }

  dropGateway(): void {
    this.counts.gatewayDrops++;
    this.discord.dropConnections({ resume: this.random() < 0.5 });
  }

  strike(channel: Channel): void {
    const { discord } = this;
    const { server, parent, messages } = channel;
    const latest = messages.at(-1);
    const blows = [
      () => latest && discord.deleteMessage(latest),
      () => parent && discord.archiveThread(channel),
      () => discord.revokeAccess(channel),
      () => discord.denyBot(channel, ["AttachFiles"]),
      () => discord.denyBot(channel, []),
      () => server && (server.hasBot ? discord.removeBot(server) : discord.addBot(server)),
    ];
    this.counts.inChannels++;
    pick(blows, this.random)();
  }
}
