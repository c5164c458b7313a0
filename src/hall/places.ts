import type { Shards } from "../base/shards.js";
import type { Clock } from "../base/time.js";
import type { Transition } from "../tables/action.js";
import { alarmsOf, shifted } from "../tables/clocks.js";
import { isLive, isPrivate, type Place, type Table } from "../tables/table.js";
import { Agenda } from "./agenda.js";
import type { EventsOf, Journal, Slot } from "./journal.js";

/** Knows when nobody could play. */
export interface Downtime {
  /** The milliseconds to take off every clock now. They are negative after the calendar clock was set back. */
  take(): number;
  /** Learns from a write whether storage is up. */
  watch<Value>(write: Promise<Value>): Promise<Value>;
}

export function belongsInMap(table: Table | undefined): table is Table {
  return table !== undefined && isLive(table) && !isPrivate(table);
}

/** A private table follows its member, so it is in whichever server they act from. */
export function seenFrom(place: Place, slot: Slot): Slot {
  const { table } = slot;
  return table && isPrivate(place) ? { ...slot, table: { ...table, guildId: place.guildId } } : slot;
}

/**
 * The live tables, keyed by channel, with their clocks kept clear of outages. Every change is in the journal before
 * it is in the Map. Finished matches are read from the store, and so are private tables, which follow a member across shards.
 */
export class Places {
  readonly agenda = new Agenda();
  private readonly live = new Map<string, Slot>();
  /** All the time that has come off the clocks. */
  private shiftedBy = 0;

  constructor(
    private readonly journal: Journal,
    private readonly clock: Clock,
    private readonly downtime: Downtime,
  ) {}

  get size(): number {
    return this.live.size;
  }

  *tables(): Generator<Table> {
    for (const { table } of this.live.values()) if (table) yield table;
  }

  liveAt(key: string): Table | undefined {
    return this.live.get(key)?.table;
  }

  /** The time, once whatever was lost up to it has come off the clocks. */
  now(): number {
    const lost = this.downtime.take();
    const now = this.clock();
    if (lost === 0) return now;
    this.shiftedBy += lost;
    for (const [key, slot] of this.live)
      this.keep(key, { ...slot, table: slot.table && shifted(slot.table, lost, now) });
    // If this is not stored, the next beat carries it.
    this.journal.shiftClocks(lost).catch(() => {});
    return now;
  }

  async restore(shards: Shards): Promise<void> {
    const slots = await this.journal.restore(shards, this.now());
    for (const slot of slots) if (slot.table) this.keep(slot.table.key, slot);
  }

  async read(key: string): Promise<Slot> {
    return this.live.get(key) ?? this.journal.read(key);
  }

  /** Takes the journal's word for what the place holds. */
  async reload(key: string): Promise<Slot> {
    return this.keep(key, await this.journal.read(key));
  }

  async write(
    place: Place,
    revision: number,
    next: Transition,
    now: number,
    eventsOf: EventsOf,
  ): Promise<Slot & Pick<Transition, "ended">> {
    const shiftedBefore = this.shiftedBy;
    const written = await this.downtime.watch(this.journal.write(place, revision, next, now, eventsOf));
    // The journal has the clock as it was handed over, so an outage that began meanwhile is yet to come off it.
    const missed = this.shiftedBy - shiftedBefore;
    const table =
      missed !== 0 && written.table ? shifted(written.table, missed, this.clock()) : written.table;
    this.keep(place.key, { revision: written.revision, table });
    return { ...written, table };
  }

  private keep(key: string, slot: Slot): Slot {
    if (belongsInMap(slot.table)) {
      this.live.set(key, slot);
      for (const { at } of alarmsOf(slot.table).slice(0, 1)) this.agenda.note(key, at);
    } else this.live.delete(key);
    return slot;
  }
}
