import type { Shards } from "../base/shards.js";
import type { Transition } from "../tables/action.js";
import type { Place, Table } from "../tables/table.js";
import type { HostEvent, Tagged } from "./events.js";

/** What a place holds. `revision` counts the writes to it, and is 0 before the first. */
export interface Slot {
  readonly revision: number;
  readonly table?: Table | undefined;
  /** In place of a live `table` whose game is not loaded: that game's id. The table is kept for its return. */
  readonly missingGame?: string | undefined;
  /** That table's id and tag. */
  readonly unloaded?: Tagged | undefined;
}

/** Whatever the store could not do. Unless it is a `WriteInDoubt`, nothing was written. */
export class StorageFailure extends Error {}

/** Another process wrote there since it was read. Nothing was written. */
export class WriteConflict extends Error {}

/** The database went silent during a write, which may yet be stored. A later `read` of the place settles it. */
export class WriteInDoubt extends StorageFailure {}

/** The host's events for a write, given what was stored. */
export type EventsOf = (stored: Transition) => readonly HostEvent[];

export interface Journal {
  /**
   * Takes over the live tables of these shards (never private ones) and moves their clocks on by the time
   * that their last process was down. An unreadable table is set aside and logged.
   */
  restore(shards: Shards, now: number): Promise<Slot[]>;
  /** The live table of a place, or else its finished match unless that was cleared. */
  read(key: string): Promise<Slot>;
  /**
   * Replaces the slot at `revision`. `ended` is recorded (result, tallies, ratings) once, in the same
   * transaction, and comes back with its rating changes, as `table` does when it is the same match.
   */
  write(
    place: Place,
    revision: number,
    next: Transition,
    now: number,
    eventsOf?: EventsOf,
  ): Promise<Slot & Pick<Transition, "ended">>;
  /** Says that this process was up at `now`; downtime counts from its last beat. It fails whenever a move would. */
  beat(now: number): Promise<void>;
  /** Moves the clocks of this process's live tables on (or back), after time in which nobody could play. */
  shiftClocks(milliseconds: number): Promise<void>;
}
