import { DAY, HOUR } from "../base/time.js";
import { within } from "../base/within.js";
import { accept, type Result, refuse } from "../engine/result.js";
import type { Hall } from "../hall/hall.js";
import { staleness } from "../tables/decide.js";
import { isAt, liveMatch } from "../tables/players.js";
import { isLive, type MatchTable, type Place, type Table } from "../tables/table.js";
import type { TableRef } from "./button-id.js";
import type { AnyRefusal, Request } from "./request.js";

const STORE_WAIT = 400;

export function placeOf(request: Request, ref: TableRef): Place {
  return ref.isPrivate ? request.privatePlace : request.place;
}

/** An old button's refusal points to `/board`. For a private table it must point to the command that shows that. */
export function refusalAt(ref: TableRef, refusal: AnyRefusal): AnyRefusal {
  const isStale = refusal.reason === "stale" || refusal.reason === "no-match";
  return ref.isPrivate && isStale ? { reason: "stale-private" } : refusal;
}

/** The live match as a button showed it, for a handler that only looks at it. */
export async function matchPressed(
  hall: Hall,
  request: Request,
  ref: TableRef,
): Promise<Result<MatchTable, AnyRefusal>> {
  const table = await hall.read(placeOf(request, ref));
  const stale = staleness(table, { by: request.actor, at: ref });
  const live = stale ? refuse(stale) : liveMatch(table);
  return live.ok ? accept(live.value) : refuse(refusalAt(ref, live));
}

export interface Whereabouts {
  readonly place: Place;
  readonly table: Table | undefined;
  /** Both tables, if the member is busy in the channel and in their private place. `table` is the one touched last. */
  readonly both?: readonly [Table, Table];
}

/** What a typed command is about: whatever the member is playing, or has just played, or else the channel. */
export async function whereaboutsOf(hall: Hall, request: Request, now: number): Promise<Whereabouts> {
  const { place, privatePlace, memberId } = request;
  const here = await hall.read(place);
  const isTheirs = here !== undefined && isAt(here, memberId);
  const isBusyHere = here !== undefined && isLive(here);
  const reading = hall.read(privatePlace);
  const promptly = async () =>
    (
      await within(
        STORE_WAIT,
        reading.catch(() => undefined),
      )
    )?.value;
  // A match in the channel, whose clock is running, does not wait for a store that is slow or down.
  const own = await (isBusyHere ? promptly() : reading);
  const inChannel = { place, table: here };
  if (!own) return inChannel;
  const inPrivate = { place: privatePlace, table: own };
  const age = now - own.clock.since;
  const isLater = !isTheirs || own.clock.since > here.clock.since;
  if (isTheirs && isBusyHere)
    return isLive(own) && age < HOUR
      ? { ...(isLater ? inPrivate : inChannel), both: [here, own] }
      : inChannel;
  if (isLive(own)) return age < DAY && (isLater || age < HOUR) ? inPrivate : inChannel;
  return age < HOUR && isLater && !isBusyHere ? inPrivate : inChannel;
}
