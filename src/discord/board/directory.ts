import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { atMost } from "../../base/at-most.js";
import { KeyedQueue } from "../../base/keyed-queue.js";
import { MAX_LIVE_TABLES } from "../../hall/hall.js";
import { belongsInMap } from "../../hall/places.js";
import type { Table } from "../../tables/table.js";
import type { Reporter } from "../reporter.js";
import { type Board, newBoard } from "./board.js";
import type { BoardMessage, BoardMessages } from "./records.js";

const RECENT_KEPT = 1000;
const READ_AT_ONCE = 500;

function recordOf({ table, isClosed, address }: Board): BoardMessage | undefined {
  const { messageId, parentId, mayEdit: hasAccess, privateIn } = address;
  const isKept = !isClosed && messageId !== undefined && privateIn === undefined;
  return isKept ? { tableId: table.id, messageId, parentId, hasAccess } : undefined;
}

/** The boards of this process. Which public message shows each is stored too, for the next process. */
export class Directory {
  private readonly live = new LRUCache<string, Board>(atMost(MAX_LIVE_TABLES));
  /** Those of finished, closed and private tables, which the hall does not hold in memory either. */
  private readonly recent = new LRUCache<string, Board>({ max: RECENT_KEPT });
  private readonly writes = new KeyedQueue();
  /** By table id, the writes that the store has failed to take. */
  private readonly unsaved = new Map<string, BoardMessage | undefined>();

  constructor(
    private readonly records: BoardMessages,
    private readonly reporter: Reporter,
  ) {}

  /** Reads the messages of those of these tables that this process has not met, or has forgotten. */
  async restore(wanted: readonly Table[]): Promise<void> {
    const tables = wanted.filter((table) => !this.find(table));
    for (let start = 0; start < tables.length; start += READ_AT_ONCE) {
      const batch = new Map(tables.slice(start, start + READ_AT_ONCE).map((table) => [table.id, table]));
      for (const { tableId, messageId, parentId, hasAccess } of await this.records.read([...batch.keys()])) {
        const table = batch.get(tableId);
        if (!table || this.find(table)) continue;
        const address = { channelId: table.key, messageId, parentId, mayEdit: hasAccess, mayPost: hasAccess };
        this.put({ table, address, shownAt: 0, pinged: [] });
      }
    }
  }

  readonly boardOf = (table: Table): Board => this.find(table) ?? newBoard(table);

  keep(board: Board): void {
    const { table } = board;
    const old = this.find(table);
    this.put(board);
    if (old?.address === board.address && old.isClosed === board.isClosed) return;
    const record = recordOf(board);
    if (!isDeepStrictEqual(record, old && recordOf(old))) this.save(table.id, record);
  }

  update(table: Table, change: (board: Board) => Board): void {
    this.keep(change(this.boardOf(table)));
  }

  /** Also for a match that ended long ago. */
  async messageIdOf(table: Table): Promise<string | undefined> {
    const board = this.find(table);
    const record = board ? recordOf(board) : (await this.records.read([table.id]))[0];
    return record?.messageId;
  }

  saveAgain(): void {
    for (const [tableId, record] of [...this.unsaved]) this.save(tableId, record);
  }

  private put(board: Board): void {
    const { id } = board.table;
    const isLasting = belongsInMap(board.table) && !board.isClosed;
    if (!isLasting) this.live.delete(id);
    (isLasting ? this.live : this.recent).set(id, board);
  }

  private find({ id }: Table): Board | undefined {
    return this.live.get(id) ?? this.recent.get(id);
  }

  private save(tableId: string, record: BoardMessage | undefined): void {
    this.unsaved.delete(tableId);
    const write = async (): Promise<void> => {
      try {
        await (record ? this.records.write(record) : this.records.remove(tableId));
        this.unsaved.delete(tableId);
      } catch (error) {
        this.unsaved.set(tableId, record);
        throw error;
      }
    };
    this.reporter.background(this.writes.run(tableId, write));
  }
}
