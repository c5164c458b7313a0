import { setTimeout as sleep } from "node:timers/promises";
import type { Format } from "../../commands/tournament/rules/tournament.js";
import { SECOND } from "../../src/base/time.js";
import { pick, type Random, seededRandom } from "../../src/engine/random.js";
import {
  type Answer,
  type Channel,
  type Member,
  type Message,
  type StandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { boardsIn, buttonsFor } from "../harness/board.js";

const LOOK_EVERY = 100;
/** A member's own presses stay further apart than a double tap. */
const THINKING_TIME = 460;
/** So many presses that leave a board as it was, and the player asks for it again. */
const PATIENCE = 2;

export interface FieldOptions {
  readonly format: Format;
  readonly size: number;
  readonly rounds?: number;
  readonly seed: number;
  /** Sees each action to its answer, or to nothing if it gets none. */
  readonly outcomeOf?: (pending: Promise<Answer>) => Promise<Message | undefined>;
}

async function answerTo(pending: Promise<Answer>): Promise<Message | undefined> {
  return (await pending).settled(3 * SECOND).catch(() => undefined);
}

/** An organiser and players who take a tournament of tic-tac-toe to its end, going only by what they see. */
export class Field {
  readonly channel: Channel;
  readonly players: readonly Member[];
  private readonly organiser: Member;
  private readonly random: Random;
  private readonly outcomeOf: typeof answerTo;
  private readonly joined = new Set<Member>();
  private hasBegun = false;

  constructor(
    private readonly discord: StandIn,
    private readonly options: FieldOptions,
  ) {
    this.channel = discord.createChannel(discord.createServer());
    this.organiser = discord.createMember({ name: "Organiser" });
    this.players = Array.from({ length: options.size }, (_, index) =>
      discord.createMember({ name: `P${index}` }),
    );
    this.random = seededRandom(options.seed);
    this.outcomeOf = options.outcomeOf ?? answerTo;
  }

  get threads(): Channel[] {
    return this.discord.threadsOf(this.channel);
  }

  get announcements(): Message[] {
    return this.channel.messages.filter((message) => textOf(message).includes("tournament is over!"));
  }

  /** Goes on from wherever it stands, until the podium is announced or `mustStop`. The bot may come and go. */
  async play(mustStop = (): boolean => false): Promise<void> {
    let isAnnounced = false;
    const isDone = (): boolean => mustStop() || isAnnounced;
    const playing = new Map<Channel, Promise<void>>();
    while (!isDone()) {
      if (!this.hasBegun && this.isBotThere) await this.organise();
      for (const thread of this.threads) {
        if (!playing.has(thread)) playing.set(thread, this.playIn(thread, isDone));
      }
      await sleep(LOOK_EVERY);
      isAnnounced = this.announcements.length > 0;
    }
    await Promise.all(playing.values());
  }

  private get isBotThere(): boolean {
    return this.discord.connectedShards().length > 0;
  }

  private exists(thread: Channel): boolean {
    return thread.server?.channels.has(thread) === true;
  }

  private async organise(): Promise<void> {
    const { discord, channel, organiser, options } = this;
    const card = channel.messages.findLast((message) => buttonsFor(message, "tournament-join").length > 0);
    const waiting = this.players.filter((player) => !this.joined.has(player));
    if (waiting.length === 0) {
      const answer = await this.outcomeOf(discord.command(organiser, channel, "tournament start"));
      this.hasBegun = /started the tournament|already begun/.test(answer ? textOf(answer) : "");
    } else if (card) {
      const join = async (player: Member): Promise<void> => {
        const answer = await this.outcomeOf(discord.press(player, card, "Join"));
        const seen = new RegExp(`\\b${player.user.global_name}\\b|already joined`);
        if (answer && seen.test(textOf(answer))) this.joined.add(player);
      };
      await Promise.all(waiting.slice(0, 16).map(join));
    } else {
      const values = {
        game: "tic-tac-toe",
        format: options.format,
        ...(options.rounds && { rounds: options.rounds }),
      };
      await this.outcomeOf(discord.command(organiser, channel, "tournament create", values));
    }
  }

  private async playIn(thread: Channel, isDone: () => boolean): Promise<void> {
    let [last, tries]: [Message | undefined, number] = [undefined, 0];
    while (!isDone() && this.exists(thread)) {
      await sleep(THINKING_TIME * (1 + this.random()));
      const board = boardsIn(thread).at(-1);
      const mover = this.players.find(({ id }) => id === board?.moverId);
      if (!board || !mover || !this.isBotThere || !this.exists(thread)) continue;
      [last, tries] = [board.message, board.message === last ? tries + 1 : 0];
      await this.outcomeOf(
        tries >= PATIENCE
          ? this.discord.command(mover, thread, "board")
          : this.discord.press(mover, board.message, pick(buttonsFor(board.message, "move"), this.random)),
      );
    }
  }
}
