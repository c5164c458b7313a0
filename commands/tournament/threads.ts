import { RESTJSONErrorCodes } from "discord.js";
import { hasCode } from "../../src/discord/transport/errors.js";
import type { Pacer } from "./pacer.js";
import type { Parts } from "./parts.js";
import type { Referee } from "./referee.js";
import type { Register } from "./register.js";
import { pairingAt, type Slot, slotsWhere, type Tournament, withPairing } from "./rules/tournament.js";
import { nameOf } from "./views/names.js";

/** Keeps a thread for each pairing that is being played. */
export class Threads {
  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly referee: Referee,
    private readonly pacer: Pacer,
  ) {}

  /** `onOpened` hears of each new thread at once, so that its game need not wait for the others. */
  async provide(tournament: Tournament, onOpened: (slot: Slot) => void): Promise<void> {
    const { api, illustrator } = this.parts;
    const { id, guildId, channelId, language } = tournament;
    const active = (await api.activeThreads(guildId)).filter(
      (thread) => thread.parentId === channelId && BigInt(thread.id) > BigInt(id),
    );
    for (const slot of slotsWhere(
      tournament,
      ({ venue }) => venue && !active.some(({ id }) => id === venue.threadId),
    )) {
      await this.giveUpIfDeleted(tournament, slot);
    }

    const words = await illustrator.publicWords(guildId, language);
    for (let now = await this.register.recall(tournament); now?.stage === "playing"; ) {
      const current = now;
      const [slot] = slotsWhere(current, ({ venue, verdict }) => !venue && !verdict);
      if (!slot) return;
      const [one, other] = pairingAt(current, slot).players.map((player) =>
        nameOf(current, player ?? 0, words),
      );
      const name = words.say("tournament-thread", {
        round: slot.round + 1,
        board: slot.board + 1,
        one,
        other,
      });
      // A thread that was made just before a kill, or whose answer was lost, is known by its name.
      const threadId =
        active.find((thread) => thread.name === name)?.id ?? (await this.create(channelId, name));
      now = await this.register.update(tournament, (held) =>
        withPairing(held, slot, { venue: { threadId } }),
      );
      onOpened(slot);
    }
  }

  private async create(channelId: string, name: string): Promise<string> {
    await this.pacer.turn();
    return this.parts.api.createThread(channelId, name);
  }

  /** A thread that is not active may only be archived, and the next move or message wakes that. */
  private async giveUpIfDeleted(tournament: Tournament, slot: Slot): Promise<void> {
    try {
      await this.parts.api.channelType(pairingAt(tournament, slot).venue?.threadId ?? "");
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownChannel)) throw error;
      await this.register.update(tournament, (held) => {
        const { venue } = pairingAt(held, slot);
        return withPairing(held, slot, { venue: venue && { ...venue, isDeleted: true } });
      });
      await this.referee.tend(tournament, slot);
    }
  }
}
