import { setTimeout as sleep } from "node:timers/promises";
import { RESTJSONErrorCodes } from "discord.js";
import pRetry from "p-retry";
import { HOUR, MINUTE, SECOND } from "../../base/time.js";
import { askedWait, hasCode, isUncertain } from "./errors.js";

export interface Patience {
  /** Ends any wait, with an `AbortError`. */
  readonly signal?: AbortSignal | undefined;
  /** How long Discord may stay out of reach. By default, for ever. */
  readonly giveUpAfter?: number | undefined;
  /** Told of each wait before it begins. */
  waiting(cause: string, milliseconds: number): void;
}

const FIRST_PAUSE = SECOND / 2;
const LONGEST_PAUSE = 30 * SECOND;

export function spanOf(milliseconds: number): string {
  if (milliseconds < 2 * MINUTE) return `${Math.ceil(milliseconds / SECOND)} s`;
  return milliseconds < 2 * HOUR
    ? `${Math.ceil(milliseconds / MINUTE)} minutes`
    : `${Math.ceil(milliseconds / HOUR)} hours`;
}

function waitAfter(error: unknown): number | undefined {
  const { MaximumDailyApplicationCommandCreatesReached: dailyLimit } = RESTJSONErrorCodes;
  return hasCode(error, dailyLimit) ? HOUR : askedWait(error);
}

/** Repeats a harmless request of the start until Discord answers it, for as long as Discord or the network needs. */
export function patiently<Value>(
  request: () => Promise<Value>,
  { signal, giveUpAfter = Number.POSITIVE_INFINITY, waiting }: Patience,
): Promise<Value> {
  const giveUpAt = performance.now() + giveUpAfter;
  return pRetry(request, {
    signal,
    retries: Number.POSITIVE_INFINITY,
    minTimeout: FIRST_PAUSE,
    maxTimeout: LONGEST_PAUSE,
    // A wait that Discord asks for takes the place of p-retry's own pause.
    shouldConsumeRetry: ({ error }) => waitAfter(error) === undefined,
    async shouldRetry({ error, retriesConsumed }) {
      signal?.throwIfAborted();
      const asked = waitAfter(error);
      if (asked !== undefined) {
        waiting("Discord asks Gato to wait", asked);
        return sleep(asked, true, { signal });
      }
      if (!isUncertain(error) || performance.now() > giveUpAt) return false;
      const { message, code } = error as NodeJS.ErrnoException;
      const pause = Math.min(FIRST_PAUSE * 2 ** retriesConsumed, LONGEST_PAUSE);
      waiting(`Discord cannot be reached (${message || code})`, pause);
      return true;
    },
  });
}
