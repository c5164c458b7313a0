/** Watches over work that nobody awaits. */
export class Unfinished {
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly onError: (error: unknown) => void) {}

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  /** Lets `work` run on without a rejection ever going unhandled. */
  add(work: Promise<unknown>): Promise<void> {
    const watched: Promise<void> = work
      .then(() => {}, this.onError)
      .finally(() => this.running.delete(watched));
    this.running.add(watched);
    return watched;
  }

  /** Resolves once nothing is left, including work that the work starts. */
  async settled(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}
