import { SECOND } from "../base/time.js";
import type { RunningFeatures } from "./feature.js";
import type { Reporter } from "./reporter.js";

const EVERY = 5 * SECOND;

/** Runs the features' chores. One that is still going on is not started again. */
export class Chores {
  private readonly running = new Map<string, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly features: RunningFeatures,
    private readonly reporter: Reporter,
    private readonly isConnected: () => boolean,
  ) {}

  start(): void {
    this.timer = setInterval(() => void this.run(), EVERY);
  }

  stop(): void {
    clearInterval(this.timer);
    for (const feature of this.features.values()) feature.stop?.();
  }

  async run(): Promise<void> {
    if (!this.isConnected()) return;
    for (const [name, feature] of this.features) {
      const work = this.running.has(name) ? undefined : feature.chore?.();
      if (work)
        this.running.set(
          name,
          this.reporter.work.add(work).finally(() => this.running.delete(name)),
        );
    }
    await Promise.all(this.running.values());
  }
}
