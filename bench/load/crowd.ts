import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../../src/base/time.js";
import { pick, seededRandom } from "../../src/engine/random.js";
import {
  type Answer,
  type Channel,
  isPrivate,
  type Member,
  type Message,
  type StandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { openStore } from "../../src/store/open.js";
import { argumentOf, type Board, buttonsFor, readBoard } from "../harness/board.js";
import { Ledger } from "../harness/ledger.js";
import { logger } from "../store/scratch.js";
import { matchUnderWay } from "./seating.js";

const CHANNELS_A_SERVER = 5;
const TYPED_SHARE = 0.2;
const BOARDS_AT_ONCE = 20;

interface Pair {
  readonly channel: Channel;
  readonly host: Member;
  readonly guest: Member;
  /** The last message that they were shown, unless an answer went missing. */
  latest: Message | undefined;
}

export interface Stretch {
  /** A member's move, with the bot's reply where it plays. */
  turns: number;
  busy: number;
  unanswered: number;
  /** Private answers other than "busy". */
  refused: number;
  /** Of every interaction, in milliseconds. One with no answer counts as its three seconds. */
  readonly latencies: number[];
}

/** Many channels, each with members of its own in the middle of a match. */
export class Crowd {
  readonly ledger = new Ledger();
  private readonly random = seededRandom(1);
  private readonly resting: Pair[] = [];

  constructor(private readonly discord: StandIn) {}

  /** Writes the matches to the journal, for the bot to restore. */
  async seat(channels: number, databaseUrl: string): Promise<void> {
    const { discord } = this;
    const { journal, close } = await openStore(databaseUrl, logger);
    while (this.resting.length < channels) {
      const server = discord.createServer();
      for (let index = 0; index < CHANNELS_A_SERVER; index++) {
        const [channel, host, guest] = [
          discord.createChannel(server),
          discord.createMember(),
          discord.createMember(),
        ];
        const table = matchUnderWay(channel, host, guest, this.random);
        await journal.write(table, 0, table, Date.now());
        this.resting.push({ channel, host, guest, latest: undefined });
      }
    }
    await close();
  }

  /** Has the bot post every board, as it would have done had the matches been played through it. */
  async showBoards(): Promise<void> {
    const waiting = [...this.resting];
    const stretch = emptyStretch();
    const show = async (): Promise<void> => {
      for (let pair = waiting.pop(); pair; pair = waiting.pop()) await this.askForBoard(pair, stretch);
    };
    await Promise.all(Array.from({ length: BOARDS_AT_ONCE }, show));
  }

  /** Begins turns at a steady rate in random channels, however the earlier ones fare. */
  async play(turnsASecond: number, seconds: number): Promise<Stretch> {
    const stretch = emptyStretch();
    const underWay = new Set<Promise<void>>();
    const startedAt = performance.now();
    for (let begun = 0; begun < turnsASecond * seconds; begun++) {
      const early = startedAt + (begun * SECOND) / turnsASecond - performance.now();
      if (early > 0) await sleep(early);
      const [pair] = this.resting.splice(Math.floor(this.random() * this.resting.length), 1);
      if (!pair) continue;
      const turn = this.takeTurn(pair, stretch).finally(() => {
        this.resting.push(pair);
        underWay.delete(turn);
      });
      underWay.add(turn);
    }
    await Promise.all(underWay);
    return stretch;
  }

  private async takeTurn(pair: Pair, stretch: Stretch): Promise<void> {
    const board = (await this.readyBoard(pair, stretch)) && (await this.pickPiece(pair, stretch));
    if (!board) return;
    const { discord, random } = this;
    const moves = buttonsFor(board.message, "move");
    const mover = moverOf(pair, board);
    if (moves.length === 0)
      return void (await this.hear(pair, stretch, discord.press(mover, board.message, /^resign:/)));
    const button = pick(moves, random);
    this.ledger.asked(board, argumentOf(button));
    const answer =
      random() < TYPED_SHARE
        ? discord.command(mover, pair.channel, "move", { to: argumentOf(button) })
        : discord.press(mover, board.message, button);
    if (!(await this.hear(pair, stretch, answer))) return;
    stretch.turns++;
    await this.readyBoard(pair, stretch);
  }

  /** Does what it takes to have a board with a member to move: waits for the bot, or begins the next match. */
  private async readyBoard(pair: Pair, stretch: Stretch): Promise<boolean> {
    const { discord } = this;
    for (;;) {
      const { latest, host, guest } = pair;
      const board = latest && readBoard(latest);
      if (board?.moverId) return true;
      let isHeard: boolean;
      if (!latest) isHeard = await this.askForBoard(pair, stretch);
      else if (board && !board.isOver)
        isHeard = this.note(pair, await discord.waitForEdit(latest, undefined, MINUTE));
      else if (board) isHeard = await this.hear(pair, stretch, discord.press(host, latest, /^again:/));
      else isHeard = await this.hear(pair, stretch, discord.press(guest, latest, /^accept:/));
      if (!isHeard) return false;
    }
  }

  private async pickPiece(pair: Pair, stretch: Stretch): Promise<Board | undefined> {
    const board = pair.latest && readBoard(pair.latest);
    if (!board || buttonsFor(board.message, "move").length > 0) return board;
    const pieces = buttonsFor(board.message, "select");
    if (pieces.length === 0) return board;
    const answer = this.discord.press(moverOf(pair, board), board.message, pick(pieces, this.random));
    return (await this.hear(pair, stretch, answer)) ? this.pickPiece(pair, stretch) : undefined;
  }

  private askForBoard(pair: Pair, stretch: Stretch): Promise<boolean> {
    return this.hear(pair, stretch, this.discord.command(pair.host, pair.channel, "board"));
  }

  /** False unless the answer was a board or a challenge. */
  private async hear(pair: Pair, stretch: Stretch, pending: Promise<Answer>): Promise<boolean> {
    const answer = await pending;
    stretch.latencies.push(answer.latency);
    const message = await answer.settled(MINUTE).catch(() => undefined);
    if (message && !isPrivate(message)) return this.note(pair, message);
    if (message && textOf(message).includes("Gato is busy")) stretch.busy++;
    else {
      stretch[message ? "refused" : "unanswered"]++;
      pair.latest = undefined;
    }
    return false;
  }

  private note(pair: Pair, message: Message): true {
    pair.latest = message;
    const board = readBoard(message);
    if (board) this.ledger.saw(board);
    return true;
  }
}

function moverOf({ host, guest }: Pair, { moverId }: Board): Member {
  return moverId === host.id ? host : guest;
}

function emptyStretch(): Stretch {
  return { turns: 0, busy: 0, unanswered: 0, refused: 0, latencies: [] };
}
