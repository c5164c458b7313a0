import { accept, refuse } from "../../engine/result.js";
import { sideOfPlayer } from "../../tables/players.js";
import type { Verdict } from "../../tables/refusal.js";
import { isLive, type MatchTable, type Place, type Table } from "../../tables/table.js";
import { readTableRef, type TableRef } from "../custom-id.js";
import { dailyPlace, perform } from "../perform.js";
import type { Handled, Request } from "../request.js";
import { isOnPrivateMessage } from "../transport/reply.js";

export type ButtonHandler = (request: Request, fields: readonly string[]) => Handled;

export function placeOf(request: Request, ref: TableRef): Place {
  return ref.isDaily ? dailyPlace(request) : request.place;
}

function stale(ref: TableRef): Verdict<never> {
  return refuse({ reason: ref.isDaily ? "stale-daily" : "stale" });
}

/** The match that the button was made for, at whatever step. */
export function sameMatch(table: Table | undefined, ref: TableRef): Verdict<MatchTable> {
  if (!table && !ref.isDaily) return refuse({ reason: "no-match" });
  return table?.kind === "match" && table.id === ref.id ? accept(table) : stale(ref);
}

export function sameLiveMatch(table: Table | undefined, ref: TableRef): Verdict<MatchTable> {
  const same = sameMatch(table, ref);
  return same.ok && !isLive(same.value) ? refuse({ reason: "match-over" }) : same;
}

/** The live match as the button showed it, for one of its players. */
export function currentMatch(request: Request, table: Table | undefined, ref: TableRef): Verdict<MatchTable> {
  const { boards, reporter } = request.services;
  const same = sameMatch(table, ref);
  // The board may be behind because an edit was lost. A press on it is the moment to mend that.
  if (same.ok && same.value.step !== ref.step) reporter.background(boards.catchUp(same.value));
  const live = sameLiveMatch(table, ref);
  if (!live.ok) return live;
  const side = sideOfPlayer(live.value, request.memberId);
  if (!side.ok) return side;
  return live.value.step === ref.step ? live : stale(ref);
}

export interface Press {
  readonly table: MatchTable;
  readonly memberId: string;
  readonly argument: string;
  readonly now: number;
}

/** A button that acts on the match and redraws its board in place. */
export function boardButton(decide: (press: Press) => Verdict<MatchTable>): ButtonHandler {
  return (request, fields) => {
    const ref = readTableRef(fields);
    // A button can also sit under a private refusal, which must not become everyone's board.
    const manner = isOnPrivateMessage(request.interaction) && !ref.isDaily ? "post" : "update";
    return perform(request, placeOf(request, ref), manner, (table, now) => {
      const current = currentMatch(request, table, ref);
      return current.ok
        ? decide({ table: current.value, memberId: request.memberId, argument: ref.argument, now })
        : current;
    });
  };
}

/** A button that needs the match as it stands, and answers in its own way. */
export function matchButton(
  handle: (request: Request, table: MatchTable, ref: TableRef) => Handled,
): ButtonHandler {
  return async (request, fields) => {
    const ref = readTableRef(fields);
    const current = currentMatch(request, await request.services.tables.read(placeOf(request, ref).key), ref);
    return current.ok ? handle(request, current.value, ref) : current;
  };
}

/** A button under a finished match, which works however long ago that was. */
export function recordButton(
  handle: (request: Request, table: MatchTable, ref: TableRef) => Handled,
): ButtonHandler {
  return async (request, fields) => {
    const ref = readTableRef(fields);
    const table = await request.services.store.records.match(ref.id);
    return table ? handle(request, table, ref) : { reason: "unknown-match" };
  };
}
