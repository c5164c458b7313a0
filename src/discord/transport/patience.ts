import { setTimeout as sleep } from "node:timers/promises";
import { RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { HOUR, MINUTE, SECOND } from "../../base/time.js";
import { hasCode, isUncertain } from "./errors.js";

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

function askedWait(error: unknown): number | undefined {
  if (error instanceof RateLimitError) return Math.max(error.retryAfter, error.timeToReset, 0);
  const { MaximumDailyApplicationCommandCreatesReached: dailyLimit } = RESTJSONErrorCodes;
  return hasCode(error, dailyLimit) ? HOUR : undefined;
}

/** Repeats a harmless request of the start until Discord answers it, for as long as Discord or the network needs. */
export async function patiently<Value>(
  request: () => Promise<Value>,
  { signal, giveUpAfter = Number.POSITIVE_INFINITY, waiting }: Patience,
): Promise<Value> {
  const startedAt = performance.now();
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    signal?.throwIfAborted();
    try {
      return await request();
    } catch (error) {
      signal?.throwIfAborted();
      const asked = askedWait(error);
      if (asked === undefined && (!isUncertain(error) || performance.now() - startedAt > giveUpAfter)) {
        throw error;
      }
      const { message, code } = error as NodeJS.ErrnoException;
      const cause = asked === undefined ? `cannot be reached (${message || code})` : "asks Gato to wait";
      waiting(`Discord ${cause}`, asked ?? pause);
      await sleep(asked ?? pause, undefined, { signal });
    }
  }
}
