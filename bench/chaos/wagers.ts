import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { SECOND } from "../../src/base/time.js";
import { membersOf } from "../../src/engine/match.js";
import { deriveSeed, pick, type Random, seededRandom } from "../../src/engine/random.js";
import {
  type Answer,
  type Channel,
  type Member,
  type Message,
  type StandIn,
  selectsOf,
  startStandIn,
} from "../../src/playground/stand-in/index.js";
import type { Store } from "../../src/store/open.js";
import { checkNone, withStore } from "../harness/audit.js";
import { type Board, buttonsFor, readBoard } from "../harness/board.js";
import { BotProcess } from "../harness/bot-process.js";
import { Thumb } from "../harness/thumb.js";
import { check } from "../report.js";
import { inScratchFolder } from "../store/scratch.js";

const EXAMPLE = fileURLToPath(new URL("../../examples/wager-bot.js", import.meta.url));
const PAIRS = 12;
/** A life is counted in wagers, so that a slow machine gets through them too. */
const MOST_WAGERS_A_LIFE = 30;
/** After the last change, for the last events to be delivered. */
const TIME_TO_PAY = 3 * SECOND;

interface Counts {
  wagers: number;
  results: number;
  declines: number;
  resets: number;
  voids: number;
  kills: number;
}

/** Two members who bet against each other again and again, and a moderator who interferes. */
class Gamblers {
  readonly channel: Channel;
  readonly players: readonly [Member, Member];
  private readonly moderator: Member;
  private readonly thumb = new Thumb();

  constructor(
    private readonly discord: StandIn,
    private readonly random: Random,
    private readonly counts: Counts,
  ) {
    this.channel = discord.createChannel(discord.createServer());
    this.players = [discord.createMember(), discord.createMember()];
    this.moderator = discord.createMember({ permissions: ["ManageMessages"] });
  }

  /** One wager. A challenge that a kill cuts off is cleared before the next. */
  async bet(): Promise<void> {
    const { discord, channel, counts, random } = this;
    const [one, other] = this.players;
    await discord.waitForBot();
    await this.clear();
    const asked = await discord.command(one, channel, "wager", {
      opponent: other,
      stake: 1 + Math.floor(random() * 20),
    });
    const isCard = (each: Message): boolean =>
      each.interaction_metadata?.id === asked.interactionId && buttonsFor(each, "accept").length > 0;
    const card = await discord.waitForMessage(channel, isCard, 2 * SECOND).catch(() => undefined);
    if (!card) return;
    counts.wagers++;
    if (random() < 0.15) {
      if (await this.press(other, card, /^decline:/)) counts.declines++;
    } else if (await this.play(await this.press(other, card, /^accept:/))) {
      counts.results++;
      if (random() < 0.2) while (!(await this.voidOne())) await discord.waitForBot();
    }
  }

  /** False if the bot did not answer. */
  async clear(): Promise<boolean> {
    return (await this.seen(this.discord.command(this.moderator, this.channel, "reset"))) !== undefined;
  }

  /** True if it came to a result. */
  private async play(first: Message | undefined): Promise<boolean> {
    const { discord, channel, random } = this;
    for (let board = await this.boardAfter(first); board; ) {
      if (board.isOver) return true;
      const { message, moverId } = board;
      const mover = this.players.find(({ id }) => id === moverId) ?? this.players[0];
      if (random() < 0.05) {
        const by = pick([mover, this.moderator], random);
        if (await this.seen(discord.command(by, channel, "reset"))) this.counts.resets++;
        return false;
      }
      const to = pick(buttonsFor(message, "move"), random).label ?? "";
      board = await this.boardAfter(await this.seen(discord.command(mover, channel, "move", { to })));
    }
    return false;
  }

  /** Where a kill took the answer, they ask the next process for their board, and play on. */
  private async boardAfter(answer: Message | undefined): Promise<Board | undefined> {
    if (answer) return readBoard(answer);
    await this.discord.waitForBot();
    return this.boardAfter(await this.seen(this.discord.command(this.players[0], this.channel, "board")));
  }

