import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { SECOND } from "../../src/base/time.js";
import { games } from "../../src/index.js";
import { type StandIn, startStandIn } from "../../src/playground/stand-in/index.js";
import { BotProcess, type Build } from "../harness/bot-process.js";
import { Crowd } from "./crowd.js";
import type { Tally } from "./pair.js";

export interface Measured extends Tally {
  readonly offered: number;
  /** The bot's, over all its threads. */
  readonly cpuMilliseconds: number;
  /** The stand-in's and the crowd's, which the bot cannot have. */
  readonly ownCpuMilliseconds: number;
}

/** One build of the bot with its journal on SQLite, its own stand-in, and a crowd. */
export class Venue {
  readonly crowd: Crowd;
  bot: BotProcess;

  constructor(
    readonly build: Build,
    readonly discord: StandIn,
    readonly databaseUrl: string,
  ) {
    this.crowd = new Crowd(discord);
    this.bot = BotProcess.gato(discord, databaseUrl, build);
  }

  get gameIds(): string[] {
    const start = this.discord.registeredCommands().find(({ name }) => name === "start");
    return (start?.options ?? []).flatMap(({ name }) => (name in games ? name : [])).sort();
  }

  /** Returns the seconds from starting the new process until it has restored every match and logged in. */
  async restart(): Promise<number> {
    await this.bot.end();
    const startedAt = performance.now();
    this.bot = BotProcess.gato(this.discord, this.databaseUrl, this.build);
    await this.bot.ready;
    return (performance.now() - startedAt) / SECOND;
  }

  async play(turnsASecond: number, seconds: number): Promise<Measured> {
    const [before, ownBefore] = [await this.bot.usage(), process.cpuUsage()];
    const tally = await this.crowd.play(turnsASecond, seconds);
    const { user, system } = process.cpuUsage(ownBefore);
    return {
      ...tally,
      offered: turnsASecond * seconds,
      cpuMilliseconds: (await this.bot.usage()).cpuMilliseconds - before.cpuMilliseconds,
      ownCpuMilliseconds: (user + system) / 1000,
    };
  }

  /** The bot's resident bytes, four times a second until `work` is done. */
  async residentDuring(work: Promise<unknown>): Promise<number[]> {
    const samples: number[] = [];
    const sampling = setInterval(
      async () => samples.push((await this.bot.usage()).residentBytes),
      SECOND / 4,
    );
    await work.finally(() => clearInterval(sampling));
    return samples;
  }
}

export function gamesOfAll(venues: readonly Venue[]): string[] {
  return (venues[0]?.gameIds ?? []).filter((id) => venues.every((venue) => venue.gameIds.includes(id)));
}

/** Runs `work` on a fresh venue for each build. */
export async function inVenues<const Builds extends readonly Build[]>(
  builds: Builds,
  folder: string,
  work: (venues: { [Index in keyof Builds]: Venue }) => Promise<void>,
): Promise<void> {
  const venues: Venue[] = [];
  try {
    for (const build of builds) {
      const discord = await startStandIn({ keepPictures: false, historyLimit: 3 });
      const venue = new Venue(build, discord, `file:${join(folder, `${randomUUID()}.db`)}`);
      venues.push(venue);
      await venue.bot.ready;
    }
    await work(venues as { [Index in keyof Builds]: Venue });
  } finally {
    for (const { bot, discord } of venues) await bot.end().then(discord.close);
  }
}
