import { messageLink, RESTJSONErrorCodes } from "discord.js";
import pLimit from "p-limit";
import { KeyedQueue } from "../../base/keyed-queue.js";
import type { Clock } from "../../base/time.js";
import type { Change } from "../../hall/change.js";
import type { Acted } from "../../hall/hall.js";
import type { Selection } from "../../kit/view.js";
import { isLive, type MatchTable, type Place, stepOf, type Table } from "../../tables/table.js";
import type { Request } from "../request.js";
import type { DiscordApi } from "../transport/api.js";
import { askedWait, hasCode, isUncertain } from "../transport/errors.js";
import type { Manner } from "../transport/reply.js";
import { Addresses } from "./addresses.js";
import { Answers } from "./answers.js";
import { type Board, boardsAfter, withNewer } from "./board.js";
import { Composer, type ComposerParts } from "./composer.js";
import { Directory } from "./directory.js";
import { callAfter, plan, planRefresh, type Step } from "./plan.js";
import type { BoardMessages } from "./records.js";
import { Sender } from "./sender.js";

const CALLS_AT_ONCE = 8;
/** A timer may fire a moment early. */
const TIMER_SLACK = 20;

export interface BoardsParts extends ComposerParts {
  readonly api: DiscordApi;
  readonly clock: Clock;
  readonly messages: BoardMessages;
}

/**
 * What became of a table's channel. `closed`: it is locked, or Discord keeps Gato out or does not answer. `uneditable`:
 * Gato can edit nothing there, but buttons still work, as in an archived thread.
 */
export type ChannelState = "open" | "uneditable" | "closed" | "deleted";

/**
 * Keeps one live message for each table, the lowest that it has had. A channel's messages go out in order, each
 * drawn from the latest state that has been handed in. Play never waits for them, and showing a match never
 * changes it.
 */
export class Boards {
  private readonly sends = new KeyedQueue();
  /** Pings wait here, and not in their channels, where they would hold up answers behind Discord's rate limit. */
  private readonly calls = pLimit(CALLS_AT_ONCE);
  private readonly addresses: Addresses;
  private readonly directory: Directory;
  private readonly sender: Sender;
  private readonly answers: Answers;
  /** By table id, what Discord failed to take, and when to try again. */
  private readonly retries = new Map<string, { readonly step: Step; readonly at: number }>();

  constructor(private readonly parts: BoardsParts) {
    this.addresses = new Addresses(parts.api, parts.clock);
    this.directory = new Directory(parts.messages, parts.reporter);
    const shared = {
      ...parts,
      addresses: this.addresses,
      composer: new Composer(parts),
      directory: this.directory,
    };
    this.sender = new Sender({ ...shared, onFailure: (step, error) => this.retryLater(step, error) });
    this.answers = new Answers({ ...shared, sender: this.sender });
  }

  /** Finds the messages of the tables that an earlier process left. */
  restore(tables: Iterable<Table>): Promise<void> {
    return this.directory.restore([...tables]);
  }

  /** The hall's listener. */
  readonly changed = (change: Change): Promise<unknown> => {
    const { boardOf } = this.directory;
    for (const board of boardsAfter(change, boardOf)) this.directory.keep(board);
    const show = () => this.sends.run(change.place.key, () => this.sender.carryOut(plan(change, boardOf)));
    return change.action.by.kind === "system" && callAfter(change) ? this.calls(show) : show();
  };

  /**
   * Answers with what `acting` changes, if it is allowed. The answer takes its place in the channel's queue now,
   * ahead of the same change as `changed` will hear it, which then finds nothing left to show.
   */
  async answer(
    request: Request,
    manner: Manner,
    { key }: Place,
    acting: Promise<Acted | undefined>,
  ): Promise<void> {
    const answered = this.sends.run(key, async () => {
      const change = await acting.catch(() => undefined);
      if (!change) return;
      // Looking at a table changes nothing, so `changed` does not hear of it.
      const unchanged = change.before === change.after ? change.after : undefined;
      if (unchanged) this.takeIn(unchanged);
      await this.answers.withChange(request, manner, change);
      if (unchanged) await this.sender.carryOut(planRefresh(this.directory.boardOf(unchanged)));
    });
    if (!(await acting)) return;
    request.reply.plan(manner);
    await answered;
  }

