import { channelMention, roleMention, userMention } from "discord.js";
import { countdown, given, lines, panel } from "../../src/discord/components.js";
import { withPlayersRole } from "../../src/discord/players-role.js";
import { refusalMessage } from "../../src/discord/refusal-message.js";
import type { AnyRefusal } from "../../src/discord/request.js";
import { isOutOfReach } from "../../src/discord/transport/errors.js";
import type { Message } from "../../src/discord/transport/message.js";
import type { Cards } from "./cards.js";
import type { RoleProblem } from "./champion-role.js";
import type { Parts } from "./parts.js";
import type { Stall, Tournament } from "./rules/tournament.js";
import { cardLink, endingOf, heading, stallLine } from "./views/card.js";

/** Discord lets a message ping 100 members. */
const PINGS_A_MESSAGE = 100;

/** The messages that a tournament posts once each, beside its card. */
export class Notices {
  constructor(
    private readonly parts: Parts,
    private readonly cards: Cards,
  ) {}

  /** A message of its own, since the card may begin as a deferral, which notifies nobody. */
  async pingPlayersRole(tournament: Tournament): Promise<void> {
    const { guildId, organiser: memberId } = tournament;
    const viewing = await this.cards.viewing(tournament);
    const text = lines(
      heading(viewing),
      viewing.words.say("tournament-sign-up", { link: cardLink(tournament) }),
    );
    const message = await withPlayersRole(
      this.parts,
      panel(text),
      { guildId, memberId, topic: "tournament" },
      viewing.words,
    );
    if (message.rolePing) await this.post(tournament, `${tournament.id}-ping`, message);
  }

  async remind(tournament: Tournament, startsAt: number): Promise<void> {
    const viewing = await this.cards.viewing(tournament);
    const willing: string[] = [];
    for (const { memberId } of tournament.entrants) {
      if (memberId && (await this.parts.preferences.member(memberId)).turnPings) willing.push(memberId);
    }
    const reminder = viewing.words.say("tournament-reminder", {
      when: countdown(startsAt),
      link: cardLink(tournament),
    });
    for (let from = 0; from < willing.length; from += PINGS_A_MESSAGE) {
      const pings = willing.slice(from, from + PINGS_A_MESSAGE);
      const text = lines(heading(viewing), reminder, pings.map(userMention).join(" "));
      await this.post(tournament, `${tournament.id}-r${from}`, { ...panel(text), pings });
    }
  }

  async tellOfStall(tournament: Tournament, stall: Stall): Promise<void> {
    const { words } = await this.cards.viewing(tournament);
    await this.tellOrganiser(
      tournament,
      `${tournament.id}-${(Math.floor(stall.since) % 36 ** 4).toString(36)}`,
      stallLine(stall, words),
    );
  }

  async tellOfRole(tournament: Tournament, { reason, roleId }: RoleProblem): Promise<void> {
    const { words } = await this.cards.viewing(tournament);
    await this.tellOrganiser(
      tournament,
      `${tournament.id}-role`,
      `⚠️ ${words.say(`refusal-${reason}`, { role: roleMention(roleId) })}`,
    );
  }

  /** The host bot will not have the pairing in this thread played. */
  async tellOfRefusal(tournament: Tournament, threadId: string, refusal: AnyRefusal): Promise<void> {
    const { words } = await this.cards.viewing(tournament);
    const text = lines(
      words.say("tournament-refused", { thread: channelMention(threadId) }),
      refusalMessage(refusal, words).content,
    );
    await this.tellOrganiser(tournament, `${threadId}-no`, text);
  }

  async announceEnd(tournament: Tournament): Promise<void> {
    const poster = endingOf(await this.cards.viewing(tournament));
    await this.post(tournament, `${tournament.id}-end`, await this.cards.messageOf(tournament, poster));
  }

  private tellOrganiser(tournament: Tournament, nonce: string, text: string): Promise<void> {
    const pings = given([tournament.organiser]);
    return this.post(tournament, nonce, { ...panel([...pings.map(userMention), text].join(" ")), pings });
  }

  /** `nonce` keeps a second try from doubling it. Where Gato may not write, it goes unsaid. */
  private async post({ channelId }: Tournament, nonce: string, message: Message): Promise<void> {
    await this.parts.api.post(channelId, message, nonce).catch((error) => {
      if (!isOutOfReach(error)) throw error;
    });
  }
}
