import { KeyedQueue } from "../base/keyed-queue.js";
import type { Clock } from "../base/time.js";
import { accept, type Result, refuse } from "../engine/result.js";
import { type Journal, type Shards, type Slot, WriteConflict } from "../store/store.js";
import type { Refusal, Verdict } from "./refusal.js";
import { isDailyKey, isLive, type Place, type Table } from "./table.js";

export const MAX_LIVE_TABLES = 100_000;

export interface Change<After extends Table | undefined = Table | undefined> {
  readonly before: Table | undefined;
  readonly after: After;
}

export type Decide<Next extends Table | undefined> = (
  table: Table | undefined,
  now: number,
) => Verdict<Next> | Promise<Verdict<Next>>;

export interface TablesOptions {
  readonly journal: Journal;
  readonly clock: Clock;
  readonly maxLive: number;
  readonly onChange: (change: Change) => void;
  readonly onStoreFailure: (error: unknown) => void;
}

/**
 * The live tables, keyed by channel. Every change is in the journal before it is in the Map.
 * Finished matches are read from the store, and so are daily puzzles, which follow a member across shards.
 */
export class Tables {
  private readonly live = new Map<string, Slot>();
  private readonly actions = new KeyedQueue();
  /** New tables on their way into the journal; they count towards the cap. */
  private opening = 0;

  constructor(private readonly options: TablesOptions) {}

  get size(): number {
    return this.live.size;
  }

  async restore(shards: Shards): Promise<void> {
    for (const slot of await this.options.journal.restore(shards, this.options.clock())) {
      if (slot.table) this.keep(slot.table.key, slot);
    }
  }

  filter(test: (table: Table) => boolean): Table[] {
    const found: Table[] = [];
    for (const { table } of this.live.values()) if (table && test(table)) found.push(table);
    return found;
  }

  /** The place's live table, or else its finished match. */
  async read(key: string): Promise<Table | undefined> {
    return (await this.slotOf(key)).table;
  }

  /** Runs one action, alone in its place. Returning the same table changes and writes nothing. */
  act<Next extends Table | undefined>(
    place: Place,
    decide: Decide<Next>,
  ): Promise<Result<Change<Next>, Refusal>> {
    return this.actions.run(place.key, async () => {
      const slot = await this.slotOf(place.key).catch(this.options.onStoreFailure);
      if (!slot) return refuse({ reason: "not-saved" });
      const verdict = await decide(slot.table, this.options.clock());
      if (!verdict.ok) return verdict;
      if (verdict.value === slot.table) return accept({ before: slot.table, after: verdict.value });
      return this.commit(place, slot, verdict.value);
    });
  }

  noteMessage(key: string, tableId: string, messageId: string): Promise<void> {
    return this.actions.run(key, async () => {
      const slot = this.live.get(key);
      if (slot?.table?.id === tableId) this.keep(key, { ...slot, table: { ...slot.table, messageId } });
      await this.options.journal.noteMessage(key, tableId, messageId).catch(this.options.onStoreFailure);
    });
  }

  /** Takes time in which nobody could play off every clock. */
  async shiftClocks(milliseconds: number): Promise<void> {
    const now = this.options.clock();
    for (const [key, { revision, table }] of this.live) {
      if (!table) continue;
      const waitingSince = Math.min(now, table.waitingSince + milliseconds);
      this.live.set(key, { revision, table: { ...table, waitingSince } });
    }
    await this.options.journal.shiftClocks(milliseconds).catch(this.options.onStoreFailure);
  }

  private async slotOf(key: string): Promise<Slot> {
    return this.live.get(key) ?? this.options.journal.read(key);
  }

  private keep(key: string, slot: Slot): void {
    if (belongsInMap(slot.table)) this.live.set(key, slot);
    else this.live.delete(key);
  }

  private async commit<Next extends Table | undefined>(
    place: Place,
    slot: Slot,
    next: Next,
  ): Promise<Result<Change<Next>, Refusal>> {
    const { journal, clock, maxLive, onChange, onStoreFailure } = this.options;
    const added = belongsInMap(next) && !belongsInMap(slot.table) ? 1 : 0;
    if (added && this.live.size + this.opening >= maxLive) {
      return refuse({ reason: "too-many-matches", limit: maxLive });
    }
    this.opening += added;
    try {
      const written = await journal.write(next ?? place, slot.revision, next, clock());
      this.keep(place.key, written);
      const change = { before: slot.table, after: written.table as Next };
      onChange(change);
      return accept(change);
    } catch (error) {
      if (!(error instanceof WriteConflict)) {
        onStoreFailure(error);
        return refuse({ reason: "not-saved" });
      }
      // The action is not tried again: the other writer may have been handed the very same one.
      await journal.read(place.key).then((truth) => this.keep(place.key, truth), onStoreFailure);
      return refuse({ reason: "changed-elsewhere" });
    } finally {
      this.opening -= added;
    }
  }
}

function belongsInMap(table: Table | undefined): boolean {
  return table !== undefined && isLive(table) && !isDailyKey(table.key);
}