  /** Answers with the table, in whose controls a move is half made. */
  select(request: Request, table: MatchTable, selection: Selection | undefined): Promise<void> {
    request.reply.plan("update");
    this.takeIn(table);
    return this.sends.run(table.key, () => this.answers.withBoard(request, "update", table, { selection }));
  }

  /** Answers a press on the board by changing nothing. */
  acknowledge(request: Request, table: Table): Promise<void> {
    return this.answers.withNothing(request, table);
  }

  /** Brings the table's message up to date, or posts one where there is none. False if neither could be done. */
  async refresh(table: Table): Promise<boolean> {
    await this.directory.restore([table]);
    this.takeIn(table);
    return this.sends.run(table.key, async () => {
      const board = this.directory.boardOf(table);
      return !board.isClosed && this.sender.carryOut(planRefresh(board));
    });
  }

  /**
   * Sends the board again though it should be up to date, which finds out whether it still exists, and whether
   * Discord answers. Where there is no way to the message, what was last known of it stands.
   */
  confirm(table: Table): Promise<boolean> {
    this.takeIn(table);
    return this.sends.run(table.key, async () => {
      const board = this.directory.boardOf(table);
      if (!this.addresses.hasWayTo(board.address)) return board.shownAt !== undefined;
      return this.sender.carryOut(planRefresh({ ...board, version: undefined }));
    });
  }

  /** Asks Discord, unless Gato was playing there with no access of its own. */
  async channelOf(table: Table): Promise<ChannelState> {
    const { address, access } = this.directory.boardOf(table);
    if (!address.mayEdit) return "open";
    const note = (access: Board["access"]): void =>
      this.directory.update(table, (board) => ({ ...board, access }));
    try {
      const channel = await this.parts.api.channel(table.key);
      note(undefined);
      const thread = "thread_metadata" in channel ? channel.thread_metadata : undefined;
      if (thread?.locked) return "closed";
      return thread?.archived ? "uneditable" : "open";
    } catch (error) {
      this.parts.reporter.failed("discord", error);
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) return "deleted";
      if (!hasCode(error, RESTJSONErrorCodes.MissingAccess)) return "closed";
      if (access === "needless") return "uneditable";
      note("denied");
      return "closed";
    }
  }

  /** When the table's position came on show, if it has. */
  shownAt(table: Table): number | undefined {
    return this.directory.boardOf(table).shownAt;
  }

  /** The channel that the table's thread hangs in, if it is known to be in one. */
  parentOf(table: Table): string | undefined {
    return this.directory.boardOf(table).address.parentId;
  }

  /** To the table's message, if everyone in its channel sees one. */
  async linkTo(table: Table): Promise<string | undefined> {
    const { key, guildId } = table;
    const messageId = await this.directory.messageIdOf(table);
    return messageId && (guildId ? messageLink(key, messageId, guildId) : messageLink(key, messageId));
  }

  /** Tries again whatever Discord or the store failed to take. */
  async retry(): Promise<void> {
    this.directory.saveAgain();
    const due = [...this.retries.values()].filter(({ at }) => at <= this.parts.clock());
    for (const { step } of due) this.retries.delete(step.table.id);
    const again = (step: Step): Promise<boolean> => {
      const board = this.directory.boardOf(step.table);
      if (isStillOwed(step, board)) return this.sender.carryOut([step]);
      return this.sender.carryOut(planRefresh(board, step.kind === "post" ? step.via : undefined));
    };
    await Promise.all(
      due.map(({ step }) => this.calls(() => this.sends.run(step.table.key, () => again(step)))),
    );
  }

  stop(): void {
    this.retries.clear();
  }

  private takeIn(table: Table): void {
    this.directory.update(table, (board) => withNewer(board, table));
  }

  private retryLater(step: Step, error: unknown): void {
    const { clock, reporter } = this.parts;
    reporter.failed("discord", error);
    const wait = askedWait(error);
    if (wait === undefined && !isUncertain(error)) return;
    const earlier = this.retries.get(step.table.id)?.step;
    this.retries.set(step.table.id, {
      step: earlier?.kind === "call" ? earlier : step,
      at: clock() + (wait ?? 0),
    });
    if (wait !== undefined) setTimeout(() => reporter.background(this.retry()), wait + TIMER_SLACK).unref();
  }
}

/** Only the channel's route takes a nonce, so only there can a ping be tried again and stay single. */
function isStillOwed(step: Step, { table, address }: Board): boolean {
  return step.kind === "call" && address.mayPost && isLive(table) && stepOf(table) === stepOf(step.table);
}
