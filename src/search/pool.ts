import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { SECOND } from "../base/time.js";
import { type Result, refuse } from "../engine/result.js";
import type { Asker, Job, JobResults, Search, SearchFault } from "../hall/search.js";
import type { Games } from "../kit/view.js";
import { Lane, type LaneOptions } from "./lane.js";
import { Threads } from "./threads.js";

/** Hints, steps of reviews and GIFs that one member may have under way. Moves have no limit. */
export const MAX_ASKED_BY_MEMBER = 4;
const MAX_DEEP_THREADS = 4;

export const QUICK: LaneOptions = { width: 1, maxWaiting: 1000, overdueAfter: SECOND, interrupts: false };
export const DEEP: LaneOptions = {
  width: Math.min(MAX_DEEP_THREADS, Math.max(1, availableParallelism() - 1)),
  maxWaiting: 32,
  overdueAfter: 1.5 * SECOND,
  interrupts: true,
};

export interface SearchPoolOptions {
  readonly games: Games;
  /** URLs of the modules that a worker loads. Each exports a record, `games`, or one game as its default. */
  readonly workerGames: readonly (string | URL)[];
  readonly onFailure: (error: unknown) => void;
}

/** Keeps search off the event loop. Quick jobs have a lane of their own, so no deep search delays them. */
export class SearchPool implements Search {
  private readonly games: Games;
  private readonly stock: Threads;
  private readonly quick: Lane;
  private readonly deep: Lane;
  private closed = false;

  constructor({ games, workerGames, onFailure }: SearchPoolOptions) {
    this.games = games;
    this.stock = new Threads(workerGames.map(String));
    this.quick = new Lane(QUICK, this.stock, onFailure);
    this.deep = new Lane(DEEP, this.stock, onFailure);
  }

  get depth(): number {
    return this.quick.depth + this.deep.depth;
  }

  get threads(): Worker[] {
    return this.stock.workers;
  }

  async run<Kind extends Job["kind"]>(
    job: Job & { readonly kind: Kind },
    asker: Asker,
  ): Promise<Result<JobResults[Kind], SearchFault>> {
    if (this.closed || asker.signal?.aborted) return refuse({ reason: "search-cancelled" });
    const asked = this.quick.askedBy(asker.memberId) + this.deep.askedBy(asker.memberId);
    if (job.kind !== "move" && asked >= MAX_ASKED_BY_MEMBER) return refuse({ reason: "search-limit" });
    const lane = this.isDeep(job) ? this.deep : this.quick;
    return (await lane.run(job, asker)) as Result<JobResults[Kind], SearchFault>;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.quick.cancelAll();
    this.deep.cancelAll();
    await this.stock.close();
  }

  /** A game needs `guess` exactly when its search can run out of budget, which takes about a second. */
  private isDeep(job: Job): boolean {
    if (job.kind === "animate") return true;
    const runsOut = this.games.get(job.game)?.bot.guess !== undefined;
    return runsOut && (job.kind !== "move" || job.level === "master");
  }
}
