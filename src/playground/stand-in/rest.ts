import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { isLocalRequest, readBody, sendJson } from "../loopback.js";
import { fileAt } from "./attachments.js";
import { decodeBody } from "./bodies.js";
import { ApiError, demand, UndeservedError } from "./errors.js";
import type { Fault } from "./faults.js";
import type { Interactions } from "./interactions.js";
import { remember } from "./records.js";
import { allRoutes } from "./routes/index.js";
import type { Route } from "./routes/route.js";
import type { World } from "./world.js";

const LARGEST_REQUEST = 25 * 1024 * 1024;
const BODY_FAULTS: readonly number[] = [40005, 50006, 50035, 50109];

interface Outcome {
  readonly status: number;
  readonly body: unknown;
  readonly code?: number;
}

function refusal({ status, code, message }: ApiError): Outcome {
  return { status, code, body: { code, message } };
}

function rateLimited(waitMs: number, scope: "shared" | "global" | "user", response: ServerResponse): Outcome {
  const [seconds, global] = [waitMs / 1000, scope === "global"];
  response.setHeader("retry-after", seconds).setHeader("x-ratelimit-scope", scope);
  if (global) response.setHeader("x-ratelimit-global", "true");
  return { status: 429, body: { message: "You are being rate limited.", retry_after: seconds, global } };
}

function carriesOwnToken({ template }: Route): boolean {
  return template.includes("_token}");
}

async function pause(milliseconds: number): Promise<void> {
  if (milliseconds > 0) await sleep(milliseconds, undefined, { ref: false });
}

/** The response that an injected fault gives; none for a hang. */
function spoil(fault: Fault, response: ServerResponse): Outcome | undefined {
  if (fault.kind === "error") return refusal(new ApiError(fault.code));
  if (fault.kind === "server-error")
    return { status: fault.status ?? 500, body: { code: 0, message: "Server error" } };
  if (fault.kind === "rate-limit") return rateLimited(fault.retryAfterMs ?? 100, "shared", response);
  if (fault.forMs !== undefined) setTimeout(() => response.destroy(), fault.forMs).unref();
  return undefined;
}

/** Discord's REST API under `/api/v10`, and its attachment host. */
export class Rest {
  private readonly routes: readonly { route: Route; pattern: RegExp }[];

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
  ) {
    this.routes = allRoutes(world, interactions).map((route) => {
      const pattern = route.template.replace(" ", " /api/v10").replace(/\{\w+\}/g, "([^/]+)");
      return { route, pattern: new RegExp(`^${pattern}$`) };
    });
  }

  serve(request: IncomingMessage, response: ServerResponse): void {
    this.respond(request, response).catch((error: unknown) => {
      // A bot that is killed in mid-request is no failure of the stand-in.
      if (request.complete) this.world.report("stand-in-failure", String(error));
      response.destroy();
    });
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocalRequest(request)) return sendJson(response, 403, { code: 0, message: "403: Forbidden" });
    const url = new URL(request.url ?? "/", this.world.origin);
    const line = `${request.method} ${url.pathname.replaceAll("%40", "@")}`;
    const match = this.routes.find(({ pattern }) => pattern.test(line));
    if (!match) return this.serveOther(url.pathname, line, response);
    const { route } = match;
    const [, first = "", second = "", third = ""] = match.pattern.exec(line) ?? [];
    const raw = await readBody(request, LARGEST_REQUEST);
    const perform = (): Promise<Outcome> => this.perform(route, [first, second, third], url, request, raw);

    const { network, routeLimits } = this.world;
    const isUpload = request.headers["content-type"]?.startsWith("multipart/");
    const sending = network.handshake(request.socket) + (isUpload ? network.upload() : 0);
    await pause(sending);
    // A request that is given up while it is being sent never arrives.
    if (sending > 0 && request.socket.destroyed) return;
    await pause(network.oneWay());

    const globalWait = carriesOwnToken(route) ? undefined : network.waitForLimit();
    const usage =
      globalWait === undefined
        ? routeLimits.use(route.name, carriesOwnToken(route) ? second : first)
        : undefined;
    for (const [name, value] of Object.entries(usage?.headers ?? {})) response.setHeader(name, value);
    const wait = globalWait ?? usage?.waitMs;
    const fault = wait === undefined ? this.world.faults.take(route.name) : undefined;
    if (fault && route.name === "callback") this.interactions.excuse(second);
    let outcome: Outcome | undefined;
    if (wait !== undefined) outcome = rateLimited(wait, usage ? "user" : "global", response);
    else if (!fault || fault.when === "after") outcome = await perform();
    if (fault?.kind === "delay") {
      await pause(fault.forMs);
      outcome ??= await perform();
    } else if (fault) outcome = spoil(fault, response);

    remember(this.world.requests, { route: route.name, status: outcome?.status ?? 0, code: outcome?.code });
    if (outcome) await this.reply(response, outcome);
    this.world.signals.signal(route.name);
  }

  private async reply(response: ServerResponse, { status, body }: Outcome): Promise<void> {
    const { network, clock } = this.world;
    if ([401, 403, 429].includes(status)) network.counts.refused++;
    response.setHeader("date", new Date(clock()).toUTCString());
    // Left to itself, Node would add a hint of how long to keep the connection. Discord gives none.
    if (response.shouldKeepAlive) response.setHeader("connection", "keep-alive");
    await pause(network.oneWay());
    sendJson(response, status, body);
  }

  private async perform(
    route: Route,
    ids: readonly [string, string, string],
    url: URL,
    { headers }: IncomingMessage,
    raw: Buffer | undefined,
  ): Promise<Outcome> {
    const { world } = this;
    try {
      if (!carriesOwnToken(route) && headers.authorization !== `Bot ${world.token}`) throw new ApiError(0);
      const { body, uploads } = await decodeBody(headers["content-type"], raw);
      const problem = body === undefined ? undefined : world.options.validateBody?.(route.template, body);
      demand(problem === undefined, `${problem}`);
      const result = route.handle({ ids, query: url.searchParams, body, uploads });
      return { status: result === undefined ? 204 : 200, body: result };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (BODY_FAULTS.includes(error.code) && !(error instanceof UndeservedError))
        world.report("invalid-body", `${route.name}: ${error.message}`);
      return refusal(error);
    }
  }

  private serveOther(path: string, line: string, response: ServerResponse): void {
    const file = fileAt(this.world, path);
    if (file) {
      response.writeHead(200, { "content-type": file.contentType }).end(file.bytes);
      return;
    }
    // Long segments may be tokens.
    if (path.startsWith("/api")) this.world.report("unknown-route", line.replace(/[\w.-]{30,}/g, "…"));
    sendJson(response, 404, { code: 0, message: "404: Not Found" });
  }
}
