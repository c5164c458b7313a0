import { LEVELS } from "../../src/engine/game.js";
import { pick, type Random } from "../../src/engine/random.js";
import { games } from "../../src/index.js";
import {
  type Answer,
  type Channel,
  type Member,
  type Message,
  type StandIn,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { argumentOf, type Board, buttonsFor, readBoard } from "../harness/board.js";
import type { Ledger } from "../harness/ledger.js";
import { Thumb } from "../harness/thumb.js";

const TYPED_SHARE = 0.3;
const DELIVERED_TWICE_SHARE = 0.05;
const DOUBLE_CLICK_SHARE = 0.05;
const RESIGNING_SHARE = 0.02;
const GAMES = Object.keys(games);
const PACES = ["normal", "blitz", "fast"];

export interface Surroundings {
  readonly discord: StandIn;
  readonly ledger: Ledger;
  /** The message that an action ends in, or nothing if none came. */
  outcomeOf(answer: Promise<Answer>): Promise<Message | undefined>;
}

/** Two members who play match after match in one channel. They know only what Discord shows them. */
export class Party {
  /** Matches that they saw end. */
  readonly finished = new Set<string>();
  /** Their last match is left standing, so it must have no clock that would run out. */
  isWindingDown = false;
  private readonly host: Member;
  private readonly guest: Member;
  private readonly thumb = new Thumb();
  private mover: Member;
  private latest: Message | undefined;

  constructor(
    private readonly world: Surroundings,
    readonly channel: Channel,
    private readonly random: Random,
  ) {
    this.host = world.discord.createMember();
    this.guest = world.discord.createMember();
    this.mover = this.host;
  }

  /** One action. After anything unexpected it is `/board`, as it would be for a person. */
  async act({ resigning = false } = {}): Promise<void> {
    const answer = await this.thumb.press(() => this.world.outcomeOf(this.nextAction(resigning)));
    this.latest = answer;
    const board = answer && readBoard(answer);
    if (board?.isOver) this.finished.add(board.matchId);
  }

  /** Whether the last thing that they saw is a board that waits for one of them. */
  get isInPlay(): boolean {
    return (this.latest && readBoard(this.latest))?.moverId !== undefined;
  }

  private nextAction(resigning: boolean): Promise<Answer> {
    const { discord } = this.world;
    const { latest, host, guest, channel } = this;
    const board = latest && readBoard(latest);
    if (board?.moverId) {
      this.mover = board.moverId === host.id ? host : guest;
      return this.play(board, this.mover, resigning);
    }
    const [resign] = latest ? buttonsFor(latest, "resign-yes") : [];
    if (latest && resign) return discord.press(this.mover, latest, resign);
    if (board?.isOver || (latest && textOf(latest).includes("no match in this channel"))) return this.start();
    const [accept] = latest ? buttonsFor(latest, "accept") : [];
    return latest && accept ? discord.press(guest, latest, accept) : discord.command(host, channel, "board");
  }

  private start(): Promise<Answer> {
    const { random } = this;
    const options = random() < 0.5 ? { opponent: this.guest } : { level: pick(LEVELS, random) };
    return this.world.discord.command(this.host, this.channel, `start ${pick(GAMES, random)}`, {
      ...options,
      pace: this.isWindingDown ? "normal" : pick(PACES, random),
    });
  }

  private play(board: Board, mover: Member, resigning: boolean): Promise<Answer> {
    const { discord, ledger, outcomeOf } = this.world;
    const { random } = this;
    const { message } = board;
    const moves = buttonsFor(message, "move");
    const steps = buttonsFor(message, "select");
    // A walled-in cat can leave the pad around it with no free cell.
    if ((resigning && board.played > 1) || random() < RESIGNING_SHARE || moves.length + steps.length === 0) {
      return discord.press(mover, message, /^ask-resign:/);
    }
    if (moves.length === 0) return discord.press(mover, message, pick(steps, random));

    const manner = { twice: random() < DELIVERED_TWICE_SHARE };
    const chooseMove = () => {
      const button = pick(moves, random);
      ledger.asked(board, argumentOf(button));
      return button;
    };
    if (random() < TYPED_SHARE) {
      return discord.command(mover, this.channel, "move", { to: argumentOf(chooseMove()) }, manner);
    }
    const pressed = discord.press(mover, message, chooseMove(), manner);
    if (random() < DOUBLE_CLICK_SHARE) void outcomeOf(discord.press(mover, message, chooseMove()));
    return pressed;
  }
}
