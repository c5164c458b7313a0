import type { Clock } from "../../base/time.js";
import { Allowance } from "./allowance.js";
import type { RouteName } from "./faults.js";

export interface RouteLimit {
  readonly requests: number;
  readonly perMs: number;
  /** No header warns of it, so a bot learns of it only from a 429. Discord limits new threads in this way. */
  readonly isHidden?: boolean;
}

export interface Usage {
  readonly headers: Readonly<Record<string, string>>;
  /** Present if the request is over the limit. */
  readonly waitMs?: number;
}

/** Discord counts a route's requests for each channel, server or webhook. It publishes no figures, so none are set. */
export class RouteLimits {
  private readonly limits = new Map<RouteName, { limit: RouteLimit; used: Map<string, Allowance> }>();

  constructor(private readonly clock: Clock) {}

  set(route: RouteName, limit: RouteLimit): void {
    this.limits.set(route, { limit, used: new Map() });
  }

  clear(): void {
    this.limits.clear();
  }

  /** Counts a request. `resource` is the id of its channel, server or webhook. */
  use(route: RouteName, resource: string): Usage {
    const { limit, used } = this.limits.get(route) ?? {};
    if (!limit || !used) return { headers: {} };
    const allowance = used.get(resource) ?? new Allowance(limit.requests, this.clock, limit.perMs);
    used.set(resource, allowance);
    const isAllowed = allowance.spend();
    const headers = {
      "x-ratelimit-bucket": route,
      "x-ratelimit-limit": String(limit.requests),
      "x-ratelimit-remaining": String(allowance.left),
      "x-ratelimit-reset-after": String(allowance.renewsInMs / 1000),
    };
    return { headers: limit.isHidden ? {} : headers, waitMs: isAllowed ? undefined : allowance.renewsInMs };
  }
}
