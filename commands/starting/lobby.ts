import type { Shards } from "../../src/base/shards.js";
import type { Clock } from "../../src/base/time.js";
import type { Documents } from "../../src/hall/documents.js";
import type { CancelReason } from "../../src/hall/event-types.js";
import { cancelEvent, type Tagged } from "../../src/hall/events.js";
import type { Hall } from "../../src/hall/hall.js";
import type { Records } from "../../src/hall/records.js";
import type { Games } from "../../src/kit/view.js";
import { SYSTEM } from "../../src/tables/action.js";
import { deadlineOf } from "../../src/tables/clocks.js";
import type { Challenge, Setup, Table } from "../../src/tables/table.js";
import type { Origin } from "./origin.js";

const KIND = "challenge";

/** An open challenge. It holds no channel: the `key` of its `challenge` only says where it was made. */
export interface Waiting {
  readonly challenge: Challenge & { readonly guildId: string };
  readonly origin: Origin;
  /** Its card, once that is posted. */
  readonly messageId?: string | undefined;
}

type Stored = Omit<Waiting, "challenge"> & {
  readonly challenge: Omit<Waiting["challenge"], "setup"> & {
    readonly setup: Omit<Setup, "game"> & { readonly game: string };
  };
};

export interface LobbyNeeds {
  readonly clock: Clock;
  readonly documents: Documents;
  readonly games: Games;
  readonly hall: Hall;
  readonly records: Records;
  readonly shards: Shards;
}

/** The open challenges of this process's servers, oldest first. Each is stored before it is in the Map. */
export class Lobby {
  private readonly waiting = new Map<string, Waiting & { readonly revision: number }>();
  /** Those that have become a match, and whose documents the store has yet to delete. */
  private readonly seated = new Set<string>();
  /** By id, the tables that challenges became in a write that may or may not be stored. */
  private readonly doubted = new Map<string, Table>();
  private loading: Promise<void> | undefined;

  constructor(private readonly needs: LobbyNeeds) {}

  async all(): Promise<Waiting[]> {
    this.loading ??= this.load().catch((error) => {
      this.loading = undefined;
      throw error;
    });
    await this.loading;
    return [...this.waiting.values()];
  }

  /** Those that can still be accepted. */
  async in(guildId: string | undefined): Promise<Waiting[]> {
    const now = this.needs.clock();
    return (await this.all()).filter(
      ({ challenge }) => challenge.guildId === guildId && now < deadlineOf(challenge),
    );
  }

  async save(waiting: Waiting): Promise<void> {
    const { challenge } = waiting;
    const { id, guildId, setup } = challenge;
    const data: Stored = {
      ...waiting,
      challenge: { ...challenge, setup: { ...setup, game: setup.game.id } },
    };
    const { revision = 0 } = this.waiting.get(id) ?? {};
    const document = { kind: KIND, key: id, guildId, revision, data, members: [challenge.challenger] };
    const written = await this.needs.documents.write(document, this.needs.clock());
    this.waiting.set(id, { ...waiting, revision: written.revision });
  }

  async cancel(challenge: Tagged, reason: CancelReason): Promise<void> {
    await this.needs.documents.remove(KIND, challenge.id, [cancelEvent(challenge, reason)]);
    this.waiting.delete(challenge.id);
  }

  /** For a challenge whose table has been stored, under the challenge's own id. */
  seat({ id }: Challenge): Promise<void> {
    this.waiting.delete(id);
    this.seated.add(id);
    return this.tidy();
  }

  /** Until the store says what became of the write, the challenge is neither offered nor ended. */
  doubt(table: Table): void {
    this.waiting.delete(table.id);
    this.doubted.set(table.id, table);
  }

  async tidy(): Promise<void> {
    const { hall, records } = this.needs;
    for (const table of this.doubted.values()) {
      const resumed = await hall.act(table, { kind: "resume", by: SYSTEM });
      if (!resumed.ok && resumed.reason === "not-saved") continue;
      const isStored =
        (resumed.ok && resumed.value.after?.id === table.id) || (await records.match(table.id));
      if (isStored) this.seated.add(table.id);
      else await this.cancel(table, "cleared");
      this.doubted.delete(table.id);
    }
    for (const id of this.seated) {
      await this.needs.documents.remove(KIND, id);
      this.seated.delete(id);
    }
  }

  private async load(): Promise<void> {
    const { clock, documents, games, hall, records, shards } = this.needs;
    const stored = await documents.inShards(KIND, shards, clock());
    const live = new Set(stored.length > 0 ? Array.from(hall.tables(), ({ id }) => id) : []);
    const byAge = stored
      .map(({ revision, data }) => ({ ...(data as Stored), revision }))
      .sort((one, other) => one.challenge.clock.since - other.challenge.clock.since);
    for (const { challenge, ...rest } of byAge) {
      const game = games.get(challenge.setup.game);
      // The last process may have died between storing the match and deleting the challenge.
      if (live.has(challenge.id) || (await records.match(challenge.id))) this.seated.add(challenge.id);
      else if (!game) await this.cancel(challenge, "cleared");
      else
        this.waiting.set(challenge.id, {
          ...rest,
          challenge: { ...challenge, setup: { ...challenge.setup, game } },
        });
    }
  }
}
