import type { Clock } from "../base/time.js";
import { isBetweenPeople, memberIn, membersOf } from "../engine/match.js";
import type { GameId } from "../games/index.js";
import { gameOf } from "../games/playable.js";
import type { Frame, Selection } from "../kit/view.js";
import { type Catalogue, catalogues, gameWords } from "../locales/index.js";
import { renderPng } from "../render/render.js";
import {
  DEFAULT_MEMBER_SETTINGS,
  DEFAULT_SERVER_SETTINGS,
  type MemberSettings,
  type Store,
} from "../store/store.js";
import { botOwesMove, seatToMove } from "../tables/players.js";
import { isLive, type MatchTable, type Table } from "../tables/table.js";
import { readDailySummary } from "./daily-summary.js";
import type { Reporter } from "./reporter.js";
import type { Attachment, Message } from "./transport/message.js";
import { matchRows, moveRows } from "./views/board-controls.js";
import { boardText } from "./views/board-text.js";
import { challengeMessage } from "./views/challenge.js";
import { card, lines, type Row } from "./views/components.js";
import { dailySummaryText } from "./views/daily.js";
import { frameOf } from "./views/frames.js";
import { positionInText } from "./views/phrases.js";

/** A message that shows a position. */
export interface Illustrated {
  readonly game: GameId;
  readonly frame: Frame;
  readonly text: string;
  readonly rows?: readonly Row[];
}

const MAX_ALT_TEXT = 1024;

/** Turns tables into messages. A board always comes out: without its settings or its picture if need be. */
export class Painter {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly reporter: Reporter,
  ) {}

  /** For what everyone sees: the server's language, or else that of whoever started it. */
  async publicWords({ guildId, language }: Pick<Table, "guildId" | "language">): Promise<Catalogue> {
    const server = await this.store.preferences.server(guildId).catch(this.storeFailed);
    return catalogues[(server ?? DEFAULT_SERVER_SETTINGS).language ?? language];
  }

  async wordsFor(table: Table): Promise<Catalogue> {
    return table.kind === "match" && table.daily ? catalogues[table.language] : this.publicWords(table);
  }

  /** The player to move, when there is another person to call them and they have not turned pings off. */
  async pingsFor(table: MatchTable): Promise<string[]> {
    const mover = isLive(table) && isBetweenPeople(table.match) && memberIn(seatToMove(table));
    return mover && (await this.settingsOf(mover)).turnPings ? [mover] : [];
  }

  async table(table: Table, selection?: Selection): Promise<Message> {
    const words = await this.wordsFor(table);
    if (table.kind === "challenge") return challengeMessage(table, words);
    const {
      setup: { game },
      match,
    } = table;
    const now = this.clock();
    const awaitsPerson = isLive(table) && !botOwesMove(table);
    const controls = awaitsPerson
      ? gameOf(game).view.controls(match.position, gameWords(words, game), selection)
      : { rows: [] };
    const board = {
      game,
      frame: { ...frameOf(game, match, words), offered: controls.offered, held: controls.held },
      text: lines(boardText(table, words, now), controls.prompt, await this.dailyResult(table, words)),
      rows: [...moveRows(table, controls), ...matchRows(table, words, now)],
    };
    return this.illustrate(board, membersOf(match), words, await this.pingsFor(table));
  }

  /** With a picture for the `readers` who want one, and in words for those who do not. */
  async illustrate(
    { game, frame, text, rows }: Illustrated,
    readers: readonly string[],
    words: Catalogue,
    pings: readonly string[] = [],
  ): Promise<Message> {
    const wantText = (await Promise.all(readers.map((id) => this.settingsOf(id)))).map(
      (each) => each.textBoards,
    );
    const inWords = (picture?: Attachment): Message => ({
      ...card(lines(text, positionInText(game, frame.position, words)), rows, picture),
      pings,
    });
    const needsPicture = wantText.length === 0 || wantText.includes(false);
    const picture = needsPicture ? await this.picture(game, frame, words) : undefined;
    if (!picture) return inWords();
    const message = wantText.includes(true) ? inWords(picture) : { ...card(text, rows, picture), pings };
    return { ...message, withoutPicture: () => inWords() };
  }

  private async picture(game: GameId, frame: Frame, words: Catalogue): Promise<Attachment | undefined> {
    const startedAt = performance.now();
    const { view } = gameOf(game);
    const own = gameWords(words, game);
    try {
      const data = await renderPng(view.picture(frame));
      this.reporter.metrics.pictureDrawn((performance.now() - startedAt) / 1000);
      const description = `${own.name}. ${frame.caption}. ${view.describe(frame.position, own)}`;
      return {
        name: `${game}.png`,
        type: "image/png",
        data,
        description: description.slice(0, MAX_ALT_TEXT),
      };
    } catch (error) {
      return this.reporter.failed("picture", error);
    }
  }

  private async dailyResult(table: MatchTable, words: Catalogue): Promise<string | undefined> {
    const [memberId] = membersOf(table.match);
    if (!table.daily?.counted || isLive(table) || !memberId) return undefined;
    const summary = await readDailySummary(this.store, memberId, table.guildId, table.daily.day).catch(
      this.storeFailed,
    );
    return summary && dailySummaryText(summary, words);
  }

  private async settingsOf(memberId: string): Promise<MemberSettings> {
    return (await this.store.preferences.member(memberId).catch(this.storeFailed)) ?? DEFAULT_MEMBER_SETTINGS;
  }

  private readonly storeFailed = (error: unknown): undefined => this.reporter.failed("store", error);
}
