import { CompiledQuery } from "kysely";
import type { Logger } from "pino";
import { KeyedQueue } from "../base/keyed-queue.js";
import type { Shards } from "../base/shards.js";
import { membersOf } from "../engine/match.js";
import { cancelEvent, type Tagged } from "../hall/events.js";
import { type EventsOf, type Journal, type Slot, StorageFailure, WriteConflict } from "../hall/journal.js";
import type { Games } from "../kit/view.js";
import type { Transition } from "../tables/action.js";
import { isLive, isPrivate, type Place, type Table } from "../tables/table.js";
import { causeOf } from "./failures.js";
import { recordFinish } from "./finish.js";
import type { StoredOutbox } from "./outbox.js";
import { Run } from "./runs.js";
import type { Database, PlaceRow, Queries } from "./schema.js";
import { shardKey } from "./shard-key.js";
import { fromSnapshot, MissingGame, tagIn, toSnapshot } from "./snapshot.js";

const RESTORED_AT_ONCE = 1000;

type Contents = Omit<PlaceRow, "key" | "revision" | "shard_key">;
const EMPTY: Contents = {
  run_id: null,
  table_id: null,
  snapshot: null,
  waiting_since: null,
};

type Found = Pick<PlaceRow, "key" | "revision" | "table_id" | "snapshot" | "waiting_since"> & {
  readonly clock_shift?: number | null;
  /** The snapshot of the finished match that the place points at. */
  readonly finished?: string | null;
};

function tableIn(row: Found, snapshot: string, games: Games): Table {
  const table = fromSnapshot(snapshot, games);
  if (table.key !== row.key) throw new RangeError("The table belongs to another place.");
  if (isLive(table) !== (row.snapshot !== null)) throw new RangeError("The moves do not fit the result.");
  return {
    ...table,
    clock: { ...table.clock, since: (row.waiting_since ?? table.clock.since) + (row.clock_shift ?? 0) },
  };
}

function taggedIn({ table_id: id }: Found, snapshot: string): Tagged {
  return { id: id ?? "", ...tagIn(snapshot) };
}

/** Spelt out, since moves run them, and the query builder is a large part of a write. */
const UPDATE_PLACE = `update places
  set revision = $1, shard_key = $2, run_id = $3, table_id = $4, snapshot = $5, waiting_since = $6
  where key = $7 and revision = $8`;

function updateOf(row: PlaceRow): CompiledQuery {
  const { revision, shard_key, run_id, table_id, snapshot, waiting_since, key } = row;
  const values = [revision, shard_key, run_id, table_id, snapshot, waiting_since];
  return CompiledQuery.raw(UPDATE_PLACE, [...values, key, revision - 1]);
}

async function compareAndSet(db: Queries, place: Place, revision: number, contents: Contents): Promise<void> {
  const row = { ...contents, key: place.key, revision: revision + 1, shard_key: shardKey(place.guildId) };
  const query =
    revision === 0
      ? db
          .insertInto("places")
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .compile()
      : updateOf(row);
  const { numAffectedRows } = await db.executeQuery(query);
  if (!numAffectedRows) throw new WriteConflict(`The place is no longer at revision ${revision}.`);
}

