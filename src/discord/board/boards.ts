import { hash } from "node:crypto";
import { RESTJSONErrorCodes, userMention } from "discord.js";
import pLimit from "p-limit";
import { KeyedQueue } from "../../base/keyed-queue.js";
import type { Change } from "../../hall/change.js";
import type { Acted, Hall } from "../../hall/hall.js";
import type { Selection } from "../../kit/view.js";
import type { SharedWords } from "../../locales/catalogue.js";
import type { Action } from "../../tables/action.js";
import { isLive, isPrivate, type MatchTable, stepOf, type Table } from "../../tables/table.js";
import { panel } from "../components.js";
import type { Request } from "../request.js";
import type { DiscordApi } from "../transport/api.js";
import { hasCode, isUncertain } from "../transport/errors.js";
import { isOnPrivateMessage, type Manner } from "../transport/reply.js";
import { type Address, Addresses, alerted, isAbove, isAlerted } from "./addresses.js";
import { Composer, type ComposerParts, closingNote, versionOf } from "./composer.js";

const CALLS_AT_ONCE = 8;

function movedDown(words: SharedWords): string {
  return words.say("note-moved-down");
}

export interface BoardsParts extends ComposerParts {
  readonly api: DiscordApi;
  readonly hall: Pick<Hall, "read" | "noteMessage">;
  /** A match's time is up, and its channel has been deleted. */
  readonly onChannelGone: (table: MatchTable) => void;
}

/**
 * Keeps one live message for each table, the lowest that it has had. A channel's messages go out in order, each
 * drawn from the table as it stands by then. Play never waits for them, and showing a match never changes it:
 * whatever Discord does, the worst outcome is an old picture, which `/board` mends.
 */
export class Boards {
  private readonly sends = new KeyedQueue();
  /** Calls wait here, and not in their channels, where they would hold up answers behind Discord's rate limit. */
  private readonly calls = pLimit(CALLS_AT_ONCE);
  private readonly addresses: Addresses;
  private readonly composer: Composer;
  /** Actions whose change is shown in the answer to a request, which saves a request to Discord. */
  private readonly answered = new WeakSet<Action>();
  private readonly failed = new Map<string, { readonly table: Table; readonly isCall: boolean }>();

  constructor(private readonly parts: BoardsParts) {
    this.addresses = new Addresses(parts.api, parts.clock);
    this.composer = new Composer(parts);
  }

  /** The hall's listener. */
  readonly changed = async (change: Change): Promise<void> => {
    const { action, after, place } = change;
    if (this.answered.has(action)) return;
    const isCall = action.kind === "alarm" || action.kind === "rewind-clock";
    if (isCall && after && isLive(after) && !change.ended) return this.callInTurn(after);
    return this.sends.run(place.key, () => this.follow(change));
  };

  /** Tries again whatever Discord failed to take, since a clock may be running on a board that is behind. */
  async mend(): Promise<void> {
    const failed = [...this.failed.values()];
    this.failed.clear();
    await Promise.all(
      failed.map(({ table, isCall }) =>
        isCall ? this.callInTurn(table) : this.calls(() => this.refresh(table)),
      ),
    );
  }

  /** Says that the action's change will be handed to `answerWith`. */
  leaveToAnswer(action: Action): void {
    this.answered.add(action);
  }

  answerWith(request: Request, manner: Manner, acted: Acted): Promise<void> {
    return this.sends.run(acted.place.key, () => this.answerChange(request, manner, acted));
  }

  /** Answers with the table, in whose controls a move is half made. */
  select(request: Request, table: MatchTable, selection: Selection | undefined): Promise<void> {
    request.reply.plan("update");
    return this.sends.run(table.key, () => this.answer(request, "update", table, selection));
  }

  /**
   * Brings the table's message up to date, or posts one where there is none. False if neither could be done.
   * With `inDoubt` it does so even if the message should be up to date, and so finds out whether it still exists.
   */
  refresh(table: Table, inDoubt = false): Promise<boolean> {
    return this.sends.run(table.key, () => this.redraw(table, inDoubt));
  }

  /** Answers a press on the board by changing nothing, which keeps the board in reach for another 15 minutes. */
  async acknowledge(request: Request, table: Table): Promise<void> {
    const { interaction, reply } = request;
    await reply.ignore();
    const known = this.addresses.of(table);
    if (known.messageId !== undefined && known.messageId !== interaction.message?.id) return;
    const { webhook, messageId } = this.addresses.ofAnswer(request, table.key, interaction.message?.id);
    this.addresses.remember(table, { ...known, webhook, messageId });
  }

