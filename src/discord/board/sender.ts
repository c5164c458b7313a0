import { hash } from "node:crypto";
import { RESTJSONErrorCodes } from "discord.js";
import type { Selection } from "../../kit/view.js";
import { stepOf, type Table } from "../../tables/table.js";
import { panel } from "../components.js";
import type { Reporter } from "../reporter.js";
import { hasCode } from "../transport/errors.js";
import type { Address, Addresses } from "./addresses.js";
import { type Board, hasMessage, type Ping, versionOf, withoutMessage } from "./board.js";
import { type Composer, closingNote } from "./composer.js";
import type { Directory } from "./directory.js";
import { planRefresh, type Step } from "./plan.js";

type StepOf<Kind> = Extract<Step, { readonly kind: Kind }>;

export interface SenderParts {
  readonly addresses: Addresses;
  readonly clock: () => number;
  readonly composer: Composer;
  readonly directory: Directory;
  readonly reporter: Reporter;
  /** Discord did not take a request of this step. */
  readonly onFailure: (step: Step, error: unknown) => void;
}

/** Carries out the steps of a plan, and notes in the directory what is then on show. */
export class Sender {
  constructor(private readonly parts: SenderParts) {}

  /** False if a board could not be shown. `selection` is a move that is half made in the controls. */
  async carryOut(steps: readonly Step[], selection?: Selection): Promise<boolean> {
    let isShown = true;
    for (const step of steps) {
      const isDone = await this.take(step, selection).catch((error) => this.parts.onFailure(step, error));
      const instead =
        step.kind === "call" && !isDone && planRefresh(this.parts.directory.boardOf(step.table));
      if (!(instead ? await this.carryOut(instead) : isDone)) isShown = false;
    }
    return isShown;
  }

  private async take(step: Step, selection: Selection | undefined): Promise<boolean> {
    const board = this.parts.directory.boardOf(step.table);
    if (step.kind === "note") this.parts.reporter.background(this.leaveNote(step));
    else if (step.kind === "adopt") this.shown(step.table, step.address);
    else if (board.isClosed) return false;
    else if (step.kind === "edit") return this.edit(board, selection);
    else if (step.kind === "post") return this.post(board, step.via);
    else return this.call(board, step);
    return true;
  }

  private async edit({ table, address }: Board, selection: Selection | undefined): Promise<boolean> {
    const { addresses, composer, directory } = this.parts;
    try {
      const isEdited = await addresses.edit(address, await composer.compose(table, address, { selection }));
      if (isEdited) this.shown(table, address);
      return isEdited;
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      directory.update(table, (board) => ({ ...board, version: undefined, shownAt: undefined }));
      return this.post(directory.boardOf(table), address);
    }
  }

  private async post(
    { table, address }: Board,
    via: Address,
    call?: { readonly ping: Ping; readonly pings: readonly string[] },
  ): Promise<boolean> {
    const isFirst = !hasMessage(address);
    const message = await this.parts.composer.compose(table, via, { pings: call?.pings ?? [], isFirst });
    // Under a nonce, a post that is tried again stays single.
    const { id, key, clock } = table;
    const purpose = [id, key, ...(call ? [clock.since, clock.rung, call.ping] : [])].join();
    const nonce = isFirst || call ? hash("md5", purpose, "base64url") : undefined;
    const posted = await this.parts.addresses.postBelow(via, message, nonce);
    if (posted) this.shown(table, posted, message.pings?.length ? [call?.ping ?? "turn"] : []);
    return posted !== undefined;
  }

  /** False if there is nobody to ping, or no way to. */
  private async call(board: Board, { ping, isUrgent }: StepOf<"call">): Promise<boolean> {
    const { addresses, composer, reporter } = this.parts;
    const { table, address } = board;
    const pings = address.privateIn === undefined ? await composer.whomToCall(table, ping) : [];
    if ((pings.length === 0 && !isUrgent) || !(await this.post(board, address, { ping, pings })))
      return false;
    const isDeleted = await addresses.delete(address).catch((error) => reporter.failed("discord", error));
    return isDeleted || this.carryOut([{ kind: "note", table, address }]);
  }

  /** A message that has been given up is never shown in again, so its note need not wait its turn. */
  private async leaveNote({ table, address, closedBy }: StepOf<"note">): Promise<void> {
    const { addresses, composer, directory, reporter } = this.parts;
    if (closedBy) directory.update(table, withoutMessage);
    const words = await composer.wordsFor(table, address);
    const note = closedBy ? closingNote(closedBy, words) : words.say("note-moved-down");
    await addresses.edit(address, panel(`-# ${note}`)).catch((error) => reporter.failed("discord", error));
  }

  /** `drawn` is on show at `address`. The table may have moved on while it was being sent. */
  private shown(drawn: Table, address: Address, pings: readonly Ping[] = []): void {
    this.parts.directory.update(drawn, (board) => {
      if (board.table.key !== drawn.key) return board;
      const sent = { ...board, address, version: versionOf(drawn) };
      if (stepOf(board.table) !== stepOf(drawn)) return sent;
      return { ...sent, shownAt: board.shownAt ?? this.parts.clock(), pinged: [...board.pinged, ...pings] };
    });
  }
}
