import type { ErrorCode } from "./errors.js";

/** The `reply` routes are an interaction's webhook: `@original` and follow-ups. `message` routes are a channel's. */
export type RouteName =
  | "gateway"
  | "user"
  | "application"
  | "get-commands"
  | "put-commands"
  | "create-command"
  | "get-command"
  | "edit-command"
  | "delete-command"
  | "callback"
  | "follow-up"
  | "get-reply"
  | "edit-reply"
  | "delete-reply"
  | "get-user"
  | "get-servers"
  | "get-server"
  | "get-roles"
  | "get-channels"
  | "get-member"
  | "add-role"
  | "remove-role"
  | "get-channel"
  | "get-messages"
  | "get-message"
  | "create-message"
  | "edit-message"
  | "delete-message"
  | "create-thread"
  | "edit-thread"
  | "delete-thread"
  | "get-threads"
  | "add-thread-member";

export type Fault = (
  | { readonly kind: "rate-limit"; readonly retryAfterMs?: number }
  | { readonly kind: "server-error"; readonly status?: number }
  | { readonly kind: "error"; readonly code: ErrorCode }
  /** No response: until the bot gives up, or until the connection is cut after `forMs`. */
  | { readonly kind: "hang"; readonly forMs?: number }
  /** The usual response, late. */
  | { readonly kind: "delay"; readonly forMs: number }
) & {
  /** `after`: the request takes effect, and only its response goes wrong. Default: `before`. */
  readonly when?: "before" | "after";
};

export type FaultChooser = (route: RouteName) => Fault | undefined;

export class Faults {
  private planned: { route: RouteName; fault: Fault; left: number }[] = [];
  private chooser: FaultChooser | undefined;

  /** Fails the next requests on a route. `times` may be `Infinity`. */
  inject(route: RouteName, fault: Fault, times = 1): void {
    this.planned.push({ route, fault, left: times });
  }

  /** Asks `chooser` about every request for which no fault is planned. */
  injectBy(chooser: FaultChooser): void {
    this.chooser = chooser;
  }

  clear(): void {
    this.planned = [];
    this.chooser = undefined;
  }

  take(route: RouteName): Fault | undefined {
    const plan = this.planned.find((each) => each.route === route && each.left > 0);
    if (!plan) return this.chooser?.(route);
    plan.left--;
    return plan.fault;
  }
}
