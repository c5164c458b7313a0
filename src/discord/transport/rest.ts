import { DefaultRestOptions, type InternalRequest, RateLimitError, REST, type RESTOptions } from "discord.js";
import { LRUCache } from "lru-cache";
import { Agent, type Dispatcher, getGlobalDispatcher } from "undici";
import { type Clock, MINUTE, SECOND } from "../../base/time.js";
import { askedWait } from "./errors.js";
import type { Timing } from "./timing.js";

/** discord.js would wait out any rate limit, however long, with the channel's board stuck behind it. */
const LONGEST_RATE_LIMIT_WAIT = 5 * SECOND;

const TIMEOUT = 5 * SECOND;

/** undici's own 4 s would cost a quiet bot a new TLS connection on most answers. */
export const KEEP_ALIVE = 5 * MINUTE;

/** A larger upload, such as a replay, says little about the time that a board takes. */
export const LARGEST_USUAL_UPLOAD = 256 * 1024;

/** How a host's own client reaches Discord. */
export type Route = Partial<Pick<RESTOptions, "agent" | "headers" | "makeRequest">>;

/** For logging in, which discord.js may safely try again. */
export function restOptions(apiUrl?: string): Partial<RESTOptions> {
  return { ...(apiUrl === undefined ? {} : { api: apiUrl }), timeout: TIMEOUT };
}

/** For the requests of a start, whose callers do their own waiting and say so. */
export function setupRest(apiUrl: string | undefined, token: string, route: Route = {}): REST {
  return new REST({
    ...restOptions(apiUrl),
    ...route,
    timeout: 10 * SECOND,
    retries: 0,
    rejectOnRateLimit: () => true,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  }).setToken(token);
}

/**
 * discord.js forgets a 429 that it did not wait out, unless the headers also showed an empty bucket. This refuses
 * the same request by itself until the time is up, since every 429 counts towards a ban of the address.
 */
class LimitedRest extends REST {
  private readonly limits = new LRUCache<string, { error: RateLimitError; until: number }>({ max: 1000 });

  constructor(
    options: Partial<RESTOptions>,
    private readonly clock: Clock,
  ) {
    super(options);
  }

  override async request(request: InternalRequest): Promise<unknown> {
    const key = `${request.method} ${request.fullRoute}`;
    const limit = this.limits.get(key);
    const left = limit ? limit.until - this.clock() : 0;
    if (limit && left > 0) throw new RateLimitError({ ...limit.error, retryAfter: left, timeToReset: left });
    return super.request(request).catch((error: unknown) => {
      if (error instanceof RateLimitError) {
        this.limits.set(key, { error, until: this.clock() + (askedWait(error) ?? 0) });
      }
      throw error;
    });
  }
}

/** The connections that play goes through. Every request on them is timed. */
export class Connections {
  /** For the routes that take the bot's token, and share its limit of 50 requests a second. */
  readonly channels: REST;
  /** Discord exempts an interaction's routes from that limit, but discord.js would hold its edits to it. */
  readonly interactions: REST;
  lastUsedAt = Number.NEGATIVE_INFINITY;
  private readonly ownAgent: Dispatcher | undefined;

  constructor(
    apiUrl: string | undefined,
    private readonly timing: Timing,
    clock: Clock,
    route: Route = {},
  ) {
    // A proxy that the process has set for all its requests must not be passed by.
    const isDirect = !route.agent && getGlobalDispatcher().constructor.name === Agent.name;
    this.ownAgent = isDirect ? new Agent({ keepAliveTimeout: KEEP_ALIVE }) : undefined;
    const options: Partial<RESTOptions> = {
      ...restOptions(apiUrl),
      ...route,
      agent: route.agent ?? this.ownAgent ?? null,
      makeRequest: this.timed(route.makeRequest ?? DefaultRestOptions.makeRequest),
      // Blind retries could answer an interaction twice or double a message: `DiscordApi` has its own.
      retries: 0,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_WAIT,
      // It keeps a queue for each channel and interaction token, by default for an hour.
      handlerSweepInterval: MINUTE,
    };
    this.channels = new LimitedRest(options, clock);
    this.interactions = new LimitedRest(
      { ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
      clock,
    );
  }

  async close(): Promise<void> {
    for (const rest of [this.channels, this.interactions]) {
      rest.clearHashSweeper();
      rest.clearHandlerSweeper();
    }
    await this.ownAgent?.destroy();
  }

  private timed(makeRequest: RESTOptions["makeRequest"]): RESTOptions["makeRequest"] {
    return async (url, request) => {
      const sentAt = performance.now();
      this.lastUsedAt = sentAt;
      // discord.js's own time-out ends with the headers, so a body that stalls needs undici's.
      const bounded = { ...request, bodyTimeout: TIMEOUT };
      const response = await makeRequest(url, bounded);
      const exchange = { sentAt, answeredAt: performance.now() };
      this.timing.dated(response.headers.get("date") ?? "", exchange);
      const file = request.body instanceof FormData ? request.body.get("files[0]") : undefined;
      if (!(file instanceof Blob)) this.timing.took("plain", exchange);
      else if (file.size <= LARGEST_USUAL_UPLOAD) this.timing.took("upload", exchange);
      return response;
    };
  }
}
