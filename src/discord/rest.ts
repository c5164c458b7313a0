import type { RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../clock.js";

/** discord.js would wait out any rate limit, however long, with the channel's board stuck behind it. */
const LONGEST_RATE_LIMIT_WAIT = 5 * SECOND;

export function restOptions(apiUrl?: string): Partial<RESTOptions> {
  return {
    ...(apiUrl === undefined ? {} : { api: apiUrl }),
    // Its blind retries can answer an interaction twice or double a message. See `DiscordApi` for ours.
    retries: 0,
    timeout: 5 * SECOND,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_WAIT,
    // It keeps a queue for each interaction token, by default for an hour.
    handlerSweepInterval: MINUTE,
  };
}
