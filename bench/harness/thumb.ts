import { setTimeout as sleep } from "node:timers/promises";

/** Gato takes two moves within 900 ms for a double tap, and ignores the second. */
const BETWEEN_PRESSES = 930;

/** Paces the presses in one channel as a quick person's. */
export class Thumb {
  private readyAt = 0;

  /** The pause counts from after the press, since a busy crowd can be slow to make it. */
  async press<Value>(make: () => Promise<Value>): Promise<Value> {
    while (performance.now() < this.readyAt) await sleep(this.readyAt - performance.now());
    const made = make();
    this.readyAt = performance.now() + BETWEEN_PRESSES;
    return made;
  }
}
