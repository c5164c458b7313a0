import type { Acted } from "../../hall/hall.js";
import type { Selection } from "../../kit/view.js";
import { isLive, isPrivate, stepOf, type Table } from "../../tables/table.js";
import { panel } from "../components.js";
import type { Illustrator } from "../illustrator.js";
import type { Request } from "../request.js";
import { isOnPrivateMessage, type Manner } from "../transport/reply.js";
import type { Address } from "./addresses.js";
import { hasMessage, type Ping, withoutMessage } from "./board.js";
import { emptiedNote } from "./composer.js";
import { planAfterAnswer, planAnswer } from "./plan.js";
import type { Sender, SenderParts } from "./sender.js";

interface AnswerParts extends Omit<SenderParts, "onFailure"> {
  readonly illustrator: Illustrator;
  readonly sender: Sender;
}

function pressedIn({ interaction }: Request, manner: Manner): string | undefined {
  return manner === "update" ? interaction.message?.id : undefined;
}

/** Shows a table in the answer to an interaction, which takes no request of its own and needs no permission. */
export class Answers {
  constructor(private readonly parts: AnswerParts) {}

  async withChange(request: Request, manner: Manner, change: Acted): Promise<void> {
    const { directory } = this.parts;
    const { before, after, botReply } = change;
    const { table, replaces } = planAnswer(change, pressedIn(request, manner) !== undefined);
    if (!table) return this.withNote(request, manner, change);
    if (replaces) {
      directory.update(table, (board) => ({ ...board, address: directory.boardOf(replaces).address }));
      directory.update(replaces, withoutMessage);
    }
    if (botReply && table === after) await request.reply.soon(botReply);
    await this.withBoard(request, manner, table, { keepsOld: before?.id === table.id && !isLive(before) });
  }

  async withBoard(
    request: Request,
    manner: Manner,
    wanted: Table,
    given: { readonly selection?: Selection | undefined; readonly keepsOld?: boolean },
  ): Promise<void> {
    const { composer, directory, reporter, sender } = this.parts;
    const { memberId, reply } = request;
    const board = directory.boardOf(wanted);
    const { table } = board;
    const pressed = pressedIn(request, manner);
    const selection = stepOf(table) === stepOf(wanted) ? given.selection : undefined;
    const ping: Ping = table.kind === "match" && table.offer ? "offer" : "turn";
    const mayPing = manner === "post" && !board.pinged.includes(ping);
    const pings = mayPing ? (await composer.whomToCall(table, ping)).filter((id) => id !== memberId) : [];
    const expected = this.addressOf(request, table, pressed, pressed);
    const message = await composer.compose(table, expected, { pings, selection });
    let sent: Address;
    try {
      sent = this.addressOf(request, table, (await reply.send(manner, message)) ?? pressed, pressed);
    } catch (error) {
      reporter.failed("discord", error);
      // The change is stored, so it is shown by whatever way the interaction has told of.
      if (!hasMessage(board.address))
        directory.update(table, (now) => ({ ...now, address: { ...expected, webhook: undefined } }));
      return;
    }
    if (board.access === "denied") directory.update(table, (now) => ({ ...now, access: "needless" }));
    // A deferral that is filled in notifies nobody, but a follow-up does.
    const hasNotified = sent.privateIn === undefined && (!reply.wasDeferred || reply.webhook.messageId);
    // Whoever is building a move is there already, and a ping would take the board from under their thumb.
    const needless = selection !== undefined ? "turn" : pings.length > 0 && hasNotified && ping;
    if (needless && stepOf(directory.boardOf(table).table) === stepOf(table))
      directory.update(table, (now) => ({ ...now, pinged: [...new Set([...now.pinged, needless])] }));
    const how = { isPress: pressed !== undefined, keepsOld: given.keepsOld ?? false };
    await sender.carryOut(planAfterAnswer(board, sent, how), selection);
  }

  /** Answers a press on the board by changing nothing. Its token keeps the board in reach for another 15 minutes. */
  async withNothing(request: Request, table: Table): Promise<void> {
    const pressed = pressedIn(request, "update");
    await request.reply.ignore();
    const { webhook, messageId } = this.addressOf(request, table, pressed, pressed);
    this.parts.directory.update(table, (board) =>
      (board.address.messageId ?? pressed) === pressed
        ? { ...board, address: { ...board.address, webhook, messageId } }
        : board,
    );
  }

  private async withNote(request: Request, manner: Manner, change: Acted): Promise<void> {
    const { directory, illustrator, reporter } = this.parts;
    const { before, place } = change;
    const words = await illustrator.publicWords(place.guildId, before?.language ?? request.words.language);
    try {
      await request.reply.send(manner, panel(emptiedNote(change, words)));
    } catch (error) {
      return reporter.failed("discord", error);
    }
    const pressed = pressedIn(request, manner);
    if (before && pressed !== undefined && directory.boardOf(before).address.messageId === pressed)
      directory.update(before, withoutMessage);
  }

  private addressOf(
    request: Request,
    table: Table,
    messageId: string | undefined,
    pressed: string | undefined,
  ): Address {
    const { interaction, reply, words } = request;
    const isUnseen =
      isPrivate(table) || reply.wasMadePrivate || (pressed !== undefined && isOnPrivateMessage(interaction));
    return this.parts.addresses.ofAnswer(
      request,
      table.key,
      messageId,
      isUnseen ? words.language : undefined,
    );
  }
}
