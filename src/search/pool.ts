import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { type Result, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import type { Job, JobResults } from "./jobs.js";
import { Lane, type SearchFault } from "./lane.js";

export const MAX_WAITING_DEEP = 32;
export const MAX_WAITING_QUICK = 1000;
const MAX_DEEP_THREADS = 4;

export type PoolFault = SearchFault | { readonly reason: "search-under-way" };
export type Run = <Kind extends Job["kind"]>(
  job: Job & { readonly kind: Kind },
) => Promise<Result<JobResults[Kind], SearchFault>>;

/** A game needs `guess` exactly when its search can run out of budget, which takes about a second. */
function isDeep(job: Job): boolean {
  if (job.kind === "animate") return true;
  return gameOf(job.game).bot.guess !== undefined && (job.kind !== "move" || job.level === "master");
}

/** Keeps search off the event loop. Quick jobs have a thread of their own, so no deep search delays them. */
export class SearchPool {
  private readonly quick = new Lane({ threads: 1, maxWaiting: MAX_WAITING_QUICK, interrupts: false });
  private readonly deep = new Lane({
    threads: Math.min(MAX_DEEP_THREADS, Math.max(1, availableParallelism() - 1)),
    maxWaiting: MAX_WAITING_DEEP,
    interrupts: true,
  });
  private readonly underWay = new Map<string, AbortController>();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  get depth(): number {
    return this.quick.depth + this.deep.depth;
  }

  get threads(): Worker[] {
    return [...this.quick.threads, ...this.deep.threads];
  }

  /** A match has one task at a time. A long one runs its jobs one by one, so that moves get in between. */
  async forMatch<Value>(
    matchId: string,
    task: (run: Run) => Promise<Result<Value, SearchFault>>,
  ): Promise<Result<Value, PoolFault>> {
    if (this.underWay.has(matchId)) return refuse({ reason: "search-under-way" });
    const controller = new AbortController();
    this.underWay.set(matchId, controller);
    try {
      return await task((job) => this.run(job, controller.signal));
    } finally {
      if (this.underWay.get(matchId) === controller) this.underWay.delete(matchId);
    }
  }

  cancel(matchId: string): void {
    this.underWay.get(matchId)?.abort();
    this.underWay.delete(matchId);
  }

  async close(): Promise<void> {
    for (const matchId of this.underWay.keys()) this.cancel(matchId);
    await Promise.all([this.quick.close(), this.deep.close()]);
  }

  private async run<Value>(job: Job, signal: AbortSignal): Promise<Result<Value, SearchFault>> {
    const result = await (isDeep(job) ? this.deep : this.quick).run(job, signal);
    if (!result.ok && result.reason === "search-failed") this.onFailure(result.error);
    return result as Result<Value, SearchFault>;
  }
}
