import type { Shards } from "../base/shards.js";
import type { HostEvent } from "./events.js";

/** A feature's own data, such as a tournament. */
export interface Document {
  /** Names the feature and the sort of thing: `tournament`. */
  readonly kind: string;
  readonly key: string;
  /** Decides the shard; a document without one belongs to shard 0. */
  readonly guildId?: string | undefined;
  /** Counts the writes, and is 0 before the first. */
  readonly revision: number;
  /** Plain JSON. */
  readonly data: unknown;
  /** The members whom it names, so that it can be found by them. */
  readonly members?: readonly string[] | undefined;
  /** It is deleted some time after this, and no longer read. */
  readonly expiresAt?: number | undefined;
}

/** `events` are for the host bot, and are stored if and only if the change is. */
export interface Documents {
  read(kind: string, key: string, now: number): Promise<Document | undefined>;
  /** Replaces the one at `document.revision`, and returns it at its new revision. Throws `WriteConflict`. */
  write(document: Document, now: number, events?: readonly HostEvent[]): Promise<Document>;
  remove(kind: string, key: string, events?: readonly HostEvent[]): Promise<void>;
  inShards(kind: string, shards: Shards, now: number): Promise<Document[]>;
  naming(kind: string, memberId: string, now: number): Promise<Document[]>;
}
