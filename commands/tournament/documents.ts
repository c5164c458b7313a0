import type { Document } from "../../src/hall/documents.js";
import type { HostEvent } from "../../src/hall/events.js";
import { WriteConflict } from "../../src/hall/journal.js";
import type { Parts } from "./parts.js";

export type StoreNeeds = Pick<Parts, "clock" | "documents">;

/** Nothing if another write came first. */
export async function tryWrite(
  { clock, documents }: StoreNeeds,
  document: Document,
  events: readonly HostEvent[] = [],
): Promise<Document | undefined> {
  try {
    return await documents.write(document, clock(), events);
  } catch (error) {
    if (error instanceof WriteConflict) return undefined;
    throw error;
  }
}

/** Stores what `change` makes of a document, and asks it again if another write comes first. Nothing leaves it alone. */
export async function rewrite(
  needs: StoreNeeds,
  { kind, key }: Pick<Document, "kind" | "key">,
  change: (held: Document | undefined) => Omit<Document, "kind" | "key" | "revision"> | undefined,
): Promise<void> {
  for (;;) {
    const held = await needs.documents.read(kind, key, needs.clock());
    const changed = change(held);
    if (!changed || (await tryWrite(needs, { ...changed, kind, key, revision: held?.revision ?? 0 }))) return;
  }
}
