import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { SECOND } from "../../src/base/time.js";
import { type StandIn, startStandIn } from "../../src/playground/stand-in/index.js";
import { BotProcess } from "../harness/bot-process.js";
import { Crowd, type Stretch } from "./crowd.js";

export interface Measured extends Stretch {
  readonly seconds: number;
  /** The bot's, over all its threads. */
  readonly cpuMilliseconds: number;
  /** The longest that the stand-in itself stood still, in milliseconds. It counts in the latencies. */
  readonly ownPause: number;
}

/** One bot with its journal on SQLite, its own stand-in, and a crowd. */
export class Venue {
  private constructor(
    readonly discord: StandIn,
    readonly crowd: Crowd,
    readonly bot: BotProcess,
    readonly databaseUrl: string,
    /** From starting the process until it has restored every match and logged in. */
    readonly startSeconds: number,
    /** After every board was shown, and a garbage collection. */
    readonly heldBytes: number,
  ) {}

  static async open(channels: number, folder: string): Promise<Venue> {
    const databaseUrl = `file:${join(folder, `${channels}.db`)}`;
    const discord = await startStandIn({ keepPictures: false, historyLimit: 3 });
    const crowd = new Crowd(discord);
    await crowd.seat(channels, databaseUrl);
    const startedAt = performance.now();
    const bot = BotProcess.gato(discord, databaseUrl);
    await bot.ready;
    const startSeconds = (performance.now() - startedAt) / SECOND;
    await crowd.showBoards();
    const { heldBytes } = await bot.usage({ collect: true });
    return new Venue(discord, crowd, bot, databaseUrl, startSeconds, heldBytes);
  }

  async play(turnsASecond: number, seconds: number): Promise<Measured> {
    const before = await this.bot.usage();
    const startedAt = performance.now();
    const pauses = monitorEventLoopDelay();
    pauses.enable();
    const stretch = await this.crowd.play(turnsASecond, seconds);
    pauses.disable();
    const cpuMilliseconds = (await this.bot.usage()).cpuMilliseconds - before.cpuMilliseconds;
    return {
      ...stretch,
      cpuMilliseconds,
      ownPause: pauses.max / 1e6,
      seconds: (performance.now() - startedAt) / SECOND,
    };
  }

  async close(): Promise<void> {
    await this.bot.end();
    await this.discord.close();
  }
}
