import { CompiledQuery } from "kysely";
import type { BoardMessage, BoardMessages } from "../discord/board/records.js";
import type { Queries } from "./schema.js";

/** Spelt out, since every typed move runs it, and the query builder is a large part of a write. */
const WRITE = `insert into board_messages (table_id, message_id, parent_id, has_access) values ($1, $2, $3, $4)
  on conflict (table_id) do update
  set message_id = excluded.message_id, parent_id = excluded.parent_id, has_access = excluded.has_access`;

export class StoredBoardMessages implements BoardMessages {
  constructor(private readonly db: Queries) {}

  async read(tableIds: readonly string[]): Promise<BoardMessage[]> {
    const rows = await this.db
      .selectFrom("board_messages")
      .selectAll()
      .where("table_id", "in", tableIds)
      .execute();
    return rows.map((row) => ({
      tableId: row.table_id,
      messageId: row.message_id,
      parentId: row.parent_id ?? undefined,
      hasAccess: row.has_access === 1,
    }));
  }

  async write({ tableId, messageId, parentId, hasAccess }: BoardMessage): Promise<void> {
    await this.db.executeQuery(
      CompiledQuery.raw(WRITE, [tableId, messageId, parentId ?? null, Number(hasAccess)]),
    );
  }

  async remove(tableId: string): Promise<void> {
    await this.db.deleteFrom("board_messages").where("table_id", "=", tableId).execute();
  }
}
