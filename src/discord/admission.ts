import { LRUCache } from "lru-cache";
import { type Clock, SECOND } from "../base/time.js";
import type { Refusal } from "../tables/refusal.js";

export interface AdmissionLimits {
  /** How many actions a member may make at once, and then each second. */
  readonly burst: number;
  readonly perSecond: number;
  /** Interactions still without an answer. Past it, more work would only make every answer late. */
  readonly maxUnanswered: number;
}

export const DEFAULT_ADMISSION: AdmissionLimits = { burst: 150, perSecond: 20, maxUnanswered: 200 };

const REMEMBERED = 20_000;

/** Decides, before any work is done, whether an interaction gets any. */
export class Admission {
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED });
  /** For each member, when their allowance will be whole again. */
  private readonly restedAt = new LRUCache<string, number>({ max: REMEMBERED });
  private unanswered = 0;

  constructor(
    private readonly limits: AdmissionLimits,
    private readonly clock: Clock,
  ) {}

  /** False for an id that came before, as a resumed gateway session can deliver an interaction again. */
  isNew(id: string): boolean {
    if (this.seen.has(id)) return false;
    this.seen.set(id, true);
    return true;
  }

  forget(id: string): void {
    this.seen.delete(id);
  }

  arrived(): void {
    this.unanswered++;
  }

  answered(): void {
    this.unanswered--;
  }

  refusalFor(memberId: string): Refusal | undefined {
    const { burst, perSecond, maxUnanswered } = this.limits;
    if (this.unanswered > maxUnanswered) return { reason: "overloaded" };
    const now = this.clock();
    const cost = SECOND / perSecond;
    const restedAt = Math.max(now, this.restedAt.get(memberId) ?? now) + cost;
    if (restedAt - now > burst * cost) return { reason: "too-fast" };
    this.restedAt.set(memberId, restedAt);
    return undefined;
  }
}
