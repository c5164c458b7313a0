import { LRUCache } from "lru-cache";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { DAY } from "../../src/base/time.js";
import { accept, type Fault, type Result, refuse } from "../../src/engine/result.js";
import type { Document } from "../../src/hall/documents.js";
import { tryWrite } from "./documents.js";
import { eventsOf } from "./host.js";
import type { Parts } from "./parts.js";
import { membersNamedIn, type Tournament } from "./rules/tournament.js";

const TOURNAMENT = "tournament";

/** Counted from the last change or the time of its start, so that a forgotten sign-up frees its channel. */
const SIGN_UP_KEPT = 30 * DAY;
const OTHERS_KEPT = 365 * DAY;
const RECALLED = 64;

/** A channel's tournament, or with `id` that very one. */
export interface Whereabouts {
  readonly channelId: string;
  readonly id?: string | undefined;
}

type Change = (held: Tournament | undefined) => Result<Tournament>;

interface Batch {
  readonly changes: Change[];
  readonly results: Promise<Result<Tournament>[]>;
}

const contentsOf = ({ data }: Document): Tournament => data as Tournament;

function matching(document: Document | undefined, id: string | undefined): Tournament | undefined {
  const tournament = document && contentsOf(document);
  return id === undefined || tournament?.id === id ? tournament : undefined;
}

/** The stored tournaments, one a channel. */
export class Register {
  private readonly writes = new KeyedQueue();
  private readonly waiting = new Map<string, Batch>();
  private readonly written = new LRUCache<string, Document>({ max: RECALLED });

  constructor(private readonly parts: Pick<Parts, "clock" | "documents" | "shards">) {}

  async read({ channelId, id }: Whereabouts): Promise<Tournament | undefined> {
    const document = await this.parts.documents.read(TOURNAMENT, channelId, this.parts.clock());
    const known = this.written.get(channelId);
    if (known && (!document || document.revision > known.revision)) this.written.delete(channelId);
    return matching(document, id);
  }

  /**
   * As this process last wrote it, since a large one is too dear to read for every step of every game.
   * It misses only an erasure on another shard, until the next `read` or write.
   */
  async recall(where: Whereabouts): Promise<Tournament | undefined> {
    return matching(this.written.get(where.channelId), where.id) ?? this.read(where);
  }

  async ofThisProcess(): Promise<Tournament[]> {
    const { documents, shards, clock } = this.parts;
    return (await documents.inShards(TOURNAMENT, shards, clock())).map(contentsOf);
  }

  async naming(memberId: string): Promise<Tournament[]> {
    return (await this.parts.documents.naming(TOURNAMENT, memberId, this.parts.clock())).map(contentsOf);
  }

  /**
   * Stores what `decide` makes of the channel's tournament. It is asked again if another process writes first.
   * Changes that wait together share one write, or a round's results would queue behind a distant database.
   */
  async replace<Why extends Fault>(
    channelId: string,
    decide: (held: Tournament | undefined) => Result<Tournament, Why>,
  ): Promise<Result<Tournament, Why>> {
    const batch = this.waiting.get(channelId) ?? this.newBatch(channelId);
    const index = batch.changes.push(decide) - 1;
    return (await batch.results)[index] as Result<Tournament, Why>;
  }

  step<Why extends Fault>(
    { channelId, id }: Whereabouts,
    decide: (held: Tournament) => Result<Tournament, Why>,
  ): Promise<Result<Tournament, Why | { readonly reason: "tournament-none" }>> {
    return this.replace<Why | { readonly reason: "tournament-none" }>(channelId, (held) =>
      held && (id === undefined || held.id === id) ? decide(held) : refuse({ reason: "tournament-none" }),
    );
  }

  /** Nothing if the tournament is no longer there. */
  async update(
    where: Whereabouts,
    change: (held: Tournament) => Tournament,
  ): Promise<Tournament | undefined> {
    const updated = await this.step(where, (held) => accept(change(held)));
    return updated.ok ? updated.value : undefined;
  }

  private newBatch(channelId: string): Batch {
    const changes: Change[] = [];
    const results = this.writes.run(channelId, () => {
      this.waiting.delete(channelId);
      return this.apply(channelId, changes);
    });
    this.waiting.set(channelId, { changes, results });
    return { changes, results };
  }

  private async apply(channelId: string, changes: readonly Change[]): Promise<Result<Tournament>[]> {
    for (let known = this.written.get(channelId); ; known = undefined) {
      const held = known ?? (await this.parts.documents.read(TOURNAMENT, channelId, this.parts.clock()));
      let now = held && contentsOf(held);
      const results = changes.map((decide) => {
        const result = decide(now);
        if (result.ok) now = result.value;
        return result;
      });
      // Only a write proves that what was known is still so.
      if (!now || now === held?.data) {
        if (known) continue;
        return results;
      }
      this.written.delete(channelId);
      const stored = await tryWrite(
        this.parts,
        this.documentOf(now, held?.revision ?? 0),
        eventsOf(held && contentsOf(held), now),
      );
      if (!stored) continue;
      this.written.set(channelId, stored);
      return results;
    }
  }

  private documentOf(data: Tournament, revision: number): Document {
    const { channelId: key, guildId, stage, startsAt = 0 } = data;
    const now = this.parts.clock();
    const expiresAt = stage === "sign-up" ? Math.max(now, startsAt) + SIGN_UP_KEPT : now + OTHERS_KEPT;
    return { kind: TOURNAMENT, key, guildId, revision, data, members: membersNamedIn(data), expiresAt };
  }
}
