import { SnowflakeUtil } from "discord.js";
import type { ChampionRole } from "./champion-role.js";
import type { History } from "./history.js";
import type { Notices } from "./notices.js";
import type { Parts } from "./parts.js";
import type { Register } from "./register.js";
import { nextNight } from "./rules/nights.js";
import type { Tournament } from "./rules/tournament.js";
import { giveTitles } from "./titles.js";

/** Whether nothing is left to do for it. */
export function isClosed({ wrappedUp, stage, isInHistory }: Tournament): boolean {
  return wrappedUp === true && (stage !== "finished" || isInHistory === true);
}

/** All that follows a tournament's last game. Each step does no harm when a restart repeats it. */
export class Ending {
  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly history: History,
    private readonly championRole: ChampionRole,
    private readonly notices: Notices,
  ) {}

  /** For a tournament that is over, with its boards closed. Returns whether the next night's sign-up took its place. */
  async close(tournament: Tournament): Promise<boolean> {
    const isInHistory = tournament.stage === "finished";
    if (isInHistory) await this.history.add(tournament);
    if (!tournament.wrappedUp) await this.announce(tournament);
    const next = await this.nextNight(tournament);
    // The organiser may have erased their records meanwhile.
    await this.register.update(tournament, (held) =>
      next ? { ...next, organiser: held.organiser } : { ...held, wrappedUp: true, isInHistory },
    );
    return next !== undefined;
  }

  private async announce(tournament: Tournament): Promise<void> {
    const { stage, givenUp } = tournament;
    if (stage === "finished") await giveTitles(this.parts, tournament);
    const problem = stage === "finished" ? await this.championRole.handOver(tournament) : undefined;
    // A member who cancels says so themselves.
    if (stage !== "cancelled" || givenUp) await this.notices.announceEnd(tournament);
    if (problem) await this.notices.tellOfRole(tournament, problem);
  }

  private async nextNight(ended: Tournament): Promise<Tournament | undefined> {
    const { channels, timeZone = "UTC" } = await this.parts.preferences.server(ended.guildId);
    if (channels.length > 0 && !channels.includes(ended.channelId)) return undefined;
    const now = Math.floor(this.parts.clock());
    return nextNight(ended, String(SnowflakeUtil.generate({ timestamp: now })), now, timeZone);
  }
}
