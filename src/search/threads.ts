import type { Worker } from "node:worker_threads";
import { MINUTE, SECOND } from "../base/time.js";
import { Thread } from "./thread.js";

/** A new thread starts with cold code and empty tables, so one for each lane outlasts the pauses of a match. */
const KEPT_THREADS = 2;
export const KEPT_THREAD_RESTS = 5 * MINUTE;
export const SPARE_THREAD_RESTS = 5 * SECOND;

/** Starts threads as they are needed and ends those that idle, since each costs tens of megabytes. */
export class Threads {
  /** Oldest first, which is the order that they are used in: the spare ones then get to idle. */
  private readonly all = new Set<Thread>();
  private readonly idle = new Map<Thread, NodeJS.Timeout>();

  constructor(private readonly workerGames: readonly string[]) {}

  get workers(): Worker[] {
    return [...this.all].map(({ worker }) => worker);
  }

  take(): Thread {
    const thread = [...this.all].find((each) => each.usable && this.idle.has(each)) ?? this.start();
    this.wake(thread);
    return thread;
  }

  giveBack(thread: Thread): void {
    if (!thread.usable) return void thread.end();
    const isKept = [...this.all].filter(({ usable }) => usable).indexOf(thread) < KEPT_THREADS;
    const rest = setTimeout(() => thread.end(), isKept ? KEPT_THREAD_RESTS : SPARE_THREAD_RESTS);
    this.idle.set(thread, rest);
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((thread) => thread.end()));
  }

  private start(): Thread {
    const thread = new Thread(this.workerGames);
    this.all.add(thread);
    thread.worker.once("exit", () => {
      this.wake(thread);
      this.all.delete(thread);
    });
    return thread;
  }

  private wake(thread: Thread): void {
    clearTimeout(this.idle.get(thread));
    this.idle.delete(thread);
  }
}
