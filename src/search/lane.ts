import { type Result, refuse } from "../engine/result.js";
import type { Asker, Job, SearchFault } from "../hall/search.js";
import type { Thread } from "./thread.js";
import type { Threads } from "./threads.js";

export interface LaneOptions {
  /** How many jobs run at once. */
  readonly width: number;
  /** With this many members waiting, only moves are taken from others. */
  readonly maxWaiting: number;
  /** A job that takes longer may never return, so others stop waiting for it. */
  readonly overdueAfter: number;
  /** Whether a cancelled job is worth ending its thread for. */
  readonly interrupts: boolean;
}

type Outcome = Result<unknown, SearchFault>;

interface Task {
  readonly job: Job;
  readonly memberId: string;
  readonly canWait: boolean;
  readonly settle: (outcome: Outcome) => void;
  thread?: Thread;
  overdue?: boolean;
  cancelled?: boolean;
}

const isMove = ({ job }: Task): boolean => job.kind === "move";

/** How many times as long a job is given while the process gets little of the CPU. */
export const STARVED_PATIENCE = 4;

/** On a starved host every job is slow, and a spare thread would only take memory. Returns the way to call it off. */
function whenOverdue(milliseconds: number, onOverdue: () => void): () => void {
  const before = process.cpuUsage();
  let timer = setTimeout(() => {
    const { user, system } = process.cpuUsage(before);
    if ((user + system) / 1000 >= 0.75 * milliseconds) onOverdue();
    else timer = setTimeout(onOverdue, (STARVED_PATIENCE - 1) * milliseconds);
  }, milliseconds);
  return () => clearTimeout(timer);
}

/** A queue in which members take turns, one job each, however many they have waiting. */
export class Lane {
  /** By member, in the order of their turns. */
  private readonly waiting = new Map<string, Task[]>();
  private readonly running = new Set<Task>();

  constructor(
    private readonly options: LaneOptions,
    private readonly threads: Threads,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get depth(): number {
    return this.tasks.length;
  }

  /** A member's jobs that can be refused, whether waiting or running. */
  askedBy(memberId: string): number {
    const running = [...this.running].filter((task) => task.memberId === memberId && !task.cancelled);
    return [...running, ...(this.waiting.get(memberId) ?? [])].filter((task) => !isMove(task)).length;
  }

  async run(job: Job, { memberId, signal, canWait = false }: Asker): Promise<Outcome> {
    // Counting members, and not jobs, keeps a few of them from filling the queue for everyone.
    if (job.kind !== "move" && !this.waiting.has(memberId) && this.waiting.size >= this.options.maxWaiting) {
      return refuse({ reason: "search-full" });
    }
    let cancel = (): void => {};
    const outcome = await new Promise<Outcome>((settle) => {
      const task = { job, memberId, canWait, settle };
      cancel = () => this.cancel(task);
      signal?.addEventListener("abort", cancel);
      this.waiting.set(memberId, [...(this.waiting.get(memberId) ?? []), task]);
      this.startTurns();
    });
    signal?.removeEventListener("abort", cancel);
    return outcome;
  }

  cancelAll(): void {
    for (const task of this.tasks) this.cancel(task);
  }

  private get tasks(): Task[] {
    return [...this.running, ...[...this.waiting.values()].flat()];
  }

  private cancel(task: Task): void {
    task.cancelled = true;
    task.settle(refuse({ reason: "search-cancelled" }));
    this.withdraw(task);
    if (this.options.interrupts && this.running.has(task)) void task.thread?.end();
  }

  private withdraw(task: Task): void {
    const others = this.waiting.get(task.memberId)?.filter((other) => other !== task) ?? [];
    if (others.length > 0) this.waiting.set(task.memberId, others);
    else this.waiting.delete(task.memberId);
  }

  private startTurns(): void {
    for (const canWait of [false, true]) {
      for (const tasks of this.waiting.values()) {
        if ([...this.running].filter(({ overdue }) => !overdue).length >= this.options.width) return;
        const ready = tasks.filter((task) => task.canWait === canWait && this.mayStart(task));
        const next = ready.find(isMove) ?? ready[0];
        if (next) void this.execute(next);
      }
    }
  }

  /** A game that hangs every time must not gather threads without end, so it gets one spare. */
  private mayStart({ job, memberId }: Task): boolean {
    const running = [...this.running];
    const ofGame = running.filter((other) => other.job.game === job.game);
    const blocking = running.filter((other) => !other.overdue || ofGame.includes(other));
    return ofGame.length <= this.options.width && !blocking.some((other) => other.memberId === memberId);
  }

  private async execute(task: Task): Promise<void> {
    this.withdraw(task);
    this.running.add(task);
    const outcome = await this.work(task).catch((error: unknown) => {
      // The system would not start a thread.
      this.onFailure(error);
      return refuse({ reason: "search-failed" } as const);
    });
    this.running.delete(task);
    task.settle(outcome);
    this.sendToBack(task.memberId);
    this.startTurns();
  }

  private async work(task: Task): Promise<Outcome> {
    const thread = this.threads.take();
    task.thread = thread;
    await thread.loaded;
    const stopWatching = whenOverdue(this.options.overdueAfter, () => {
      task.overdue = true;
      this.sendToBack(task.memberId);
      this.startTurns();
    });
    const answer = await thread.run(task.job);
    stopWatching();
    this.threads.giveBack(thread);
    if (answer.ok) return answer;
    if (!task.cancelled) this.onFailure(answer.error);
    return refuse({ reason: answer.reason });
  }

  /** At the end of a turn, and not its start, so that whoever came meanwhile goes first. */
  private sendToBack(memberId: string): void {
    const tasks = this.waiting.get(memberId);
    this.waiting.delete(memberId);
    if (tasks) this.waiting.set(memberId, tasks);
  }
}
