import { setTimeout as sleep } from "node:timers/promises";
import { pick, seededRandom } from "../src/engine/random.js";
import { type Channel, type Message, type StandIn, startStandIn } from "../src/playground/stand-in/index.js";
import type { BotProcess } from "./harness/bot-process.js";
import { check, printRow, quantile } from "./report.js";
import { inScratchFolder } from "./store/scratch.js";
import { type Contender, gato, rival } from "./turn/contenders.js";

/** Both are measured as bots that have been up for a while, with their code compiled. */
const WARM_GAMES = 1000;
const GAMES = 400;
/** Milliseconds before each press, in which both bots and the stand-in come to rest. */
const PAUSE = 8;

class Session {
  readonly turns: number[] = [];
  private readonly random = seededRandom(1);
  private readonly channel: Channel;
  readonly bot: BotProcess;

  constructor(
    readonly contender: Contender,
    readonly discord: StandIn,
    folder: string,
  ) {
    this.channel = discord.createChannel(discord.createServer());
    this.bot = contender.start(discord, folder);
  }

  /** A turn runs from the press until the board shows both moves. The member plays at random. */
  async playGame(): Promise<void> {
    const { contender, discord } = this;
    const member = discord.createMember();
    const started = await discord.command(
      member,
      this.channel,
      contender.command,
      contender.options(this.random),
    );
    let board = await this.showing(await started.settled(), 9);
    while (!contender.isOver(board)) {
      await sleep(PAUSE);
      const free = contender.freeCells(board);
      const pressedAt = performance.now();
      const answer = await discord.press(member, board, pick(free, this.random));
      // The rival hears no press until its last edit is confirmed. That is not held against it.
      if (answer.kind === "none" && contender === rival) continue;
      board = await this.showing(board, free.length - 2);
      this.turns.push(performance.now() - pressedAt);
    }
    await sleep(PAUSE);
  }

  private showing({ id }: Message, freeCells: number): Promise<Message> {
    const { contender } = this;
    return this.discord.waitForMessage(
      this.channel,
      (each) =>
        each.id === id &&
        contender.isComplete(each) &&
        (contender.isOver(each) || contender.freeCells(each).length <= freeCells),
    );
  }
}

/** Game about, so that a busy machine slows both alike. */
async function playGames(sessions: readonly Session[], games: number): Promise<void> {
  for (let game = 0; game < games; game++) for (const session of sessions) await session.playGame();
}

async function compare(ours: Session, theirs: Session): Promise<void> {
  const sessions = [ours, theirs];
  await Promise.all(sessions.map(({ bot }) => bot.ready));
  await playGames(sessions, WARM_GAMES);
  for (const { turns } of sessions) turns.length = 0;
  await playGames(sessions, GAMES);

  printRow(["turns", "median ms", "p99 ms", "bot"]);
  for (const { turns, contender } of sessions) {
    printRow([
      turns.length,
      ...[0.5, 0.99].map((share) => quantile(turns, share).toFixed(2)),
      contender.name,
    ]);
  }
  for (const [name, share] of Object.entries({ median: 0.5, p99: 0.99 })) {
    const ratio = quantile(ours.turns, share) / quantile(theirs.turns, share);
    check(`ahead in the ${name}: ${ratio.toFixed(2)} times the rival's`, ratio < 1);
  }
}

console.log(
  "A turn of tic-tac-toe against the best level, through the stand-in; Gato's has its picture and journal",
);
await inScratchFolder(async (folder) => {
  const open = async (contender: Contender): Promise<Session> =>
    new Session(contender, await startStandIn({ historyLimit: 5 }), folder);
  const [theirs, ours] = [await open(rival), await open(gato)];
  try {
    await compare(ours, theirs);
  } finally {
    for (const { bot, discord } of [ours, theirs]) await bot.end().then(discord.close);
  }
});
