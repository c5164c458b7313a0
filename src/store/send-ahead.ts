import type { Compilable, CompiledQuery } from "kysely";
import type { Queries } from "./schema.js";

const sentAhead = new WeakSet<CompiledQuery>();

/**
 * Runs a write whose result is not needed. Over a network it shares the round trip of the transaction's
 * next statement, or of its commit, and that is what throws if the write fails.
 */
export async function sendAhead(transaction: Queries, write: Compilable): Promise<void> {
  const query = write.compile();
  sentAhead.add(query);
  await transaction.executeQuery(query);
}

export function isSentAhead(query: CompiledQuery): boolean {
  return sentAhead.has(query);
}
