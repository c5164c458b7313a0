import { type Expression, type SqlBool, sql } from "kysely";
import type { Shards } from "../base/shards.js";

/** Discord sends a server's events to shard `(id >> 22) % count`, and all others to shard 0. */
export function shardKey(guildId: string | undefined): number {
  return guildId !== undefined && /^\d+$/.test(guildId) ? Number(BigInt(guildId) >> 22n) : 0;
}

/** For a table with a `shard_key` column. */
export function isInShards({ count, ids }: Shards): Expression<SqlBool> {
  return ids.length === 0 ? sql`1 = 0` : sql`shard_key % ${count} in (${sql.join(ids)})`;
}
