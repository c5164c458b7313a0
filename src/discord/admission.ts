import { SnowflakeUtil } from "discord.js";
import { LRUCache } from "lru-cache";
import { type Clock, SECOND } from "../base/time.js";

export interface AdmissionLimits {
  /** How many actions a member may make at once, and then each second. */
  readonly burst: number;
  readonly perSecond: number;
  /** Interactions still without an answer. Past it, more work would only make every answer late. */
  readonly maxUnanswered: number;
  /** Two presses this many milliseconds apart are one double tap. Reading a new board takes longer. */
  readonly doubleTap: number;
}

export const DEFAULT_ADMISSION: AdmissionLimits = {
  burst: 150,
  perSecond: 20,
  maxUnanswered: 200,
  doubleTap: 450,
};

const REMEMBERED = 20_000;

/** Decides, before any work is done, whether an interaction gets any. */
export class Admission {
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED });
  /** For each member, when their allowance will be whole again. */
  private readonly restedAt = new LRUCache<string, number>({ max: REMEMBERED });
  private readonly pressedAt = new LRUCache<string, number>({ max: REMEMBERED });
  private unanswered = 0;

  /** `uptime` never goes back, so setting the clock refuses nobody. */
  constructor(
    private readonly limits: AdmissionLimits,
    private readonly uptime: Clock = () => performance.now(),
  ) {}

  /** False for an id that came before, as a resumed gateway session can deliver an interaction again. */
  isNew(id: string): boolean {
    if (this.seen.has(id)) return false;
    this.seen.set(id, true);
    return true;
  }

  /** It goes by the times in the interactions' ids, which no delay on the way can squeeze together. */
  isSecondTap(thumb: string, interactionId: string): boolean {
    const time = SnowflakeUtil.timestampFrom(interactionId);
    const isSecond = Math.abs(time - (this.pressedAt.get(thumb) ?? 0)) < this.limits.doubleTap;
    if (!isSecond) this.pressedAt.set(thumb, time);
    return isSecond;
  }

  arrived(): void {
    this.unanswered++;
  }

  answered(): void {
    this.unanswered--;
  }

  refusalFor(memberId: string): "overloaded" | "too-fast" | undefined {
    const { burst, perSecond, maxUnanswered } = this.limits;
    if (this.unanswered > maxUnanswered) return "overloaded";
    const now = this.uptime();
    const cost = SECOND / perSecond;
    const restedAt = Math.max(now, this.restedAt.get(memberId) ?? now) + cost;
    if (restedAt - now > burst * cost) return "too-fast";
    this.restedAt.set(memberId, restedAt);
    return undefined;
  }
}
