import { SECOND } from "../../src/base/time.js";
import { pick, type Random } from "../../src/engine/random.js";
import {
  type Answer,
  type Button,
  type Channel,
  isPrivate,
  type Member,
  type Message,
  type StandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { argumentOf, type Board, boardsIn, buttonsFor, readBoard } from "../harness/board.js";
import type { Ledger } from "../harness/ledger.js";
import { Thumb } from "../harness/thumb.js";
import type { Fixture } from "./mix.js";

const TYPED_SHARE = 0.2;
const PATIENCE = 30 * SECOND;

export class Tally {
  /** In milliseconds: from a member's move until the board shows it, with the bot's reply where it plays. */
  readonly turns: number[] = [];
  /** In milliseconds, from each interaction to its first answer. One with none counts as its three seconds. */
  readonly latencies: number[] = [];
  busy = 0;
  unanswered = 0;
  /** Private answers other than "busy". */
  readonly refusals: string[] = [];
}

/** Two members in a channel of their own. They know only what Discord shows them, so they can play any build. */
export class Pair {
  private readonly host: Member;
  private readonly guest: Member;
  private readonly thumb = new Thumb();
  /** An answer went missing or was a refusal, so the board on show may be out of date. */
  private isInDoubt = false;

  constructor(
    private readonly discord: StandIn,
    private readonly ledger: Ledger,
    private readonly channel: Channel,
    private fixture: Fixture,
    private readonly random: Random,
  ) {
    this.host = discord.createMember();
    this.guest = discord.createMember();
  }

  async takeTurn(tally: Tally): Promise<void> {
    const { discord, random } = this;
    let board = await this.readyBoard(tally);
    while (board && buttonsFor(board.message, "move").length === 0) {
      const pieces = buttonsFor(board.message, "select");
      // A walled-in cat can leave the pad around it with no free cell.
      if (pieces.length === 0) return this.resign(board, tally);
      const shown = await this.hear(
        this.tap(this.moverOf(board), board.message, pick(pieces, random)),
        tally,
      );
      board = shown && readBoard(shown);
    }
    if (!board) return;
    const button = pick(buttonsFor(board.message, "move"), random);
    this.ledger.asked(board, argumentOf(button));
    const [mover, { message }] = [this.moverOf(board), board];
    let movedAt = 0;
    const answer = this.thumb.press(() => {
      movedAt = performance.now();
      return random() < TYPED_SHARE
        ? discord.command(mover, this.channel, "move", { to: argumentOf(button) })
        : discord.press(mover, message, button);
    });
    if (!(await this.hear(answer, tally)) || !(await this.boardAtRest(tally))) return;
    tally.turns.push(performance.now() - movedAt);
    await this.readyBoard(tally);
  }

  /** Does what it takes to have a board with a member to move: waits for the bot, or begins the next match. */
  async readyBoard(tally: Tally): Promise<Board | undefined> {
    if (this.isInDoubt) {
      this.isInDoubt = false;
      const asked = this.discord.command(this.host, this.channel, "board");
      if (!(await this.hear(asked, tally))) return undefined;
    }
    const lowest = this.channel.messages.findLast((message) => !isPrivate(message));
    const [accept] = lowest ? buttonsFor(lowest, "accept") : [];
    if (lowest && accept)
      return (await this.hear(this.tap(this.guest, lowest, accept), tally)) && this.readyBoard(tally);
    if (boardsIn(this.channel).at(-1)?.isOver === false) {
      const board = await this.boardAtRest(tally);
      if (!board?.isOver) return board;
    }
    const { game, level, side, position } = this.fixture;
    const options = { level, side, position, opponent: level ? undefined : this.guest };
    if (!(await this.hear(this.discord.command(this.host, this.channel, `start ${game}`, options), tally)))
      return undefined;
    this.fixture = { game, level, side };
    return this.readyBoard(tally);
  }

  /** The lowest board, once the bot has nothing more to play on it. */
  private async boardAtRest(tally: Tally): Promise<Board | undefined> {
    const atRest = (message: Message): boolean => {
      const board = boardsIn(this.channel).at(-1);
      return board?.message === message && (board.isOver || board.moverId !== undefined);
    };
    const message = await this.discord.waitForMessage(this.channel, atRest, PATIENCE).catch(() => undefined);
    const board = message && readBoard(message);
    if (board) this.ledger.saw(board);
    else tally.unanswered++;
    return board;
  }

  private async resign(board: Board, tally: Tally): Promise<void> {
    const mover = this.moverOf(board);
    const answer = await this.tap(mover, board.message, /^(ask-)?resign:/);
    const question = await answer.settled(PATIENCE).catch(() => undefined);
    const [confirm] = question ? buttonsFor(question, "resign-yes") : [];
    if (question && confirm) tally.latencies.push((await this.tap(mover, question, confirm)).latency);
  }

  private tap(member: Member, message: Message, button: Button | RegExp): Promise<Answer> {
    return this.thumb.press(() => this.discord.press(member, message, button));
  }

  /** Nothing unless the answer was public. */
  private async hear(pending: Promise<Answer>, tally: Tally): Promise<Message | undefined> {
    const answer = await pending;
    tally.latencies.push(answer.latency);
    const message = await answer.settled(PATIENCE).catch(() => undefined);
    if (message && !isPrivate(message)) return message;
    const isBusy = message && textOf(message).includes("Gato is busy");
    this.isInDoubt = !isBusy;
    if (!message) tally.unanswered++;
    else if (isBusy) tally.busy++;
    else tally.refusals.push(textOf(message));
    return undefined;
  }

  private moverOf({ moverId }: Board): Member {
    return moverId === this.host.id ? this.host : this.guest;
  }
}
