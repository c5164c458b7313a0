import { RESTJSONErrorCodes } from "discord.js";
import { KeyedQueue } from "../base/keyed-queue.js";
import { SECOND } from "../base/time.js";
import { within } from "../base/within.js";
import type { Selection } from "../kit/view.js";
import type { Catalogue } from "../locales/index.js";
import type { Opponent } from "../tables/opponent.js";
import { botOwesMove } from "../tables/players.js";
import { isLive, type MatchTable, type Table } from "../tables/table.js";
import type { Change, Tables } from "../tables/tables.js";
import type { Display, Displays } from "./displays.js";
import type { Painter } from "./painter.js";
import type { Reporter } from "./reporter.js";
import type { Request } from "./request.js";
import { respond } from "./respond.js";
import type { DiscordApi } from "./transport/api.js";
import { hasCode } from "./transport/errors.js";
import type { Manner } from "./transport/reply.js";
import { card } from "./views/components.js";

/** A bot's move that comes within this time is shown together with the member's. */
const PATIENCE = SECOND;

export type Note = (words: Catalogue) => string;

export function closedNote(table: Table): Note {
  return (words) => (table.kind === "challenge" ? words.challenge.closed : words.notes.closed);
}

function stepOf(table: Table): number {
  return table.kind === "match" ? table.step : 0;
}

export interface BoardsParts {
  readonly api: DiscordApi;
  readonly displays: Displays;
  readonly opponent: Opponent;
  readonly painter: Painter;
  readonly reporter: Reporter;
  readonly tables: Tables;
}

/**
 * Keeps one message showing each table. A channel's messages go out in order, each drawn from the table as it
 * stands by then. Play never waits for them, and nothing here changes a match: whatever Discord does, the
 * worst outcome is an old picture, which `/board` mends.
 */
export class Boards {
  private readonly sends = new KeyedQueue();

  constructor(private readonly parts: BoardsParts) {}

  /** Answers `request` with the table, and sees to the bot's move if one is due. */
  async show(
    request: Request,
    manner: Manner,
    { before, after }: Change<Table>,
    selection?: Selection,
  ): Promise<void> {
    const reply = botOwesMove(after) ? this.parts.opponent.reply(after) : undefined;
    const quick = reply && (await within(PATIENCE - request.reply.age, reply));
    const table = quick?.value ?? after;
    await this.sends.run(table.key, () => this.answer(request, manner, { before, after: table }, selection));
    const late = !quick && (await reply);
    if (late) await this.catchUp(late);
  }

  async playOwedMove(table: MatchTable): Promise<void> {
    const played = await this.parts.opponent.reply(table);
    if (played) await this.catchUp(played);
  }

  /** Redraws the table's message unless it is known to show this step already. */
  catchUp(table: Table): Promise<void> {
    return this.sends.run(table.key, async () => {
      const shown = this.parts.displays.of(table).step;
      if (shown === undefined || shown < stepOf(table)) await this.redraw(table);
    });
  }

  /** Redraws the table's message, or posts one where there is none. False if neither could be done. */
  refresh(table: Table): Promise<boolean> {
    return this.sends.run(table.key, () => this.redraw(table));
  }

  /** Replaces the message of a table that is gone with a note. */
  retire(table: Table, note: Note): Promise<void> {
    return this.sends.run(table.key, () => this.leaveNote(table, this.parts.displays.of(table), note));
  }

  private async answer(
    request: Request,
    manner: Manner,
    change: Change<Table>,
    selection?: Selection,
  ): Promise<void> {
    const { displays, painter, reporter } = this.parts;
    const { before, after } = change;
    const { interaction } = request;
    const old = before && isLive(before) ? displays.of(before) : undefined;
    const table = await this.latest(after);
    if (!table) return respond(request, manner, card(closedNote(after)(await painter.wordsFor(after))));

    const message = await painter.table(table, stepOf(table) === stepOf(after) ? selection : undefined);
    let messageId: string | undefined;
    try {
      const sentId = await request.reply.send(manner, message);
      messageId = sentId ?? (manner === "update" ? interaction.message?.id : undefined);
      this.shown(table, displays.answeredBy(interaction, table, messageId));
    } catch (error) {
      reporter.failed("discord", error);
      // The change is stored, so it is shown by whatever way is left.
      if (old) displays.remember({ ...old, tableId: table.id, step: undefined });
      await this.redraw(table);
      return;
    }
    const hasMoved = manner !== "update" || (old?.messageId ?? messageId) !== messageId;
    if (before && old && hasMoved) {
      const note: Note = before.id === table.id ? (words) => words.notes.movedDown : closedNote(before);
      reporter.background(this.leaveNote(before, old, note));
    }
  }

  /** The table as it stands now, or nothing if it has been cleared or replaced. */
  private async latest(table: Table): Promise<Table | undefined> {
    if (!isLive(table)) return table;
    const current = await this.parts.tables.read(table.key).catch(() => table);
    return current?.id === table.id ? current : undefined;
  }

  private async redraw(wanted: Table): Promise<boolean> {
    const { api, displays, painter, reporter } = this.parts;
    const table = await this.latest(wanted);
    if (!table) return false;
    const display = displays.of(table);
    const message = await painter.table(table);
    try {
      const edited = await displays.edit(display, message).catch((error) => {
        if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      });
      if (edited) this.shown(table, display);
      else if (!display.hasChannelAccess) return false;
      else
        this.shown(table, { ...display, webhook: undefined, messageId: await api.post(table.key, message) });
      return true;
    } catch (error) {
      reporter.failed("discord", error);
      return false;
    }
  }

  private shown(table: Table, display: Display): void {
    const { displays, reporter, tables } = this.parts;
    const { messageId } = display;
    displays.remember({ ...display, step: stepOf(table) });
    if (messageId !== undefined && messageId !== table.messageId && isLive(table)) {
      reporter.background(tables.noteMessage(table.key, table.id, messageId));
    }
  }

  private async leaveNote(table: Table, display: Display, note: Note): Promise<void> {
    const { displays, painter, reporter } = this.parts;
    const message = card(`-# ${note(await painter.wordsFor(table))}`);
    await displays.edit(display, message).catch((error) => reporter.failed("discord", error));
  }
}
