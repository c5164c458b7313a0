import type { Result } from "../../engine/result.js";
import type { HallRefusal } from "../../hall/change.js";
import type { Acted, Hall } from "../../hall/hall.js";
import type { Action, ActionBody } from "../../tables/action.js";
import type { Place } from "../../tables/table.js";
import type { Request } from "../request.js";
import type { Manner } from "../transport/reply.js";
import type { Boards } from "./boards.js";

/** A member's action, as a handler gives it. */
export type Asked = ActionBody & Pick<Action, "at">;

/** Hands a member's action to the hall, and answers with the board. A refusal is the caller's to give. */
export type ActAndShow = (
  request: Request,
  manner: Manner,
  place: Place,
  asked: Asked,
) => Promise<Result<Acted, HallRefusal>>;

export function actAndShowOn(hall: Hall, boards: Boards): ActAndShow {
  return async (request, manner, place, asked) => {
    const { actor, reply } = request;
    const shown = hall.liveAt(place);
    const timing = { madeAt: reply.madeAt, shownAt: shown && (boards.shownAt(shown) ?? reply.madeAt) };
    // A deferred update can still end in a private refusal, so it is safe to plan before the checks.
    if (manner === "update") reply.plan(manner);
    const acting = hall.act(place, { ...asked, ...timing, by: actor });
    const allowed = acting.then((acted) => (acted.ok ? acted.value : undefined));
    await boards.answer(request, manner, place, allowed);
    return acting;
  };
}
