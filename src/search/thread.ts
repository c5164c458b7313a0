import type { Worker } from "node:worker_threads";
import { SECOND } from "../base/time.js";
import { workerOf } from "../base/worker-of.js";
import { type Result, refuse } from "../engine/result.js";
import type { Job } from "../hall/search.js";

export type Answer = Result<
  unknown,
  { readonly reason: "game-failed" | "search-failed"; readonly error: unknown }
>;

/** Far past any node budget, even on a tenth of a core: only a hung game gets here. */
export const HUNG_AFTER = 30 * SECOND;

/** V8 would give each thread 48 MB for young objects, of which a search keeps hardly any. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 512 };

/** One worker thread, which has one job at a time. */
export class Thread {
  readonly worker: Worker;
  readonly loaded: Promise<Answer>;
  /** Why it can run nothing more. */
  private failure: Answer | undefined;
  private onAnswer: ((answer: Answer) => void) | undefined;

  constructor(workerGames: readonly string[]) {
    this.worker = workerOf(new URL("./worker.js", import.meta.url), {
      workerData: workerGames,
      resourceLimits: RESOURCE_LIMITS,
    });
    this.loaded = this.nextAnswer(() =>
      this.fail("search-failed", new Error("A search thread did not load.")),
    );
    this.worker.on("message", (answer: Answer) => this.onAnswer?.(answer));
    this.worker.on("error", (error: NodeJS.ErrnoException) =>
      this.fail(error?.code === "ERR_WORKER_OUT_OF_MEMORY" ? "game-failed" : "search-failed", error),
    );
    this.worker.on("exit", (code) =>
      this.fail("search-failed", new Error(`A search thread ended with code ${code}.`)),
    );
  }

  get usable(): boolean {
    return this.failure === undefined;
  }

  /** Only once it has loaded. */
  async run(job: Job): Promise<Answer> {
    if (this.failure) return this.failure;
    try {
      this.worker.postMessage(job);
    } catch (error) {
      // The game keeps something other than plain data in its position.
      return refuse({ reason: "game-failed", error });
    }
    return this.nextAnswer(() =>
      this.fail("game-failed", new Error(`"${job.game}" gave no answer in ${HUNG_AFTER / SECOND} s.`)),
    );
  }

  /**
   * Node 20 aborts the whole process if a thread is ended while it requires an ES module, as a CommonJS
   * plug-in does. So a thread is left to finish loading first.
   */
  async end(): Promise<void> {
    this.failure ??= refuse({ reason: "search-failed", error: new Error("A search thread was ended.") });
    await this.loaded;
    await this.worker.terminate();
  }

  private fail(reason: "game-failed" | "search-failed", error: unknown): void {
    this.failure ??= refuse({ reason, error });
    this.onAnswer?.(this.failure);
  }

  private nextAnswer(onHung: () => void): Promise<Answer> {
    const timer = setTimeout(onHung, HUNG_AFTER);
    return new Promise((resolve) => {
      this.onAnswer = (answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
    });
  }
}
