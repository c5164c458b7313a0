import { accept, type Result, refuse } from "../engine/result.js";
import { handsTurnToBot } from "../tables/players.js";
import type { Refusal } from "../tables/refusal.js";
import { dailyKey, type Place, type Table } from "../tables/table.js";
import type { Change, Decide } from "../tables/tables.js";
import type { Handled, Request } from "./request.js";
import type { Manner } from "./transport/reply.js";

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
    if (!verdict.ok) return verdict;
    if (!reply.plan(manner)) return refuse({ reason: "overloaded" });
    const next = verdict.value;
    if (!next || !handsTurnToBot(table, next)) return verdict;
    return accept((await services.opponent.withPromptReply(next, now)) as Next);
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
