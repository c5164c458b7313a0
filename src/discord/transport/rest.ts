import { REST, type RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../../base/time.js";

/** discord.js would wait out any rate limit, however long, with the channel's board stuck behind it. */
const LONGEST_RATE_LIMIT_WAIT = 5 * SECOND;

/** For logging in and registering commands, which discord.js may safely try again. */
export function restOptions(apiUrl?: string): Partial<RESTOptions> {
  return { ...(apiUrl === undefined ? {} : { api: apiUrl }), timeout: 5 * SECOND };
}

/** For play. Blind retries could answer an interaction twice or double a message: `DiscordApi` has its own. */
function playOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    ...restOptions(apiUrl),
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_WAIT,
    // It keeps a queue for each channel and interaction token, by default for an hour.
    handlerSweepInterval: MINUTE,
  };
}

/** For the routes that take the bot's token, and share its limit of 50 requests a second. */
export function channelRest(apiUrl: string | undefined, token: string): REST {
  return new REST(playOptions(apiUrl)).setToken(token);
}

/** Discord exempts an interaction's routes from that limit, but discord.js would hold its edits to it. */
export function interactionRest(apiUrl: string | undefined): REST {
  return new REST({ ...playOptions(apiUrl), globalRequestsPerSecond: Number.POSITIVE_INFINITY });
}
