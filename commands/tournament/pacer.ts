import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/base/time.js";

/** A thread takes one request and a board two, so about half of Discord's 50 a second are left for others. */
const OPENINGS_A_SECOND = 16;

/** Spreads out the opening of threads and boards, for all of the process's tournaments together. */
export class Pacer {
  /** When the latest openings were, or are to be, let through. */
  private readonly turns: number[] = [];

  /** Rejects once `stopping` is aborted. */
  constructor(private readonly stopping: AbortSignal) {}

  async turn(): Promise<void> {
    const now = performance.now();
    const oldest = this.turns.length < OPENINGS_A_SECOND ? undefined : this.turns.shift();
    const at = oldest === undefined ? now : Math.max(now, oldest + SECOND);
    this.turns.push(at);
    if (at > now) await sleep(at - now, undefined, { signal: this.stopping });
    this.stopping.throwIfAborted();
  }
}