  /** False if a kill came in between. */
  private async voidOne(): Promise<boolean> {
    const { discord, channel, moderator } = this;
    const list = await this.seen(
      discord.command(moderator, channel, "moderate void", { member: this.players[0] }),
    );
    const matches = list && selectsOf(list)[0]?.options;
    if (!matches) return list !== undefined;
    const question = await this.seen(
      this.thumb.press(() => discord.choose(moderator, list, pick(matches, this.random).value)),
    );
    if (!question || !(await this.press(moderator, question, /^moderate-void:/))) return false;
    this.counts.voids++;
    return true;
  }

  private press(member: Member, message: Message, which: RegExp): Promise<Message | undefined> {
    return this.seen(this.thumb.press(() => this.discord.press(member, message, which)));
  }

  private async seen(pending: Promise<Answer>): Promise<Message | undefined> {
    return (await pending).settled(2 * SECOND).catch(() => undefined);
  }
}

/** What each member has won by the results that Gato has stored and not voided. */
async function winningsBy(store: Store, { channel, players }: Gamblers): Promise<[string, number][]> {
  const results = await store.records.voidableMatches(channel.server?.id ?? "", players[0].id, 10_000);
  const won = results.reduce((sum, { table: { setup, match, tag } }) => {
    const winner = membersOf(match)[setup.game.sides.indexOf(match.outcome?.winner ?? "")];
    return winner === undefined ? sum : sum + Number(tag ?? 0) * (winner === players[0].id ? 1 : -1);
  }, 0);
  return [
    [players[0].id, won],
    [players[1].id, -won],
  ];
}

/** Kills the example wager bot at random, and then holds its coins against the results. */
export function checkWagers(databaseUrl: string, wagers: number, seed: number): Promise<void> {
  return inScratchFolder(async (folder) => {
    const discord = await startStandIn({ keepPictures: false, historyLimit: 20 });
    const counts = { wagers: 0, results: 0, declines: 0, resets: 0, voids: 0, kills: 0 };
    const hasMetAll = (): boolean => !Object.values(counts).includes(0);
    // Chance may leave out one kind of ending, so they bet on for a while to get it.
    const isDone = (): boolean => counts.wagers >= (hasMetAll() ? wagers : 4 * wagers);
    const pairs = Array.from(
      { length: PAIRS },
      (_, index) => new Gamblers(discord, seededRandom(deriveSeed(seed, index)), counts),
    );
    const settings = { DATABASE_URL: databaseUrl, COINS_FILE: join(folder, "coins.db") };
    const random = seededRandom(seed);
    let bot = new BotProcess(discord, [EXAMPLE], settings);
    try {
      await bot.ready;
      const betting = pairs.map(async (pair) => {
        while (!isDone()) await pair.bet();
      });
      while (!isDone()) {
        const killAt = counts.wagers + random() * MOST_WAGERS_A_LIFE;
        while (counts.wagers < killAt && !isDone()) await sleep(SECOND / 10);
        await sleep(random() * SECOND);
        await bot.end("SIGKILL");
        counts.kills++;
        bot = new BotProcess(discord, [EXAMPLE], settings);
        await bot.ready;
      }
      await Promise.all(betting);
      for (const pair of pairs) while (!(await pair.clear()));
      await sleep(TIME_TO_PAY);
    } finally {
      await bot.end("SIGKILL");
      await discord.close();
    }
    const due = (
      await withStore(databaseUrl, (store) => Promise.all(pairs.map((pair) => winningsBy(store, pair))))
    ).flat();
    const coins = new Database(settings.COINS_FILE);
    const total = coins.prepare("select total(coins) as coins from ledger where member = ?");
    const heldBy = (id: string): number => (total.get(id) as { coins: number }).coins;
    const misplaced = due.flatMap(([id, won]) =>
      heldBy(id) === won ? [] : `${id} has ${heldBy(id)} and not ${won}`,
    );
    coins.close();
    const tally = Object.entries(counts).map(([name, number]) => `${number} ${name}`);
    check(tally.join(", "), hasMetAll() && due.some(([, won]) => won !== 0));
    checkNone("coin other than where the results say", misplaced);
  });
}
