import { DefaultRestOptions, REST, type RESTOptions } from "discord.js";
import { Agent, type Dispatcher, getGlobalDispatcher } from "undici";
import { MINUTE, SECOND } from "../../base/time.js";
import type { Timing } from "./timing.js";
import { wholeRequests } from "./whole-request.js";

/** discord.js would wait out any rate limit, however long, with the channel's board stuck behind it. */
const LONGEST_RATE_LIMIT_WAIT = 5 * SECOND;

/** undici's own 4 s would cost a quiet bot a new TLS connection on most answers. */
export const KEEP_ALIVE = 5 * MINUTE;

/** A larger upload, such as a replay, says little about the time that a board takes. */
export const LARGEST_USUAL_UPLOAD = 256 * 1024;

/** How a host's own client reaches Discord. */
export type Route = Partial<Pick<RESTOptions, "agent" | "headers" | "makeRequest">>;

/** For logging in, which discord.js may safely try again. */
export function restOptions(apiUrl?: string): Partial<RESTOptions> {
  return { ...(apiUrl === undefined ? {} : { api: apiUrl }), timeout: 5 * SECOND };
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
    route: Route = {},
  ) {
    // A proxy that the process has set for all its requests must not be passed by.
    const isDirect = !route.agent && getGlobalDispatcher().constructor.name === Agent.name;
    this.ownAgent = isDirect ? new Agent({ keepAliveTimeout: KEEP_ALIVE }) : undefined;
    const ownWay = this.ownAgent ? wholeRequests(this.ownAgent) : DefaultRestOptions.makeRequest;
    const options: Partial<RESTOptions> = {
      ...restOptions(apiUrl),
      ...route,
      agent: route.agent ?? this.ownAgent ?? null,
      makeRequest: this.timed(route.makeRequest ?? ownWay),
      // Blind retries could answer an interaction twice or double a message: `DiscordApi` has its own.
      retries: 0,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_WAIT,
      // It keeps a queue for each channel and interaction token, by default for an hour.
      handlerSweepInterval: MINUTE,
    };
    this.channels = new REST(options);
    this.interactions = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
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
      const response = await makeRequest(url, request);
      const exchange = { sentAt, answeredAt: performance.now() };
      this.timing.dated(response.headers.get("date") ?? "", exchange);
      const { body } = request;
      if (!Buffer.isBuffer(body)) this.timing.took("plain", exchange);
      else if (body.length <= LARGEST_USUAL_UPLOAD) this.timing.took("upload", exchange);
      return response;
    };
  }
}