  private async answerChange(request: Request, manner: Manner, change: Acted): Promise<void> {
    const { action, before, after, ended, botReply } = change;
    const subject = action.kind === "start" ? after : (ended ?? after);
    const pressed = manner === "update" ? request.interaction.message?.id : undefined;
    const address = before && this.addresses.of(before);
    // A match that a press makes of a challenge, or of a restart, takes over its message.
    const takesOver = pressed !== undefined && address && subject && subject.id !== before.id;
    if (takesOver) this.addresses.remember(subject, { ...address, version: undefined, alerted: [] });
    let isReused = Boolean(takesOver) || (pressed !== undefined && address?.messageId === pressed);
    if (botReply && subject === after) await request.reply.soon(botReply);
    if (subject)
      await this.answer(request, manner, subject, undefined, before?.id === subject.id && !isLive(before));
    else {
      const words = await this.parts.illustrator.publicWords(
        request.place.guildId,
        before?.language ?? request.words.language,
      );
      const cleared =
        action.kind === "clear" && words.say("note-cleared", { member: userMention(request.memberId) });
      await request.reply.send(manner, panel(cleared || closingNote(change, words))).catch((error) => {
        isReused = this.parts.reporter.failed("discord", error) ?? false;
      });
    }
    await this.follow(change, isReused);
    // A deferral that is filled in notifies nobody, and a challenge has no alarm that would call its target later.
    if (action.kind === "start" && after?.kind === "challenge" && request.reply.wasDeferred)
      await this.call(after);
  }

  /** Shows whatever of a change is not on show yet. */
  private async follow(change: Change, isMessageReused = false): Promise<void> {
    const { action, before, after, ended } = change;
    const gone = before && isLive(before) && before.id !== after?.id ? before : undefined;
    if (gone) {
      const address = this.addresses.of(gone);
      if (ended) await this.redraw(ended);
      else if (!isMessageReused) this.leaveNote(gone, address, (words) => closingNote(change, words));
      // A table that follows with no request of its own can be posted only by the ways of the one before.
      if (after && ended && action.kind !== "start") await this.postBelow(after, this.addresses.of(gone));
      if (!ended) this.addresses.forget(gone);
    }
    if (after) await this.redraw(after);
  }

  private async answer(
    request: Request,
    manner: Manner,
    wanted: Table,
    selection?: Selection,
    keepsOld = false,
  ): Promise<void> {
    const { interaction, reply, words } = request;
    const table = (await this.latest(wanted)) ?? wanted;
    const old = this.addresses.of(table);
    const pressed = manner === "update" ? interaction.message?.id : undefined;
    const addressOf = (messageId: string | undefined): Address => {
      const isUnseen =
        isPrivate(table) ||
        reply.wasMadePrivate ||
        (pressed !== undefined && isOnPrivateMessage(interaction));
      return this.addresses.ofAnswer(request, table.key, messageId, isUnseen ? words.language : undefined);
    };
    const awaited = manner === "post" ? await this.composer.whomToCall(table, true) : [];
    const pings = awaited.filter((id) => id !== request.memberId && !isAlerted(old, table, id));
    const showing = { pings, selection: stepOf(table) === stepOf(wanted) ? selection : undefined };
    const message = await this.composer.compose(table, addressOf(pressed), showing);
    let sent: Address;
    try {
      const messageId = (await reply.send(manner, message)) ?? pressed;
      // Whoever is building a move is there already, and a call would take it from under their thumb.
      const present = selection === undefined ? [] : [request.memberId];
      sent = {
        ...addressOf(messageId),
        alerted: alerted(old, table, reply.wasDeferred ? present : [...present, ...pings]),
      };
    } catch (error) {
      this.parts.reporter.failed("discord", error);
      // The change is stored, so it is shown by whatever way is left.
      if (old.messageId === undefined)
        this.addresses.remember(table, { ...addressOf(pressed), webhook: undefined });
      return;
    }
    const hasPublicBoard = old.messageId !== undefined && old.privateIn === undefined && !isPrivate(table);
    // A copy that only one member sees must not take the board from the other.
    if (sent.privateIn !== undefined && hasPublicBoard) return;
    const isOutranked = hasPublicBoard && isAbove(sent, old);
    if (isOutranked) {
      this.leaveNote(table, sent, movedDown);
      if (await this.redraw(table, true, showing.selection)) return;
    }
    const isElsewhere =
      pressed === undefined
        ? old.messageId !== undefined || old.webhook !== undefined
        : (old.messageId ?? sent.messageId) !== sent.messageId;
    if (!isOutranked) this.shown(table, sent);
    if (!isOutranked && isElsewhere && !keepsOld) this.leaveNote(table, old, movedDown);
  }

