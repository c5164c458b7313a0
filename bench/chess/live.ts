import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chess } from "../../src/games/chess/index.js";
import { games } from "../../src/games/index.js";
import {
  type Move,
  type PlayableGame,
  type Position,
  pick,
  present,
  type Random,
  seededRandom,
} from "../../src/kit/index.js";
import {
  type Channel,
  type Member,
  type Message,
  type StandIn,
  startStandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { argumentOf, buttonsFor } from "../harness/board.js";
import { BotProcess } from "../harness/bot-process.js";
import { check, printRow, seeds } from "../report.js";
import { inScratchFolder } from "../store/scratch.js";
import type { Plan } from "./players.js";

const MATCHES = 10;
/** The moves of each match that are timed together, both sides counted. */
const STRETCH = 16;
const LATE = 160;
/** Gato ignores a press that comes sooner after another, or a move within twice this. */
const DOUBLE_TAP = 460;
const MOST_MEGABYTES = 256;
const MOVES_AGAINST_MASTER = 4;

async function withBot(work: (discord: StandIn, bot: BotProcess) => Promise<void>): Promise<void> {
  await inScratchFolder(async (folder) => {
    const discord = await startStandIn({ historyLimit: 5 });
    const bot = BotProcess.gato(discord, `file:${join(folder, `${randomUUID()}.db`)}`);
    await bot.ready;
    await work(discord, bot).finally(() => bot.end().then(() => discord.close()));
  });
}

/** A member who taps through a match. */
class Tapper {
  private last = { action: "", answeredAt: performance.now() };

  constructor(
    private readonly discord: StandIn,
    readonly member: Member,
  ) {}

  /** The board after pressing the button of this action and argument. */
  async tap(board: Message, action: string, argument: string): Promise<Message> {
    const button = present(
      buttonsFor(board, action).find((each) => argumentOf(each) === argument),
      `${action} ${argument} on ${textOf(board)}`,
    );
    const pause = action === this.last.action ? 2 * DOUBLE_TAP : DOUBLE_TAP;
    await sleep(Math.max(0, this.last.answeredAt + pause - performance.now()));
    const shown = await (await this.discord.press(this.member, board, button)).settled();
    this.last = { action, answeredAt: performance.now() };
    return shown;
  }
}

/** Two members who play at random, but never so that the match ends or a pawn is promoted. */
class Pair {
  private position: Position;

  private constructor(
    private readonly game: PlayableGame,
    private readonly tappers: readonly Tapper[],
    private board: Message,
  ) {
    this.position = game.setup();
  }

  static async start(discord: StandIn, game: PlayableGame): Promise<Pair> {
    const channel = discord.createChannel(discord.createServer());
    const [first, second] = [discord.createMember(), discord.createMember()];
    const challenge = await discord.command(first, channel, `start ${game.id}`, {
      opponent: second,
      side: game.sides[0],
      rated: false,
    });
    const board = await (await discord.press(second, await challenge.settled(), "Accept")).settled();
    return new Pair(
      game,
      [first, second].map((member) => new Tapper(discord, member)),
      board,
    );
  }

  async play(turns: number, random: Random): Promise<void> {
    const { game } = this;
    for (const _ of seeds(turns)) {
      const goesOn = (move: Move): boolean =>
        move.length <= 4 && !game.outcome(game.play(this.position, move));
      const move = pick(game.moves(this.position).filter(goesOn), random);
      const tapper = present(this.tappers[game.sides.indexOf(this.position.turn)], "a player");
      const shown = game === chess ? await tapper.tap(this.board, "select", move.slice(0, 2)) : this.board;
      this.board = await tapper.tap(shown, "move", move);
      this.position = game.play(this.position, move);
    }
  }
}

export function measureTurn({ seed }: Plan): Promise<void> {
  return withBot(async (discord, bot) => {
    let started = 0;
    const open = (game: PlayableGame) => Promise.all(seeds(MATCHES).map(() => Pair.start(discord, game)));
    const cost = async (pairs: readonly Pair[], turns = STRETCH): Promise<number> => {
      const before = await bot.usage();
      await Promise.all(pairs.map((pair) => pair.play(turns, seededRandom(1000 * seed + started++))));
      return ((await bot.usage()).cpuMilliseconds - before.cpuMilliseconds) / (turns * MATCHES);
    };
    // Getting to the late moves also warms the bot up.
    const long = await open(chess);
    await cost(long, LATE - STRETCH / 2);
    await cost(await open(games["four-in-a-row"]));
    const four = await cost(await open(games["four-in-a-row"]));
    const early = await cost(await open(chess));
    const late = await cost(long);
    console.log("The bot's CPU for a turn between people, by taps, in ms");
    printRow(["Four in a Row", "Chess, move 1", "Chess, move 80"], [16, 16]);
    printRow(
      [four, early, late].map((each) => each.toFixed(1)),
      [16, 16],
    );
    check(
      `at most twice Four in a Row's (${(early / four).toFixed(2)} and ${(late / four).toFixed(2)})`,
      Math.max(early, late) <= 2 * four,
    );
  });
}

async function playMaster(discord: StandIn, channel: Channel, random: Random): Promise<void> {
  const tapper = new Tapper(discord, discord.createMember());
  const started = await discord.command(tapper.member, channel, "start chess", {
    level: "master",
    side: "white",
  });
  let board = await started.settled();
  for (const move of seeds(MOVES_AGAINST_MASTER)) {
    const held = await tapper.tap(board, "select", argumentOf(pick(buttonsFor(board, "select"), random)));
    await tapper.tap(held, "move", argumentOf(pick(buttonsFor(held, "move"), random)));
    board = await discord.waitForMessage(
      channel,
      (each) => new RegExp(`Move ${move + 2}|Checkmate`).test(textOf(each)),
      120_000,
    );
    if (buttonsFor(board, "select").length === 0) return;
  }
}

export function measureMemory({ seed }: Plan): Promise<void> {
  return withBot(async (discord, bot) => {
    const megabytes = async (): Promise<number> => Math.round((await bot.usage()).residentBytes / 2 ** 20);
    const idle = await megabytes();
    let peak = idle;
    const watch = setInterval(async () => {
      const now = await megabytes();
      peak = Math.max(peak, now);
    }, 250);
    const play = (match: number) =>
      playMaster(discord, discord.createChannel(discord.createServer()), seededRandom(1000 * seed + match));
    await Promise.all(seeds(MATCHES).map(play)).finally(() => clearInterval(watch));
    console.log(
      `Resident memory: ${idle} MB idle, and at most ${peak} MB in ${MATCHES} matches at once against master`,
    );
    check(`under ${MOST_MEGABYTES} MB`, peak < MOST_MEGABYTES);
  });
}
