import { type Clock, SECOND } from "../../base/time.js";

const DISCORD_EPOCH = 1_420_070_400_000;

/** Discord takes the first answer for this long after it made the interaction, upload included. */
const DEADLINE = 3 * SECOND;
const MARGIN = 250;

/** Discord replays no interaction this old but after a drop, so a clock is the likelier cause. */
const IMPLAUSIBLE_AGE = 30 * SECOND;

/** The slowest of the last few requests of one kind, with room for one that is slower yet. */
class Allowance {
  private static readonly KEPT = 20;
  private static readonly HEADROOM = 1.25;
  private readonly durations: number[];

  /** The guess counts as the first request, so it holds until there are enough to trust. */
  constructor(guess: number) {
    this.durations = [guess];
  }

  add(duration: number): void {
    if (this.durations.push(duration) > Allowance.KEPT) this.durations.shift();
  }

  get milliseconds(): number {
    return Math.max(...this.durations) * Allowance.HEADROOM;
  }
}

export type Load = "plain" | "upload";

/** Times on `performance.now()`, which no correction of the machine's clock moves. */
export interface Exchange {
  readonly sentAt: number;
  readonly answeredAt: number;
}

/** What requests have shown of Discord's clock, and of how long the way there takes. */
export class Timing {
  private readonly allowances: Record<Load, Allowance> = {
    plain: new Allowance(200),
    upload: new Allowance(1200),
  };
  /** Discord's clock is ahead of `performance.now()` by an amount between these two. */
  private least = Number.NEGATIVE_INFINITY;
  private most = Number.POSITIVE_INFINITY;

  constructor(private readonly clock: Clock = Date.now) {}

  took(load: Load, { sentAt, answeredAt }: Exchange): void {
    this.allowances[load].add(answeredAt - sentAt);
  }

  /** A `Date` header gives the second that Discord's clock showed at some moment of the exchange. */
  dated(header: string, { sentAt, answeredAt }: Exchange): void {
    const second = Date.parse(header);
    if (!Number.isNaN(second)) this.narrow(second - answeredAt, second + SECOND - sentAt);
  }

  /** How long ago Discord made the id that has just arrived. */
  ageOf(id: string, now = performance.now()): number {
    const ifInstant = Number(BigInt(id) >> 22n) + DISCORD_EPOCH - now;
    this.narrow(ifInstant, Number.POSITIVE_INFINITY);
    const age = this.offset(now) - ifInstant;
    return Math.min(age < IMPLAUSIBLE_AGE ? age : this.least - ifInstant, DEADLINE);
  }

  /** How long the first answer to an interaction of this age may still wait before it is sent. */
  slack(load: Load, age: number): number {
    return DEADLINE - MARGIN - this.allowances[load].milliseconds - age;
  }

  /** The machine's clock where it may be right. Otherwise the bound that leaves the least time. */
  private offset(now: number): number {
    const local = this.clock() - now;
    if (this.most === Number.POSITIVE_INFINITY) return Math.max(local, this.least);
    // Clocks count whole milliseconds, so a right one can seem to be just behind.
    return local >= this.least - 2 && local <= this.most ? Math.max(local, this.least) : this.most;
  }

  /** Evidence against all that came before means that the machine has slept or drifted, so it starts afresh. */
  private narrow(least: number, most: number): void {
    const agrees = least <= this.most && most >= this.least;
    this.least = agrees ? Math.max(least, this.least) : least;
    this.most = agrees ? Math.min(most, this.most) : most;
  }
}
