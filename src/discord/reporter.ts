import type { Logger } from "pino";
import { Unfinished } from "../base/unfinished.js";
import { StorageFailure } from "../hall/journal.js";
import { isOutOfReach } from "./transport/errors.js";

export type FailureKind = "discord" | "gateway" | "store" | "search" | "picture" | "host" | "bug";

/** Each `kind` becomes a time series, so it comes from a small fixed set and never from a member's text. */
export interface Counters {
  answered(kind: string, seconds: number): void;
  pictureDrawn(seconds: number): void;
  failed(kind: string): void;
}

/** Logs and counts what goes wrong, and watches over work that nobody awaits. */
export class Reporter {
  readonly work = new Unfinished((error) => this.caught(error));

  constructor(
    readonly logger: Logger,
    readonly metrics: Counters,
  ) {}

  readonly failed = (kind: FailureKind, error: unknown): undefined => {
    this.metrics.failed(kind);
    if (kind === "bug") this.logger.error({ err: error, kind }, "Unexpected error");
    else if (isOutOfReach(error)) this.logger.debug({ err: error, kind }, "A message is out of reach");
    else this.logger.warn({ err: error, kind }, `A ${kind} operation failed`);
    return undefined;
  };

  /** For an error of no known kind: it is a bug, unless it is the store's. */
  caught(error: unknown): undefined {
    return this.failed(error instanceof StorageFailure ? "store" : "bug", error);
  }

  /** Lets `work` run on without a rejection ever going unhandled. */
  background(work: Promise<unknown>): void {
    void this.work.add(work);
  }
}