  private callInTurn(table: Table): Promise<void> {
    return this.calls(() =>
      this.sends.run(table.key, async () => {
        await this.call(table);
        await this.redraw(table);
      }),
    );
  }

  /** Calls whom the table waits for by posting it again. The old message goes, so that no trail of calls is left. */
  private async call(rung: Table): Promise<void> {
    const table = await this.latest(rung);
    if (!table || stepOf(table) !== stepOf(rung) || !isLive(table)) return;
    const old = this.addresses.of(table);
    const awaited = old.privateIn === undefined ? await this.composer.whomToCall(table) : [];
    const pings = awaited.filter((id) => rung.clock.rung !== "nudge" || !isAlerted(old, table, id));
    // A warning, or time that is up, is worth bringing the board down even for someone who wants no ping.
    if (pings.length === 0 && rung.clock.rung !== "warning" && rung.clock.rung !== "overdue") return;
    const nonce = hash("md5", `${table.id} ${rung.clock.since} ${rung.clock.rung}`, "base64url");
    if (!(await this.postBelow(table, old, { pings, nonce }))) return;
    const deleted = await this.addresses
      .delete(old)
      .catch((error) => this.parts.reporter.failed("discord", error));
    if (!deleted) this.leaveNote(table, old, movedDown);
  }

  /** The table as it stands now, or nothing if it has been cleared or replaced. */
  private async latest(table: Table): Promise<Table | undefined> {
    if (!isLive(table)) return table;
    const current = await this.parts.hall.read(table).catch(() => table);
    return current?.id === table.id ? current : undefined;
  }

  private async redraw(wanted: Table, isForced = false, selection?: Selection): Promise<boolean> {
    if (!isForced && this.addresses.of(wanted).version === versionOf(wanted)) return true;
    const table = await this.latest(wanted);
    if (!table) return false;
    const address = this.addresses.of(table);
    if (!isForced && address.version === versionOf(table)) return true;
    if (address.messageId === undefined && !address.webhook) return this.postBelow(table, address);
    const message = await this.composer.compose(table, address, { selection });
    try {
      const isEdited = await this.addresses.edit(address, message);
      if (isEdited) this.shown(table, address);
      return isEdited;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return this.postBelow(table, address);
      return this.failedOn(table, error, false);
    }
  }

  private async postBelow(
    table: Table,
    above: Address,
    call?: { readonly pings: readonly string[]; readonly nonce: string },
  ): Promise<boolean> {
    const isFirst = this.addresses.of(table).messageId === undefined;
    const message = await this.composer.compose(table, above, { pings: call?.pings ?? [], isFirst });
    try {
      const posted = await this.addresses.postBelow(above, message, isFirst ? table.id : call?.nonce);
      if (posted) this.shown(table, { ...posted, alerted: alerted(above, table, message.pings ?? []) });
      return posted !== undefined;
    } catch (error) {
      const isGone = hasCode(error, RESTJSONErrorCodes.UnknownChannel);
      if (isGone && table.kind === "match" && table.clock.rung === "overdue") this.parts.onChannelGone(table);
      // Only the channel's route takes a nonce, so only there can a call be tried again and stay single.
      return this.failedOn(table, error, call !== undefined && above.mayPost);
    }
  }

  private failedOn(table: Table, error: unknown, isCall: boolean): false {
    this.parts.reporter.failed("discord", error);
    if (isUncertain(error) && !this.failed.get(table.id)?.isCall)
      this.failed.set(table.id, { table, isCall });
    return false;
  }

  private shown(table: Table, address: Address): void {
    const { messageId, privateIn } = address;
    this.addresses.remember(table, { ...address, version: versionOf(table) });
    if (
      messageId !== undefined &&
      messageId !== table.messageId &&
      privateIn === undefined &&
      isLive(table)
    ) {
      this.parts.reporter.background(this.parts.hall.noteMessage(table, messageId));
    }
  }

  /** A message that has been given up is never shown in again, so its note need not wait its turn. */
  private leaveNote(table: Table, address: Address, note: (words: SharedWords) => string): void {
    const { reporter } = this.parts;
    const edit = async (): Promise<void> => {
      const message = panel(`-# ${note(await this.composer.wordsFor(table, address))}`);
      await this.addresses.edit(address, message).catch((error) => reporter.failed("discord", error));
    };
    reporter.background(edit());
  }
}
