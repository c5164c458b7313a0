import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../../src/base/time.js";
import { within } from "../../src/base/within.js";
import { deriveSeed, pick, type Random, seededRandom } from "../../src/engine/random.js";
import type { Answer, Message, StandIn } from "../../src/playground/stand-in/index.js";
import { readBoard } from "../harness/board.js";
import { BotProcess } from "../harness/bot-process.js";
import { Ledger } from "../harness/ledger.js";
import { seeds } from "../report.js";
import { Field, type FieldOptions } from "../tournament/field.js";
import { Mishaps } from "./mishaps.js";
import { Party, type Surroundings } from "./party.js";
import { misplacedBoard, raceForBoard, untilQuiet } from "./race.js";

/** Slow, but so that a bot which acknowledges in time can always meet its three seconds. */
const NETWORK = { eventMs: [0, 300], uploadMs: [100, 600], roundTripMs: [20, 80] } as const;
const THINKING_TIME = 150;
const USUAL_LIFE = 2.5 * SECOND;
const BLOWS_A_LIFE = 4;
const GATEWAY_DROP_SHARE = 0.25;
const KILLED_STARTING_SHARE = 0.1;
/** A match that has not ended, and another been played, within so many actions is stuck. */
const ACTIONS_TO_RECOVER = 60;
const TIME_TO_FINISH = 3 * MINUTE;

export interface Turnout {
  readonly channels: number;
  readonly tournament: Pick<FieldOptions, "format" | "size">;
}

/** Parties and a tournament at play while the bot is failed by Discord, killed and started again. */
export class Storm implements Surroundings {
  readonly ledger = new Ledger();
  readonly mishaps: Mishaps;
  readonly field: Field;
  readonly errors: string[] = [];
  readonly counts = { kills: 0, actions: 0, cutOff: 0 };
  private readonly random: Random;
  private readonly parties: Party[];
  private readonly waiting = new Set<{ isCutOff: boolean }>();
  private bot: BotProcess;

  constructor(
    readonly discord: StandIn,
    private readonly databaseUrl: string,
    seed: number,
    { channels, tournament }: Turnout,
  ) {
    this.random = seededRandom(seed);
    this.mishaps = new Mishaps(discord, seededRandom(deriveSeed(seed, -1)));
    this.parties = Array.from({ length: channels }, (_, index) => {
      const room = discord.createChannel(discord.createServer());
      const channel = index % 3 === 0 ? discord.createThread(room) : room;
      return new Party(this, channel, seededRandom(deriveSeed(seed, index)));
    });
    this.field = new Field(discord, { ...tournament, seed, outcomeOf: this.outcomeOf });
    discord.network.set({ ...NETWORK, seed });
    this.watchBoards();
    this.bot = BotProcess.gato(discord, databaseUrl);
  }

  readonly outcomeOf = async (pending: Promise<Answer>): Promise<Message | undefined> => {
    this.counts.actions++;
    const action = { isCutOff: false };
    this.waiting.add(action);
    const answer = await pending.finally(() => this.waiting.delete(action));
    if (answer.kind === "none" && action.isCutOff) this.counts.cutOff++;
    return answer.settled(3 * SECOND).catch(() => undefined);
  };

  async rage(kills: number, afterKill: () => void): Promise<void> {
    await this.bot.ready;
    this.mishaps.spoilRequests();
    const playing = this.parties.map(async (party) => {
      while (this.counts.kills < kills) {
        await sleep(this.random() * THINKING_TIME);
        // Nobody waits out Discord's three seconds while the bot is known to be away.
        if (this.discord.connectedShards().length > 0) await party.act();
      }
    });
    playing.push(this.field.play(() => this.counts.kills >= kills));
    while (this.counts.kills < kills) {
      await this.liveAndDie();
      afterKill();
    }
    await Promise.all(playing);
    this.discord.faults.clear();
    await this.bot.ready;
  }

  /**
   * With Discord well again, each party ends its match and gets another under way, and the tournament is played out.
   * Returns the channels where it cannot, and those that do not end with one live board, at the bottom.
   */
  async recover(): Promise<{ stuck: string[]; misplaced: string[] }> {
    const found = { stuck: [] as string[], misplaced: [] as string[] };
    const recover = async (party: Party): Promise<void> => {
      const { channel, finished } = party;
      party.isWindingDown = true;
      const wanted = finished.size + 1;
      let actions = 0;
      for (; actions < ACTIONS_TO_RECOVER && finished.size < wanted; actions++)
        await party.act({ resigning: true });
      // A kill can leave a board that no later process knows of, so only what comes after it is judged.
      const calmSince = channel.messages.at(-1)?.id;
      for (; actions < ACTIONS_TO_RECOVER && !party.isInPlay; actions++) await party.act();
      if (actions === ACTIONS_TO_RECOVER) return void found.stuck.push(channel.id);
      await untilQuiet(channel);
      const problem = misplacedBoard(channel, calmSince);
      if (problem) found.misplaced.push(problem);
    };
    const race = async (index: number): Promise<void> => {
      const random = seededRandom(Math.floor(this.random() * 2 ** 32));
      await sleep(index * THINKING_TIME);
      const problems = raceForBoard(this.discord, index % 2 === 0, random);
      found.misplaced.push(...(await problems.catch((error) => [String(error)])));
    };
    const giveUpAt = performance.now() + TIME_TO_FINISH;
    const playingOut = this.field.play(() => performance.now() > giveUpAt);
    await Promise.all(this.parties.map(recover));
    await Promise.all([playingOut, ...seeds(Math.ceil(this.parties.length / 2)).map(race)]);
    return found;
  }

  async endBot(signal: "SIGTERM" | "SIGKILL"): Promise<void> {
    await this.bot.end(signal);
    this.errors.push(...this.bot.errors);
    this.cutOffWaiting();
  }

  /** The bot may have taken these in, or never get them, and is not to blame if they go unanswered. */
  private cutOffWaiting(): void {
    for (const action of this.waiting) action.isCutOff = true;
  }

  private async liveAndDie(): Promise<void> {
    const { random, mishaps } = this;
    if (random() < KILLED_STARTING_SHARE) await within(random() * SECOND, this.bot.ready);
    else {
      await this.bot.ready;
      for (let blow = 0; blow < BLOWS_A_LIFE; blow++) {
        await sleep((random() * 2 * USUAL_LIFE) / BLOWS_A_LIFE);
        mishaps.strike(pick(this.parties, random).channel);
        if (blow === 0 && random() < GATEWAY_DROP_SHARE) {
          this.cutOffWaiting();
          mishaps.dropGateway();
        }
      }
    }
    await this.endBot("SIGKILL");
    this.counts.kills++;
    this.bot = BotProcess.gato(this.discord, this.databaseUrl);
  }

  /** Every revision of every message goes into the ledger, whether or not a party was waiting for it. */
  private watchBoards(): void {
    const seen = new WeakSet<Message>();
    this.discord.onChange(() => {
      for (const message of this.parties.flatMap(({ channel }) => channel.messages)) {
        if (seen.has(message)) continue;
        seen.add(message);
        const board = readBoard(message);
        if (board) this.ledger.saw(board);
      }
    });
  }
}
