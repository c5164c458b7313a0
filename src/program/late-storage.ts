import pRetry from "p-retry";
import type { Logger } from "pino";
import { MINUTE, SECOND } from "../base/time.js";

/** A name that does not resolve yet, a route or a server that is not up yet, or PostgreSQL still starting. */
const NOT_UP_YET =
  /^(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|ECONNREFUSED|ECONNRESET|ETIMEDOUT|57P03)$/;

function isNotUpYet(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, cause, errors = [] } = error as NodeJS.ErrnoException & Partial<AggregateError>;
  return NOT_UP_YET.test(String(code)) || [cause, ...errors].some(isNotUpYet);
}

/** Opens a database whose server may come up after Gato does. Any other failure is thrown at once. */
export function whenReachable<Store>(
  open: () => Promise<Store>,
  logger: Pick<Logger, "warn">,
): Promise<Store> {
  return pRetry(open, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: SECOND / 2,
    maxTimeout: 15 * SECOND,
    maxRetryTime: 2 * MINUTE,
    shouldRetry({ error }) {
      const willRetry = isNotUpYet(error);
      if (willRetry) logger.warn(`${error.message} Trying again, in case it is still coming up.`);
      return willRetry;
    },
  });
}
