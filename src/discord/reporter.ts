import type { Logger } from "pino";
import type { Metrics } from "../program/metrics.js";
import { isOutOfReach } from "./transport/errors.js";

export type FailureKind = "discord" | "gateway" | "store" | "search" | "picture" | "bug";

/** Logs and counts what goes wrong, and watches over work that nobody awaits. */
export class Reporter {
  private readonly unfinished = new Set<Promise<unknown>>();

  constructor(
    readonly logger: Logger,
    readonly metrics: Metrics,
  ) {}

  readonly failed = (kind: FailureKind, error: unknown): undefined => {
    this.metrics.failed(kind);
    if (kind === "bug") this.logger.error({ err: error, kind }, "Unexpected error");
    else if (isOutOfReach(error)) this.logger.debug({ err: error, kind }, "A message is out of reach");
    else this.logger.warn({ err: error, kind }, `A ${kind} operation failed`);
    return undefined;
  };

  /** Lets `work` run on without a rejection ever going unhandled. */
  background(work: Promise<unknown>): void {
    const watched = work
      .catch((error) => this.failed("bug", error))
      .finally(() => this.unfinished.delete(watched));
    this.unfinished.add(watched);
  }

  /** Resolves once no background work is left, including work that the work starts. */
  async settled(): Promise<void> {
    while (this.unfinished.size > 0) await Promise.all(this.unfinished);
  }
}
