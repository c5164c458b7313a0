import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { checkRole, type RoleRefusal } from "../../src/discord/roles.js";
import { hasCode } from "../../src/discord/transport/errors.js";
import type { Document } from "../../src/hall/documents.js";
import { rewrite } from "./documents.js";
import type { Parts } from "./parts.js";
import { championsOf } from "./rules/standings.js";
import type { Tournament } from "./rules/tournament.js";

/** One for each server. Listing a role's holders would take a privileged intent, so Gato notes whom it gave it. */
const HOLDERS = "champion-role-holders";

interface Holder {
  readonly memberId: string;
  readonly roleId: string;
}

export interface RoleProblem extends RoleRefusal {
  readonly roleId: string;
}

const holdersIn = (document: Document | undefined): Holder[] => (document?.data ?? []) as Holder[];
const isSame = (one: Holder, other: Holder): boolean =>
  one.memberId === other.memberId && one.roleId === other.roleId;

/** Keeps a server's `champion-role` with whoever won its latest tournament. */
export class ChampionRole {
  private readonly servers = new KeyedQueue();

  constructor(private readonly parts: Parts) {}

  /** It can be cut off anywhere and run again. Returns why the role was not given, if a person must mend that. */
  handOver(tournament: Tournament): Promise<RoleProblem | undefined> {
    const { clock, documents, preferences } = this.parts;
    const { guildId } = tournament;
    return this.servers.run(guildId, async () => {
      const { championRole: roleId } = await preferences.server(guildId);
      const champions = championsOf(tournament);
      if (roleId === undefined || champions.length === 0) return undefined;
      const next = champions.map((memberId) => ({ memberId, roleId }));
      const isNext = (holder: Holder): boolean => next.some((each) => isSame(each, holder));
      for (const holder of holdersIn(await documents.read(HOLDERS, guildId, clock()))) {
        // One from whom it cannot be taken stays noted, for the next try.
        if (!isNext(holder) && (await this.set(guildId, holder, false)))
          await this.note(guildId, (holders) => holders.filter((each) => !isSame(each, holder)));
      }
      const checked = await checkRole(this.parts, guildId, roleId);
      if (!checked.ok) return { reason: checked.reason, roleId };
      await this.note(guildId, (holders) => [...holders.filter((each) => !isNext(each)), ...next]);
      for (const holder of next) {
        if (!(await this.set(guildId, holder, true))) return { reason: "role-needs-permission", roleId };
      }
      return undefined;
    });
  }

  /** Once the member is forgotten, Gato could never take the role from them, so it does so now. */
  async forget(memberId: string): Promise<void> {
    const { clock, documents, reporter } = this.parts;
    for (const document of await documents.naming(HOLDERS, memberId, clock())) {
      for (const holder of holdersIn(document).filter((each) => each.memberId === memberId))
        await this.set(document.key, holder, false).catch((error) => reporter.failed("discord", error));
      await this.note(document.key, (holders) => holders.filter((each) => each.memberId !== memberId));
    }
  }

  /** False if Discord refuses. A member or a role that is gone needs nothing done. */
  private async set(guildId: string, { memberId, roleId }: Holder, isHeld: boolean): Promise<boolean> {
    try {
      await this.parts.api.setRole(guildId, memberId, roleId, isHeld);
      return true;
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      return hasCode(error, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownRole);
    }
  }

  private note(guildId: string, change: (holders: Holder[]) => Holder[]): Promise<void> {
    return rewrite(this.parts, { kind: HOLDERS, key: guildId }, (held) => {
      const data = change(holdersIn(held));
      return { guildId, data, members: data.map(({ memberId }) => memberId) };
    });
  }
}
