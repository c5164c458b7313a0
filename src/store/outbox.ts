import type { Shards } from "../base/shards.js";
import type { HostEvent, Outbox, StoredEvent } from "../hall/events.js";
import type { Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { isInShards, shardKey } from "./shard-key.js";

export class StoredOutbox implements Outbox {
  /** Without a host there is nobody to tell, and nothing is kept. */
  constructor(
    private readonly db: Queries,
    readonly hasHost: boolean,
  ) {}

  /** `transaction` is that of the change which causes them. */
  async add(transaction: Queries, events: readonly HostEvent[]): Promise<void> {
    if (!this.hasHost || events.length === 0) return;
    const rows = events.map(({ name, guildId, data }) => ({
      shard_key: shardKey(guildId),
      name,
      data: JSON.stringify(data),
      created_at: Date.now(),
    }));
    await sendAhead(transaction, transaction.insertInto("events").values(rows));
  }

  async after(seq: number, names: readonly string[], shards: Shards, limit: number): Promise<StoredEvent[]> {
    const rows = await this.db
      .selectFrom("events")
      .select(["seq", "name", "data"])
      .where("seq", ">", seq)
      .where("name", "in", names)
      .where(isInShards(shards))
      .orderBy("seq")
      .limit(limit)
      .execute();
    return rows.map((row) => ({ ...row, name: row.name as HostEvent["name"], data: JSON.parse(row.data) }));
  }

  async dropOthers(names: readonly string[], shards: Shards, time: number): Promise<void> {
    const old = this.db.deleteFrom("events").where("created_at", "<", time).where(isInShards(shards));
    await (names.length > 0 ? old.where("name", "not in", names) : old).execute();
  }

  async remove(seq: number): Promise<void> {
    await this.db.deleteFrom("events").where("seq", "=", seq).execute();
  }
}