export class StoredJournal implements Journal {
  #run: Run;
  /** Built once, since every typed move looks for a private match. */
  readonly #readPlace: CompiledQuery<Found>;
  readonly #endings = new KeyedQueue();

  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly logger: Logger,
    private readonly afterBeat: (now: number) => void,
    private readonly outbox: StoredOutbox,
  ) {
    this.#run = new Run(database);
    this.#readPlace = database.prompt
      .selectFrom("places")
      .leftJoin("runs", "runs.id", "places.run_id")
      .leftJoin("matches", (join) =>
        join.onRef("matches.id", "=", "places.table_id").on("places.snapshot", "is", null),
      )
      .select(["key", "revision", "table_id", "places.snapshot", "waiting_since", "clock_shift"])
      .select("matches.snapshot as finished")
      .where("key", "=", "")
      .compile();
  }

  async restore(shards: Shards, now: number): Promise<Slot[]> {
    const db = this.database.patient;
    this.#run = new Run(this.database);
    await this.#run.takeOver(shards, now);
    const slots: Slot[] = [];
    const waiting: string[] = [];
    for (let after: string | undefined = ""; after !== undefined; ) {
      const rows: Found[] = await db
        .selectFrom("places")
        .select(["key", "revision", "table_id", "snapshot", "waiting_since"])
        .where("run_id", "=", this.#run.id)
        .where("key", ">", after)
        .orderBy("key")
        .limit(RESTORED_AT_ONCE)
        .execute();
      for (const row of rows) {
        const slot = await this.#slotIn(db, row);
        if (slot.table && isLive(slot.table)) slots.push(slot);
        else if (slot.missingGame !== undefined) waiting.push(row.key);
      }
      after = rows[RESTORED_AT_ONCE - 1]?.key;
    }
    if (waiting.length > 0) await new Run(this.database).park(waiting, now);
    return slots;
  }

  async read(key: string): Promise<Slot> {
    const db = this.database.prompt;
    const [row] = (await db.executeQuery<Found>({ ...this.#readPlace, parameters: [key] })).rows;
    return row ? this.#slotIn(db, row) : { revision: 0 };
  }

  async write(
    place: Place,
    revision: number,
    next: Transition,
    now: number,
    eventsOf: EventsOf = () => [],
  ): Promise<Slot & Pick<Transition, "ended">> {
    const db = this.database.prompt;
    const { table } = next;
    const contents = table ? this.#contentsFor(table) : EMPTY;
    if (contents.run_id !== null) {
      // Whatever became of this write, the move itself has not been sent.
      await this.#run
        .begin(now)
        .catch((cause) => Promise.reject(new StorageFailure(causeOf(cause), { cause })));
    }
    const finished = table?.kind === "match" && !isLive(table) ? table : undefined;
    const ended = next.ended?.id === finished?.id ? finished : next.ended;
    if (!ended && !finished && !(this.outbox.hasHost && eventsOf(next).length > 0)) {
      await compareAndSet(db, place, revision, contents);
      return { revision: revision + 1, table };
    }
    return this.#inTurn(ended ? membersOf(ended.match).sort() : [], async (transaction) => {
      await compareAndSet(transaction, place, revision, contents);
      const recorded = ended && (await recordFinish(transaction, ended, Math.round(now)));
      const shown =
        finished === ended
          ? recorded
          : finished && (await recordFinish(transaction, finished, Math.round(now)));
      const stored = { table: shown ?? table, ended: next.ended && recorded };
      await this.outbox.add(transaction, eventsOf(stored));
      return { revision: revision + 1, ...stored };
    });
  }

  async beat(now: number): Promise<void> {
    await this.#run.beat(now);
    this.afterBeat(now);
  }

  shiftClocks(milliseconds: number): Promise<void> {
    return this.#run.shiftClocks(milliseconds);
  }

  /** One member's endings wait for each other here: a wait for their rows in the database would time out. */
  #inTurn<Value>(
    [memberId, ...others]: readonly string[],
    work: (transaction: Queries) => Promise<Value>,
  ): Promise<Value> {
    if (memberId === undefined) return this.database.prompt.transaction().execute(work);
    return this.#endings.run(memberId, () => this.#inTurn(others, work));
  }

  #contentsFor(table: Table): Contents {
    const owner = isLive(table) && !isPrivate(table) ? this.#run : undefined;
    return {
      run_id: owner?.id ?? null,
      table_id: table.id,
      snapshot: isLive(table) ? toSnapshot(table) : null,
      waiting_since: Math.round(table.clock.since) - (owner?.clockShift ?? 0),
    };
  }

  async #slotIn(db: Queries, row: Found): Promise<Slot> {
    const { key, revision } = row;
    const snapshot = row.snapshot ?? row.finished;
    if (snapshot === null || snapshot === undefined) return { revision };
    let cause: string;
    try {
      return { revision, table: tableIn(row, snapshot, this.games) };
    } catch (error) {
      if (error instanceof MissingGame)
        return row.snapshot === null
          ? { revision }
          : { revision, missingGame: error.game, unloaded: taggedIn(row, snapshot) };
      cause = (error as Error).message;
    }
    try {
      await db.transaction().execute(async (transaction) => {
        await compareAndSet(transaction, { key }, revision, EMPTY);
        await transaction.insertInto("set_aside").values({ key, revision, snapshot }).execute();
        if (row.snapshot !== null)
          await this.outbox.add(transaction, [cancelEvent(taggedIn(row, snapshot), "cleared")]);
      });
    } catch (error) {
      if (error instanceof WriteConflict) return this.read(key);
      throw error;
    }
    this.logger.error({ key, revision, cause }, "Moved an unreadable table to set_aside and freed its place");
    return { revision: revision + 1 };
  }
}
