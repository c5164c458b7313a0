import { RESTJSONErrorCodes } from "discord.js";
import { panel } from "../../src/discord/components.js";
import { hasCode } from "../../src/discord/transport/errors.js";
import type { Attachment, Message } from "../../src/discord/transport/message.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { renderPng } from "../../src/render/render.js";
import type { Parts } from "./parts.js";
import type { Register } from "./register.js";
import type { Tournament } from "./rules/tournament.js";
import { cardOf, type Poster, standingsPage, type Viewing } from "./views/card.js";

const { MissingAccess, MissingPermissions, UnknownMessage } = RESTJSONErrorCodes;

/** Draws a tournament's messages, and keeps its card in its channel. */
export class Cards {
  /** By channel, the text of the card as it was last sent. */
  private readonly shown = new Map<string, string>();
  private readonly unreadable = new Set<string>();

  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
  ) {}

  async card(tournament: Tournament): Promise<Message> {
    return this.messageOf(tournament, cardOf(await this.viewing(tournament)));
  }

  async page(tournament: Tournament, page: number, words: SharedWords): Promise<Message> {
    return this.messageOf(tournament, standingsPage(await this.viewing(tournament, words), page));
  }

  /** The card is drawn afresh next time, whatever it was thought to show. */
  markStale(channelId: string): void {
    this.shown.delete(channelId);
  }

  forget(channelId: string): void {
    this.shown.delete(channelId);
    this.unreadable.delete(channelId);
  }

  /** Brings the card up to date, and back if it was deleted. See `cardOf` for `threadsAt`. */
  async keep(tournament: Tournament, threadsAt?: number): Promise<void> {
    const { api } = this.parts;
    const { channelId, cardId, id } = tournament;
    const poster = cardOf(await this.viewing(tournament), threadsAt);
    try {
      if (cardId && this.shown.get(channelId) === poster.text) return await this.lookFor(channelId, cardId);
      this.shown.delete(channelId);
      if (cardId) {
        await api.editMessage(channelId, cardId, await this.messageOf(tournament, poster));
        return void this.shown.set(channelId, poster.text);
      }
    } catch (error) {
      if (!hasCode(error, UnknownMessage)) throw error;
    }
    const posted = await api.post(
      channelId,
      await this.messageOf(tournament, poster),
      `${cardId ?? id}-card`,
    );
    await this.register.update(tournament, (held) => ({ ...held, cardId: posted }));
    this.shown.set(channelId, poster.text);
  }

  /** Throws if the card is gone. Without Read Message History, only an edit that changes nothing can tell. */
  private async lookFor(channelId: string, cardId: string): Promise<void> {
    const { api } = this.parts;
    if (this.unreadable.has(channelId)) return api.touchMessage(channelId, cardId);
    try {
      await api.readMessage(channelId, cardId);
    } catch (error) {
      if (!hasCode(error, MissingAccess, MissingPermissions)) throw error;
      this.unreadable.add(channelId);
    }
  }

  async viewing(tournament: Tournament, own?: SharedWords): Promise<Viewing> {
    const words = own ?? (await this.parts.illustrator.publicWords(tournament.guildId, tournament.language));
    const { playersRole } = await this.parts.preferences.server(tournament.guildId);
    return {
      tournament,
      words,
      game: this.parts.games.get(tournament.game),
      offersRole: playersRole !== undefined,
    };
  }

  async messageOf({ guildId }: Tournament, { text, rows, picture }: Poster): Promise<Message> {
    const { preferences, reporter } = this.parts;
    const plain = panel(text, rows);
    if (!picture) return plain;
    const { theme } = await preferences.server(guildId);
    const data = await renderPng(picture.scene, theme).catch((error) => reporter.failed("picture", error));
    if (!data) return plain;
    const file: Attachment = {
      name: "tournament.png",
      type: "image/png",
      data,
      description: picture.description,
    };
    return { ...panel(text, rows, file), withoutPicture: () => plain };
  }
}
