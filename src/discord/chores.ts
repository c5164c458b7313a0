import { SECOND } from "../base/time.js";
import type { Reporter } from "./reporter.js";

const EVERY = 5 * SECOND;

export type Chore = () => Promise<void> | undefined;

/** Runs chores every few seconds while Discord can be heard. One that is still going on is not started again. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly running = new Map<Chore, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly reporter: Reporter,
    private readonly isConnected: () => boolean,
  ) {}

  add(chore: Chore): void {
    this.chores.push(chore);
  }

  start(): void {
    this.timer = setInterval(() => void this.run(), EVERY);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  async run(): Promise<void> {
    if (!this.isConnected()) return;
    for (const chore of this.chores) {
      const work = this.running.has(chore) ? undefined : chore();
      const watched = work && this.reporter.work.add(work).finally(() => this.running.delete(chore));
      if (watched) this.running.set(chore, watched);
    }
    await Promise.all(this.running.values());
  }
}
