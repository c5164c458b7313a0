import { type Result, refuse } from "../engine/result.js";
import type { Refusal } from "../tables/refusal.js";
import { dailyKey, type Place, type Table } from "../tables/table.js";
import type { Change, Decide } from "../tables/tables.js";
import type { Manner } from "./reply.js";
import type { Handled, Request } from "./request.js";

export function dailyPlace({ memberId, place }: Request): Place {
  return { key: dailyKey(memberId), guildId: place.guildId };
}

/** Runs an action, unless its answer has already been deferred in another manner than the one it needs. */
export function change<Next extends Table | undefined>(
  { services, reply }: Request,
  place: Place,
  manner: Manner,
  decide: Decide<Next>,
): Promise<Result<Change<Next>, Refusal>> {
  // A deferred update can still end in a private refusal, so it is safe to plan before the checks.
  if (manner === "update") reply.plan(manner);
  return services.tables.act(place, async (table, now) => {
    const verdict = await decide(table, now);
    return verdict.ok && !reply.plan(manner) ? refuse({ reason: "overloaded" }) : verdict;
  });
}

/** Runs an action and answers with the board. */
export async function perform(
  request: Request,
  place: Place,
  manner: Manner,
  decide: Decide<Table>,
): Handled {
  const changed = await change(request, place, manner, decide);
  if (!changed.ok) return changed;
  await request.services.boards.show(request, manner, changed.value);
  return undefined;
}
