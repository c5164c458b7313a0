import { setTimeout as sleep } from "node:timers/promises";

/** Gato takes two presses within 450 ms for a double tap, and ignores the second. */
const BETWEEN_PRESSES = 480;

/** Paces the presses in one channel as a quick person's. */
export class Thumb {
  private readyAt = 0;

  /** Resolves when the next press may be made, and counts it as made. */
  async rest(): Promise<void> {
    while (performance.now() < this.readyAt) await sleep(this.readyAt - performance.now());
    this.readyAt = performance.now() + BETWEEN_PRESSES;
  }
}
