import { SECOND } from "../../base/time.js";
import { seededRandom } from "../../engine/random.js";

/** Milliseconds: always so many, or drawn evenly from a range. */
export type Delay = number | readonly [least: number, most: number];

export interface Conditions {
  /** From Discord making an interaction until it sends it. Each is drawn alone, so one may overtake another. */
  readonly eventMs?: Delay;
  /** Added to a request that carries a file, before it takes effect. */
  readonly uploadMs?: Delay;
  /** Half of it each way, for interactions and requests. A new connection takes two more, as TCP and TLS do. */
  readonly roundTripMs?: Delay;
  /** How far Discord's clock is ahead of `clock`. It shows in ids and in the `Date` header. */
  readonly clockAheadMs?: number;
  /** Discord allows 50, and exempts an interaction's own routes. */
  readonly requestsASecond?: number;
  readonly seed?: number;
}

/** What lies between the bot and Discord. Until it is set, nothing does. */
export class Network {
  /** `refused`: each 401, 403 and 429, of which Discord tolerates 10,000 in 10 minutes. */
  readonly counts = { connections: 0, overLimit: 0, refused: 0 };
  private conditions: Conditions = {};
  private random = seededRandom(1);
  private readonly known = new WeakSet<object>();
  private second = { endsAt: 0, requests: 0 };

  /** Replaces all conditions. */
  set(conditions: Conditions): void {
    this.conditions = conditions;
    this.random = seededRandom(conditions.seed ?? 1);
  }

  clear(): void {
    this.set({});
  }

  get clockAheadMs(): number {
    return this.conditions.clockAheadMs ?? 0;
  }

  oneWay(): number {
    return this.draw(this.conditions.roundTripMs) / 2;
  }

  event(): number {
    return this.draw(this.conditions.eventMs) + this.oneWay();
  }

  upload(): number {
    return this.draw(this.conditions.uploadMs);
  }

  handshake(connection: object): number {
    if (this.known.has(connection)) return 0;
    this.known.add(connection);
    this.counts.connections++;
    return 2 * this.draw(this.conditions.roundTripMs);
  }

  /** Counts a request. Over the global limit, returns the milliseconds until the next may come. */
  waitForLimit(): number | undefined {
    const now = performance.now();
    if (now >= this.second.endsAt) this.second = { endsAt: now + SECOND, requests: 0 };
    if (++this.second.requests <= (this.conditions.requestsASecond ?? Infinity)) return undefined;
    this.counts.overLimit++;
    return Math.ceil(this.second.endsAt - now);
  }

  private draw(delay: Delay = 0): number {
    return typeof delay === "number" ? delay : delay[0] + this.random() * (delay[1] - delay[0]);
  }
}
