import type { SelectQueryBuilder } from "kysely";
import type { Shards } from "../base/shards.js";
import type { Document, Documents } from "../hall/documents.js";
import type { HostEvent } from "../hall/events.js";
import { WriteConflict } from "../hall/journal.js";
import type { StoredOutbox } from "./outbox.js";
import type { DocumentRow, Queries, Schema } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { isInShards, shardKey } from "./shard-key.js";

function documentIn(row: DocumentRow): Document {
  return {
    kind: row.kind,
    key: row.key,
    guildId: row.guild_id ?? undefined,
    revision: row.revision,
    data: JSON.parse(row.data),
    members: row.members === null ? undefined : JSON.parse(row.members),
    expiresAt: row.expires_at ?? undefined,
  };
}

async function compareAndSet(db: Queries, row: DocumentRow, now: number): Promise<void> {
  const { kind, key, ...contents } = row;
  // An expired document reads as absent, so a first write may take its place.
  const query =
    row.revision === 1
      ? db
          .insertInto("documents")
          .values(row)
          .onConflict((conflict) =>
            conflict.columns(["kind", "key"]).doUpdateSet(contents).where("documents.expires_at", "<=", now),
          )
      : db
          .updateTable("documents")
          .set(contents)
          .where((stored) => stored.and({ kind, key, revision: row.revision - 1 }));
  const { numAffectedRows } = await db.executeQuery(query.compile());
  if (!numAffectedRows) throw new WriteConflict(`The ${kind} is no longer at revision ${row.revision - 1}.`);
}

export class StoredDocuments implements Documents {
  constructor(
    private readonly db: Queries,
    private readonly outbox: StoredOutbox,
  ) {}

  async read(kind: string, key: string, now: number): Promise<Document | undefined> {
    const row = await this.#current(kind, now).where("key", "=", key).executeTakeFirst();
    return row && documentIn(row);
  }

  async write(document: Document, now: number, events: readonly HostEvent[] = []): Promise<Document> {
    const { kind, key, guildId, members, expiresAt } = document;
    const row: DocumentRow = {
      kind,
      key,
      guild_id: guildId ?? null,
      shard_key: shardKey(guildId),
      revision: document.revision + 1,
      data: JSON.stringify(document.data ?? null),
      members: members ? JSON.stringify(members) : null,
      expires_at: expiresAt === undefined ? null : Math.round(expiresAt),
    };
    await this.db.transaction().execute(async (transaction) => {
      await compareAndSet(transaction, row, Math.round(now));
      await this.outbox.add(transaction, events);
      await sendAhead(
        transaction,
        transaction.deleteFrom("document_members").where((named) => named.and({ kind, key })),
      );
      const named = [...new Set(members)].map((memberId) => ({ member_id: memberId, kind, key }));
      if (named.length > 0)
        await sendAhead(transaction, transaction.insertInto("document_members").values(named));
    });
    return { ...document, revision: row.revision };
  }

  async remove(kind: string, key: string, events: readonly HostEvent[] = []): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      const removal = transaction.deleteFrom("documents").where((row) => row.and({ kind, key }));
      if ((await removal.executeTakeFirst()).numDeletedRows) await this.outbox.add(transaction, events);
    });
  }

  async inShards(kind: string, shards: Shards, now: number): Promise<Document[]> {
    return (await this.#current(kind, now).where(isInShards(shards)).execute()).map(documentIn);
  }

  async naming(kind: string, memberId: string, now: number): Promise<Document[]> {
    const keys = this.db
      .selectFrom("document_members")
      .select("key")
      .where((row) => row.and({ member_id: memberId, kind }));
    return (await this.#current(kind, now).where("key", "in", keys).execute()).map(documentIn);
  }

  #current(kind: string, now: number): SelectQueryBuilder<Schema, "documents", DocumentRow> {
    return this.db
      .selectFrom("documents")
      .selectAll()
      .where("kind", "=", kind)
      .where((row) => row("expires_at", "is", null).or("expires_at", ">", Math.round(now)))
      .orderBy("key");
  }
}
