import { RESTJSONErrorCodes } from "discord.js";
import type { ActiveThread } from "../../src/discord/transport/api.js";
import { hasCode } from "../../src/discord/transport/errors.js";
import type { Words } from "../../src/kit/words.js";
import type { Pacer } from "./pacer.js";
import type { Parts } from "./parts.js";
import type { Referee } from "./referee.js";
import type { Register } from "./register.js";
import { pairingAt, type Slot, slotsWhere, type Tournament, withPairing } from "./rules/tournament.js";
import { nameOf } from "./views/names.js";

/** The best first. A server may refuse a word in a player's name, or any word at all. */
function namesFor(tournament: Tournament, slot: Slot, words: Words): string[] {
  const [round, board] = [slot.round + 1, slot.board + 1];
  const [one, other] = pairingAt(tournament, slot).players.map((player) =>
    nameOf(tournament, player ?? 0, words),
  );
  const plain = words.say("tournament-thread-plain", { round, board });
  return [words.say("tournament-thread", { round, board, one, other }), plain, `${round}-${board}`];
}

function refusesName(error: unknown): boolean {
  const {
    InvalidFormBodyOrContentType,
    MessageWasBlockedByAutomaticModeration,
    TitleWasBlockedByAutomaticModeration,
  } = RESTJSONErrorCodes;
  return hasCode(
    error,
    InvalidFormBodyOrContentType,
    MessageWasBlockedByAutomaticModeration,
    TitleWasBlockedByAutomaticModeration,
  );
}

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
    const usable = (await api.activeThreads(guildId)).filter(
      (thread) => thread.parentId === channelId && !thread.isLocked,
    );
    for (const slot of slotsWhere(
      tournament,
      ({ venue }) => venue && !usable.some((thread) => thread.id === venue.threadId),
    )) {
      await this.giveUpIfLost(tournament, slot);
    }

    const own = usable.filter(
      (thread) => thread.ownerId === this.parts.ownId() && BigInt(thread.id) > BigInt(id),
    );
    const words = await illustrator.publicWords(guildId, language);
    for (let now = await this.register.recall(tournament); now?.stage === "playing"; ) {
      const [slot] = slotsWhere(now, ({ venue, verdict }) => !venue && !verdict);
      if (!slot) return;
      const names = namesFor(now, slot, words);
      const threadId = (await this.unclaimed(own, names, guildId)) ?? (await this.create(channelId, names));
      now = await this.register.update(tournament, (held) =>
        withPairing(held, slot, { venue: { threadId } }),
      );
      onOpened(slot);
    }
  }

  /** A thread that was made just before a kill, or whose answer was lost, has one of the names and no match. */
  private async unclaimed(
    own: readonly ActiveThread[],
    names: readonly string[],
    guildId: string,
  ): Promise<string | undefined> {
    for (const { id, name } of own) {
      if (names.includes(name) && !(await this.parts.hall.read({ key: id, guildId }))) return id;
    }
    return undefined;
  }

  private async create(channelId: string, [name = "", ...others]: readonly string[]): Promise<string> {
    await this.pacer.turn();
    return this.parts.api.createThread(channelId, name).catch((error) => {
      if (others.length === 0 || !refusesName(error)) throw error;
      return this.create(channelId, others);
    });
  }

  /** A thread that is not active may only be archived, and the next move or message wakes that. */
  private async isLost(threadId: string): Promise<boolean> {
    try {
      const thread = await this.parts.api.channel(threadId);
      return "thread_metadata" in thread && thread.thread_metadata?.locked === true;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) return true;
      throw error;
    }
  }

  private async giveUpIfLost(tournament: Tournament, slot: Slot): Promise<void> {
    if (!(await this.isLost(pairingAt(tournament, slot).venue?.threadId ?? ""))) return;
    await this.register.update(tournament, (held) => {
      const { venue } = pairingAt(held, slot);
      return withPairing(held, slot, { venue: venue && { ...venue, isDeleted: true } });
    });
    await this.referee.tend(tournament, slot);
  }
}
