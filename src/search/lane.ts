import type { Worker } from "node:worker_threads";
import { Piscina } from "piscina";
import { SECOND } from "../base/time.js";
import { accept, type Result, refuse } from "../engine/result.js";
import type { Job } from "./jobs.js";

export type SearchFault =
  | { readonly reason: "search-full" }
  | { readonly reason: "search-cancelled" }
  | { readonly reason: "search-failed"; readonly error: unknown };

/** Far past any node budget: only a hung worker gets here. */
const HUNG_AFTER = 60 * SECOND;

const fromSource = import.meta.url.endsWith(".ts");
const workerFile = (name: string): string =>
  new URL(`./${name}.${fromSource ? "ts" : "js"}`, import.meta.url).href;
const SEARCH_WORKER = workerFile("search-worker");
const ANIMATION_WORKER = workerFile("animation-worker");
/**
 * Piscina tries `require` on a worker's file first, and Node aborts the whole process if the thread is ended
 * while it requires an ES module. With this flag piscina imports the file instead.
 */
const IMPORT_ONLY = ["--no-experimental-require-module"].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);
const WORKER_FLAGS = [...IMPORT_ONLY, ...(fromSource ? ["--import", "tsx"] : [])];

interface Waiting {
  readonly job: Job;
  readonly signal: AbortSignal;
  readonly settle: (result: Result<unknown, SearchFault>) => void;
}

export interface LaneOptions {
  readonly threads: number;
  readonly maxWaiting: number;
  /** Whether a cancelled job is worth ending its thread for. */
  readonly interrupts: boolean;
}

/** Some worker threads behind a capped queue in which the bot's moves go first. */
export class Lane {
  private readonly piscina: Piscina<Job, unknown>;
  private readonly moves: Waiting[] = [];
  private readonly others: Waiting[] = [];
  /** For each job that piscina has been given, the way to end it. */
  private readonly running = new Set<AbortController>();

  constructor(private readonly options: LaneOptions) {
    this.piscina = new Piscina({
      filename: SEARCH_WORKER,
      execArgv: WORKER_FLAGS,
      minThreads: options.threads,
      maxThreads: options.threads,
      recordTiming: false,
    });
    // Piscina replaces a worker that dies while idle; the event would end the process if nobody listened.
    this.piscina.on("error", () => {});
    this.piscina.on("workerDestroy", () => setImmediate(() => this.endStrandedJobs()));
  }

  get depth(): number {
    return this.running.size + this.moves.length + this.others.length;
  }

  get threads(): Worker[] {
    return this.piscina.threads;
  }

  run(job: Job, signal: AbortSignal): Promise<Result<unknown, SearchFault>> {
    return new Promise((settle) => {
      if (signal.aborted) return settle(refuse({ reason: "search-cancelled" }));
      const queue = job.kind === "move" || job.kind === "best-moves" ? this.moves : this.others;
      const waiting = { job, signal, settle };
      queue.push(waiting);
      this.startNext();
      if (queue.at(-1) !== waiting) return;
      signal.addEventListener("abort", () => this.withdraw(queue, waiting), { once: true });
      if (this.moves.length + this.others.length > this.options.maxWaiting) {
        (this.others.pop() ?? this.moves.pop())?.settle(refuse({ reason: "search-full" }));
      }
    });
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }

  /** Piscina does not replace a worker that dies while it starts, and would leave its job waiting for one. */
  private endStrandedJobs(): void {
    if (this.threads.length === 0) for (const ending of this.running) ending.abort();
  }

  private withdraw(queue: Waiting[], waiting: Waiting): void {
    const index = queue.indexOf(waiting);
    if (index >= 0) queue.splice(index, 1)[0]?.settle(refuse({ reason: "search-cancelled" }));
  }

  private startNext(): void {
    if (this.running.size >= this.options.threads) return;
    const next = this.moves.shift() ?? this.others.shift();
    if (!next) return;
    const ending = new AbortController();
    this.running.add(ending);
    void this.execute(next, ending).then((result) => {
      this.running.delete(ending);
      next.settle(next.signal.aborted ? refuse({ reason: "search-cancelled" }) : result);
      this.startNext();
    });
  }

  private async execute(
    { job, signal }: Waiting,
    ending: AbortController,
  ): Promise<Result<unknown, SearchFault>> {
    const end = (): void => ending.abort();
    const timer = setTimeout(end, HUNG_AFTER);
    if (this.options.interrupts) signal.addEventListener("abort", end);
    try {
      const filename = job.kind === "animate" ? ANIMATION_WORKER : SEARCH_WORKER;
      return accept(await this.piscina.run(job, { filename, signal: ending.signal }));
    } catch (error) {
      return refuse({ reason: "search-failed", error });
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
    }
  }
}
