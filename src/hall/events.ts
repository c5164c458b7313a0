import type { Shards } from "../base/shards.js";
import { botLevelIn, membersOf } from "../engine/match.js";
import type { Action, Transition } from "../tables/action.js";
import { occupiesPlace } from "../tables/clocks.js";
import { isLive, isPrivate, type MatchTable, type Place, stepOf, type Table } from "../tables/table.js";
import type { CancelReason, Events, MatchQuestion, MatchStart } from "./event-types.js";

/** An event for the host bot. It is stored with the change that causes it, and `guildId` decides its shard. */
export type HostEvent = {
  [Name in keyof Events]: {
    readonly name: Name;
    readonly guildId: string | undefined;
    readonly data: Events[Name];
  };
}[keyof Events];

export type StoredEvent = Pick<HostEvent, "name" | "data"> & { readonly seq: number };

/** The events that have yet to be delivered. */
export interface Outbox {
  /** The oldest with these names that come after `seq`. */
  after(seq: number, names: readonly string[], shards: Shards, limit: number): Promise<StoredEvent[]>;
  /** Deletes those with any other name that were made before `time`. */
  dropOthers(names: readonly string[], shards: Shards, time: number): Promise<void>;
  remove(seq: number): Promise<void>;
}

export type Tagged = Pick<Table, "id" | "guildId" | "tag">;

export function whereOf(place: Place): Pick<MatchQuestion, "guildId" | "channelId"> {
  return { guildId: place.guildId ?? null, channelId: isPrivate(place) ? null : place.key };
}

export function cancelEvent({ id, guildId, tag }: Tagged, reason: CancelReason): HostEvent {
  return { name: "matchCancel", guildId, data: { id, reason, tag: tag ?? null } };
}

export function voidEvent({ id, guildId, tag }: Tagged): HostEvent {
  return { name: "matchVoid", guildId, data: { id, tag: tag ?? null } };
}

function startOf(table: MatchTable): MatchStart {
  const { id, setup, match, terms, tag = null } = table;
  const players = [...new Set(membersOf(match))];
  return { id, game: setup.game.id, ...whereOf(table), players, rated: terms.rated, tag };
}

function endEvent(table: MatchTable, continues: boolean): HostEvent {
  const { setup, match, guildId } = table;
  const seat = match.seats.find((_, index) => setup.game.sides[index] === match.outcome?.winner);
  const data = {
    ...startOf(table),
    winner: seat?.kind === "member" ? seat.id : seat?.kind === "bot" ? "bot" : null,
    rated: (table.ratingChanges?.length ?? 0) > 0,
    reason: match.outcome?.reason ?? "",
    moves: match.moves,
    level: botLevelIn(match) ?? null,
    assisted: table.assisted || table.weakened === true,
    standard: table.standard,
    continues,
  };
  return { name: "matchEnd", guildId, data };
}

/** Why a live table that is no longer there will have no result. Nothing for one that goes on, as a match or elsewhere. */
function whyGone(
  before: Table,
  action: Action,
  after: Table | undefined,
  now: number,
): CancelReason | undefined {
  if (action.kind === "move-out") return undefined;
  if (
    action.kind === "alarm" ||
    action.kind === "time-up" ||
    action.kind === "pause-clock" ||
    !occupiesPlace(before, now)
  )
    return "expired";
  if (before.kind === "challenge" && after && action.kind !== "open") return undefined;
  return action.kind === "decline" ? "declined" : "cleared";
}

/** Each match that a write begins or ends, and each table that it takes away without a result. */
export function eventsOf(
  before: Table | undefined,
  action: Action,
  next: Transition,
  now: number,
): HostEvent[] {
  const { table: after, ended } = next;
  const events: HostEvent[] = [];
  const begin = (table: MatchTable): void => {
    const hasMovedHere = action.kind === "open" && stepOf(action.table) > 0;
    if (!hasMovedHere && (before?.kind !== "match" || table.id !== before.id))
      events.push({ name: "matchStart", guildId: table.guildId, data: startOf(table) });
  };
  if (before && isLive(before) && before.id !== after?.id && before.id !== ended?.id) {
    const reason = whyGone(before, action, after, now);
    if (reason) events.push(cancelEvent(before, reason));
  }
  const follows = after?.kind === "match" && after.id !== ended?.id;
  if (ended) {
    begin(ended);
    // A start that replaces an idle match ends that one, but is not its next game.
    events.push(endEvent(ended, follows && (action.kind !== "start" || ended.id !== before?.id)));
  }
  if (follows) begin(after);
  return events;
}
