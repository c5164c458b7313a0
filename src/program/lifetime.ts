import type { Logger } from "pino";
import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { manifest } from "./manifest.js";
import { oneLine } from "./secrets.js";

/** Under the 10 s that Docker waits before it kills. */
const STOP_SECONDS = 8;

/** The one way out of the process: what was opened is closed, newest first, whatever ends it. */
export class Lifetime {
  private readonly closers: (() => Promise<void>)[] = [];
  private logger: Logger | undefined;
  private secrets: readonly string[] = [];
  private ending = false;

  constructor() {
    // A second signal is not a demand for haste: under npm, one Ctrl-C arrives twice.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => this.stop({ signal }));
    const { npm_lifecycle_event: script, npm_package_name: owner } = process.env;
    if (script === "start" && owner === manifest.name) this.stopWithParent();
    // Node's own report would print the error's fields, tokens included.
    process.on("uncaughtException", (error) => this.fail(error));
  }

  get isEnding(): boolean {
    return this.ending;
  }

  reportTo(logger: Logger, secrets: readonly string[]): void {
    this.logger = logger;
    this.secrets = secrets;
  }

  atEnd(close: () => Promise<void>): void {
    this.closers.push(close);
  }

  /** Ends the process with one line on standard error, which no log level hides. */
  fail(error: unknown): void {
    if (this.ending) {
      // Work that was under way fails when what it uses is closed.
      this.logger?.debug({ err: error }, "Interrupted by the stop");
      return;
    }
    if (!(error instanceof StartupError)) this.logger?.fatal({ err: error }, "Unexpected error");
    const cause = error instanceof StartupError ? error.message : `Gato stopped on an unexpected ${error}`;
    console.error(oneLine(cause, this.secrets));
    void this.end(1);
  }

  private stop(why: object): void {
    if (this.ending) return;
    this.logger?.info(why, "Stopping");
    void this.end(0);
  }

  /** npm passes a SIGTERM only to the shell that it started us in, and Debian's dies without passing it on. */
  private stopWithParent(): void {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) this.stop({ cause: "npm start has ended" });
    }, SECOND / 4).unref();
  }

  private async end(exitCode: number): Promise<never> {
    this.ending = true;
    setTimeout(() => {
      this.logger?.error(`Still not stopped after ${STOP_SECONDS} s, so leaving now`);
      process.exit(1);
    }, STOP_SECONDS * SECOND);

    let clean = true;
    for (let close = this.closers.pop(); close; close = this.closers.pop()) {
      await close().catch((error: unknown) => {
        clean = false;
        this.logger?.error({ err: error }, "Could not stop cleanly");
      });
    }
    // Explicit, since a login that is under way or a reconnect pause would hold the process open.
    process.exit(clean ? exitCode : 1);
  }
}
