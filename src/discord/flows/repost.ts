import { accept, refuse } from "../../engine/result.js";
import { hasExpired } from "../../tables/clocks.js";
import { perform } from "../perform.js";
import type { Handled, Request } from "../request.js";

/** Posts the channel's board or challenge again, at the bottom. */
export function repost(request: Request): Handled {
  return perform(request, request.place, "post", (table, now) =>
    table && !hasExpired(table, now) ? accept(table) : refuse({ reason: "no-match" }),
  );
}
