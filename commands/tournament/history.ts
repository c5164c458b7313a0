import { DAY } from "../../src/base/time.js";
import type { Document } from "../../src/hall/documents.js";
import { rewrite, type StoreNeeds, tryWrite } from "./documents.js";
import { withoutMember } from "./rules/steps.js";
import { membersNamedIn, type Tournament } from "./rules/tournament.js";

const PAST = "past-tournament";
/** One for each server, since documents cannot be found by their server. */
const LIST = "past-tournaments";
const KEPT = 365 * DAY;

interface Listed {
  readonly id: string;
  readonly expiresAt: number;
}

function listedIn(list: Document | undefined, now: number): Listed[] {
  return ((list?.data ?? []) as Listed[]).filter(({ expiresAt }) => expiresAt > now);
}

/** A server's finished tournaments, each kept whole for a year. */
export class History {
  constructor(private readonly needs: StoreNeeds) {}

  /** Adding one again changes nothing. */
  async add(tournament: Tournament): Promise<void> {
    const { id, guildId } = tournament;
    const now = this.needs.clock();
    const expiresAt = now + KEPT;
    const members = membersNamedIn(tournament);
    await tryWrite(this.needs, {
      kind: PAST,
      key: id,
      guildId,
      revision: 0,
      data: tournament,
      members,
      expiresAt,
    });
    await rewrite(this.needs, { kind: LIST, key: guildId }, (list) => {
      const listed = listedIn(list, now);
      if (listed.some((each) => each.id === id)) return undefined;
      return { guildId, data: [{ id, expiresAt }, ...listed], expiresAt };
    });
  }

  /** The one that ended last comes first. */
  async idsIn(guildId: string): Promise<string[]> {
    const { documents, clock } = this.needs;
    return listedIn(await documents.read(LIST, guildId, clock()), clock()).map(({ id }) => id);
  }

  async read(guildId: string | undefined, id: string): Promise<Tournament | undefined> {
    const past = await this.needs.documents.read(PAST, id, this.needs.clock());
    return past && past.guildId === guildId ? (past.data as Tournament) : undefined;
  }

  async forget(memberId: string): Promise<void> {
    for (const past of await this.needs.documents.naming(PAST, memberId, this.needs.clock())) {
      await rewrite(this.needs, past, (held) => {
        const data = held && withoutMember(held.data as Tournament, memberId);
        return data && { ...held, data, members: membersNamedIn(data) };
      });
    }
  }
}
