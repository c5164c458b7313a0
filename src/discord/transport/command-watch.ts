import { Routes } from "discord.js";
import { MINUTE } from "../../base/time.js";
import type { Emitter } from "./listener.js";

/** For a change that Gato cannot hear, such as one by a deploy script in another process. */
const LOOK_EVERY = 10 * MINUTE;

/** Tells when a host bot may have deleted Gato's commands. It listens from the moment that it is made. */
export class CommandWatch {
  private isDue = false;
  private wake = (): void => {};

  /** `hostRest` is the `rest` of the host's client. */
  constructor(
    hostRest: Emitter,
    applicationId: string,
    private readonly signal: AbortSignal,
  ) {
    const suspect = (): void => {
      this.isDue = true;
      this.wake();
    };
    const heard = (request: unknown): void => {
      const { method, path } = request as { method: string; path: string };
      if (/^(?:put|delete)$/i.test(method) && path.startsWith(Routes.applicationCommands(applicationId)))
        suspect();
    };
    const timer = setInterval(suspect, LOOK_EVERY).unref();
    hostRest.on("response", heard);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      hostRest.off("response", heard);
      this.wake();
    });
  }

  /** True when the list is worth a look, and false once Gato has stopped. */
  async next(): Promise<boolean> {
    if (!this.isDue && !this.signal.aborted) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    this.isDue = false;
    return !this.signal.aborted;
  }
}
