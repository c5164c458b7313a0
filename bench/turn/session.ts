import { setTimeout as sleep } from "node:timers/promises";
import { pick, seededRandom } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import {
  type Channel,
  type Member,
  type Message,
  type StandIn,
  startStandIn,
} from "../../src/playground/stand-in/index.js";
import type { BotProcess } from "../harness/bot-process.js";
import { Thumb } from "../harness/thumb.js";
import { seeds } from "../report.js";
import type { Contender } from "./contenders.js";

/** Milliseconds before each timed press, in which both bots and the stand-in come to rest. */
const PAUSE = 8;
/** Timed turns go round so many channels, so that none waits long for its thumb. */
const TIMED_CHANNELS = 20;
const WARMING_CHANNELS = 120;
const WARMING_AT_ONCE = 6;

interface Seat {
  readonly channel: Channel;
  readonly member: Member;
  readonly thumb: Thumb;
  board?: Message;
}

/** A freshly started bot, and members who play it at random. */
export class Session {
  private readonly random = seededRandom(1);
  private readonly seats: Seat[];
  private readonly bot: BotProcess;
  private turnsTimed = 0;

  private constructor(
    private readonly contender: Contender,
    readonly discord: StandIn,
    folder: string,
  ) {
    this.seats = Array.from({ length: WARMING_CHANNELS }, () => ({
      channel: discord.createChannel(discord.createServer()),
      member: discord.createMember(),
      thumb: new Thumb(),
    }));
    this.bot = contender.start(discord, folder);
  }

  static async open(contender: Contender, folder: string): Promise<Session> {
    const session = new Session(contender, await startStandIn({ historyLimit: 5 }), folder);
    await session.bot.ready;
    return session;
  }

  /** Milliseconds from the press until the board shows both moves. */
  timeTurn(): Promise<number> {
    return this.playTurn(present(this.seats[this.turnsTimed++ % TIMED_CHANNELS], "a seat"));
  }

  async warmUp(turns: number): Promise<void> {
    const play = async (lane: number): Promise<void> => {
      for (let turn = lane; turn < turns; turn += WARMING_AT_ONCE)
        await this.playTurn(present(this.seats[turn % WARMING_CHANNELS], "a seat"));
    };
    await Promise.all(seeds(WARMING_AT_ONCE).map(play));
  }

  async close(): Promise<void> {
    await this.bot.end();
    await this.discord.close();
  }

  private async playTurn(seat: Seat): Promise<number> {
    const { contender, discord, random } = this;
    const { channel, member, thumb } = seat;
    let { board } = seat;
    if (!board || contender.isOver(board)) {
      const started = await discord.command(member, channel, contender.command, contender.options(random));
      board = await this.showing(channel, await started.settled(), 9);
      // Lets the bot hear that its board has arrived.
      await sleep(2 * discord.network.oneWay() + PAUSE);
    }
    await sleep(PAUSE);
    const free = contender.freeCells(board);
    let pressedAt = 0;
    const { kind } = await thumb.press(() => {
      pressedAt = performance.now();
      return discord.press(member, board, pick(free, random));
    });
    seat.board = board;
    if (kind === "none" && contender.missesPresses) return this.playTurn(seat);
    seat.board = await this.showing(channel, board, free.length - 2);
    return performance.now() - pressedAt;
  }

  private showing(channel: Channel, { id }: Message, freeCells: number): Promise<Message> {
    const { contender } = this;
    return this.discord.waitForMessage(
      channel,
      (each) =>
        each.id === id &&
        contender.isComplete(each) &&
        (contender.isOver(each) || contender.freeCells(each).length <= freeCells),
    );
  }
}
