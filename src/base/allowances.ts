import { LRUCache } from "lru-cache";
import { atMost } from "./at-most.js";
import type { Clock } from "./time.js";

const REMEMBERED = 20_000;

/** Lets each key act `burst` times at once, and then once in `every` milliseconds. */
export class Allowances {
  /** For each key, when its allowance will be whole again. */
  private readonly restedAt = new LRUCache<string, number>(atMost(REMEMBERED));

  constructor(
    private readonly limit: { readonly burst: number; readonly every: number },
    private readonly clock: Clock,
  ) {}

  /** False, and nothing is spent, if the key has none left. */
  spend(key: string): boolean {
    const { burst, every } = this.limit;
    const now = this.clock();
    const restedAt = Math.max(now, this.restedAt.get(key) ?? now) + every;
    const isAllowed = restedAt - now <= burst * every;
    if (isAllowed) this.restedAt.set(key, restedAt);
    return isAllowed;
  }
}
