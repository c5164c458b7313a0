import { setTimeout as sleep } from "node:timers/promises";
import { GatewayOpcodes } from "discord.js";
import { SECOND } from "../../base/time.js";

/** What is used of a shard of discord.js. Its two numbers add up to the time of the last answer to a heartbeat. */
export interface GatewayShard {
  ping: number;
  lastPingTimestamp: number;
  send(data: unknown): void;
}

const ANSWER_WITHIN = 2 * SECOND;
const LOOK_EVERY = 10;
/** Discord allows a connection 120 messages a minute, which its own heartbeats need too. */
const ASKING = { every: SECOND, burst: 10 };

/** Tells whether one shard's connection is alive, by an extra heartbeat, which Discord answers at any time. */
export class Pulse {
  private heardAt = Date.now();
  private sequence: number | null = null;
  private nextAt = Number.NEGATIVE_INFINITY;
  private asking: Promise<boolean> | undefined;

  constructor(private readonly shard: () => GatewayShard | undefined) {}

  /** Milliseconds since anything last arrived. */
  get silentFor(): number {
    const { ping = 0, lastPingTimestamp = 0 } = this.shard() ?? {};
    return Math.max(0, Date.now() - Math.max(this.heardAt, lastPingTimestamp + ping));
  }

  heard(sequence: number): void {
    this.heardAt = Date.now();
    this.sequence = sequence;
  }

  /** All who ask at once share one heartbeat. It is sent only if `isOpen` when its turn comes. */
  answers(isOpen: () => boolean): Promise<boolean> {
    this.asking ??= this.ask(isOpen).finally(() => {
      this.asking = undefined;
    });
    return this.asking;
  }

  private async ask(isOpen: () => boolean): Promise<boolean> {
    this.nextAt = Math.max(this.nextAt, performance.now() - ASKING.burst * ASKING.every) + ASKING.every;
    await sleep(Math.max(0, this.nextAt - performance.now()));
    const shard = this.shard();
    if (!shard || !isOpen()) return false;
    const { ping, lastPingTimestamp } = shard;
    shard.send({ op: GatewayOpcodes.Heartbeat, d: this.sequence });
    for (let waited = 0; waited < ANSWER_WITHIN && isOpen(); waited += LOOK_EVERY) {
      await sleep(LOOK_EVERY);
      if (shard.ping === ping && shard.lastPingTimestamp === lastPingTimestamp) continue;
      // discord.js times the answer from its own last heartbeat, which would give a host bot a false latency.
      Object.assign(shard, { ping, lastPingTimestamp });
      this.heardAt = Date.now();
      return true;
    }
    return false;
  }
}
