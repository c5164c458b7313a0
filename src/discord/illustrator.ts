import {
  DEFAULT_MEMBER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type MemberSettings,
  type Preferences,
  type ServerSettings,
} from "../hall/preferences.js";
import type { Scene } from "../kit/scene.js";
import type { Frame, PlayableGame } from "../kit/view.js";
import type { Catalogue, SharedWords } from "../locales/catalogue.js";
import { renderPng } from "../render/render.js";
import { lines, panel, type Row } from "./components.js";
import { positionInText } from "./match-phrases.js";
import type { Reporter } from "./reporter.js";
import type { Request } from "./request.js";
import type { Attachment, Message } from "./transport/message.js";

/** A message that shows a position. */
export interface Illustrated {
  readonly game: PlayableGame;
  readonly frame: Frame;
  /** Drawn in place of the game's own picture of `frame`. */
  readonly scene?: Scene | undefined;
  readonly text: string;
  readonly rows?: readonly Row[];
}

export interface Audience {
  /** The members whose choice of picture or text counts. */
  readonly readers: readonly string[];
  /** The server whose theme it has. */
  readonly guildId: string | undefined;
  readonly words: SharedWords;
}

export function audienceOf({ memberId, place, words }: Request): Audience {
  return { readers: [memberId], guildId: place.guildId, words };
}

export const MAX_ALT_TEXT = 1024;

/** Makes messages as their readers want them. One always comes out: without settings or picture if need be. */
export class Illustrator {
  constructor(
    private readonly preferences: Preferences,
    private readonly catalogue: Catalogue,
    private readonly reporter: Reporter,
  ) {}

  /** For what everyone sees: the server's language, or else that of whoever started it. */
  async publicWords(guildId: string | undefined, language: string): Promise<SharedWords> {
    return this.catalogue.in((await this.serverSettings(guildId)).language ?? language);
  }

  /** Those of these members who have not turned pings off. */
  async pingable(memberIds: readonly string[]): Promise<string[]> {
    const settings = await Promise.all(memberIds.map((id) => this.memberSettings(id)));
    return memberIds.filter((_, index) => settings[index]?.turnPings);
  }

  /** With a picture for the readers who want one, and in words for those who do not. */
  async illustrate(shown: Illustrated, audience: Audience): Promise<Message> {
    const { game, frame, text, rows } = shown;
    const settings = await Promise.all(audience.readers.map((id) => this.memberSettings(id)));
    const wantText = settings.map(({ textBoards }) => textBoards);
    const inWords = (picture?: Attachment): Message =>
      panel(lines(text, positionInText(game, frame.position, audience.words, frame.viewer)), rows, picture);
    const needsPicture = wantText.length === 0 || wantText.includes(false);
    const picture = needsPicture ? await this.picture(shown, audience) : undefined;
    if (!picture) return inWords();
    const message = wantText.includes(true) ? inWords(picture) : panel(text, rows, picture);
    return { ...message, withoutPicture: () => inWords() };
  }

  private async picture(
    { game, frame, scene }: Illustrated,
    { guildId, words }: Audience,
  ): Promise<Attachment | undefined> {
    const { theme } = await this.serverSettings(guildId);
    const startedAt = performance.now();
    const own = words.of(game);
    try {
      const data = await renderPng(scene ?? game.view.picture(frame), theme);
      this.reporter.metrics.pictureDrawn((performance.now() - startedAt) / 1000);
      const description = `${own.say("name")}. ${frame.caption}. ${game.view.describe(frame.position, own)}`;
      return {
        name: `${game.id}.png`,
        type: "image/png",
        data,
        description: description.slice(0, MAX_ALT_TEXT),
      };
    } catch (error) {
      return this.reporter.failed("picture", error);
    }
  }

  private async serverSettings(guildId: string | undefined): Promise<ServerSettings> {
    return (await this.preferences.server(guildId).catch(this.storeFailed)) ?? DEFAULT_SERVER_SETTINGS;
  }

  private async memberSettings(memberId: string): Promise<MemberSettings> {
    return (await this.preferences.member(memberId).catch(this.storeFailed)) ?? DEFAULT_MEMBER_SETTINGS;
  }

  private readonly storeFailed = (error: unknown): undefined => this.reporter.failed("store", error);
}
