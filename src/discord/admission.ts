import { SnowflakeUtil } from "discord.js";
import { LRUCache } from "lru-cache";
import { Allowances } from "../base/allowances.js";
import { atMost } from "../base/at-most.js";
import { type Clock, SECOND } from "../base/time.js";

export interface AdmissionLimits {
  /** How many actions a member may make at once, and then each second. */
  readonly burst: number;
  readonly perSecond: number;
  /** Interactions still without an answer. Past it, more work would only make every answer late. */
  readonly maxUnanswered: number;
  /** Two presses this many milliseconds apart are one double tap. So are two moves that are twice as far apart. */
  readonly doubleTap: number;
}

export const DEFAULT_ADMISSION: AdmissionLimits = {
  burst: 150,
  perSecond: 20,
  maxUnanswered: 200,
  doubleTap: 450,
};

export type Tap = "move" | "other";

const REMEMBERED = 20_000;

/** Decides, before any work is done, whether an interaction gets any. */
export class Admission {
  private readonly seen = new LRUCache<string, true>(atMost(REMEMBERED));
  private readonly allowances: Allowances;
  private readonly lastTaps = new LRUCache<string, { readonly time: number; readonly tap: Tap }>(
    atMost(REMEMBERED),
  );
  private unanswered = 0;

  /** `uptime` never goes back, so setting the clock refuses nobody. */
  constructor(
    private readonly limits: AdmissionLimits,
    uptime: Clock = () => performance.now(),
  ) {
    this.allowances = new Allowances({ burst: limits.burst, every: SECOND / limits.perSecond }, uptime);
  }

  /** False for an id that came before, as a resumed gateway session can deliver an interaction again. */
  isNew(id: string): boolean {
    if (this.seen.has(id)) return false;
    this.seen.set(id, true);
    return true;
  }

  /** It goes by the times in the interactions' ids, which no delay on the way can squeeze together. */
  isSecondTap(thumb: string, interactionId: string, tap: Tap): boolean {
    const time = SnowflakeUtil.timestampFrom(interactionId);
    const last = this.lastTaps.get(thumb);
    // Before a second move, a new board has to arrive and be read.
    const gap = this.limits.doubleTap * (tap === "move" && last?.tap === "move" ? 2 : 1);
    const isSecond = last !== undefined && Math.abs(time - last.time) < gap;
    if (!isSecond) this.lastTaps.set(thumb, { time, tap });
    return isSecond;
  }

  arrived(): void {
    this.unanswered++;
  }

  answered(): void {
    this.unanswered--;
  }

  refusalFor(memberId: string): "overloaded" | "too-fast" | undefined {
    if (this.unanswered > this.limits.maxUnanswered) return "overloaded";
    return this.allowances.spend(memberId) ? undefined : "too-fast";
  }
}
