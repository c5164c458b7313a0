import type { Result } from "../../src/engine/result.js";
import type { Notices } from "./notices.js";
import type { Parts } from "./parts.js";
import type { Register } from "./register.js";
import { REMINDER_BEFORE, wasMissed } from "./rules/nights.js";
import { start } from "./rules/steps.js";
import type { Tournament } from "./rules/tournament.js";

/** What happens to a sign-up by itself: the role's ping, the reminder and the start. */
export class SignUps {
  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly notices: Notices,
  ) {}

  /** Seeds the entrants and pairs the first round. */
  async begin(tournament: Tournament): Promise<Result<Tournament>> {
    const { guildId, game, entrants } = tournament;
    const members = entrants.flatMap(({ memberId }) => memberId ?? []);
    const ratings = await this.parts.records.ratings(guildId, game, members);
    return this.register.step(tournament, (held) => start({ ...held, beganAt: this.parts.clock() }, ratings));
  }

  /** The tournament as it is afterwards. */
  async startIfDue(tournament: Tournament): Promise<Tournament | undefined> {
    const now = this.parts.clock();
    if (tournament.stage !== "sign-up" || now < (tournament.startsAt ?? Infinity)) return tournament;
    const end = (how: Partial<Tournament>): Promise<Tournament | undefined> =>
      this.register.update(tournament, (held) => (held.stage === "sign-up" ? { ...held, ...how } : held));
    if (wasMissed(tournament, now)) return end({ stage: "cancelled", givenUp: "missed" });
    if (!this.parts.games.has(tournament.game)) return tournament;
    const begun = await this.begin(tournament);
    return begun.ok ? begun.value : end({ stage: "called-off" });
  }

  /** Sends the messages that are due, and returns when it next needs a visit. */
  async notify(tournament: Tournament): Promise<number> {
    const { owesPing, owesReminder, startsAt = Infinity, game } = tournament;
    if (owesPing) {
      await this.notices.pingPlayersRole(tournament);
      await this.register.update(tournament, (held) => ({ ...held, owesPing: undefined }));
    }
    if (!this.parts.games.has(game)) return Infinity;
    if (!owesReminder) return startsAt;
    if (this.parts.clock() < startsAt - REMINDER_BEFORE) return startsAt - REMINDER_BEFORE;
    await this.notices.remind(tournament, startsAt);
    await this.register.update(tournament, (held) => ({ ...held, owesReminder: undefined }));
    return startsAt;
  }
}
