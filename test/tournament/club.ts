import { boardsIn } from "../../bench/harness/board.js";
import { buttonsOf, isPrivate, textOf } from "../../src/playground/stand-in/index.js";
import { Room } from "../support/room.js";

/** Tic-tac-toe, with the first player's result. */
export const QUICK_WIN = "a1 a2 b1 b2 c1";
export const SLOW_WIN = "a1 b1 c1 a2 b2 c2 a3";
export const LOSS = "a1 a2 b1 b2 c3 c2";
export const DRAW = "a1 b2 c3 b1 b3 a3 c1 c2 a2";

/** A room in which Cleo organises a tournament for the others. */
export class Club extends Room {
  players = [];

  async create(format = "round-robin", options = {}) {
    return this.command(this.cleo, "tournament create", { game: "tic-tac-toe", format, ...options });
  }

  async enter(...members) {
    for (const member of members) await this.press(member, this.card, "Join");
    this.players.push(...members);
  }

  /** Ana, Ben and as many more as it takes, seeded in that order. */
  async begin(format = "round-robin", size = 2, options = {}) {
    await this.create(format, options);
    const others = Array.from({ length: size - 2 }, (_, at) =>
      this.discord.createMember({ name: `P${at + 3}` }),
    );
    await this.enter(this.ana, this.ben, ...others);
    return this.command(this.cleo, "tournament start");
  }

  get cards() {
    return this.channel.messages.filter(
      (each) => !isPrivate(each) && /^🏆 .*\*\* · .*\n(Organised|It |\*\*)/.test(textOf(each)),
    );
  }

  get card() {
    return this.cards.at(-1);
  }

  get threads() {
    return this.discord.threadsOf(this.channel);
  }

  boardIn(thread) {
    return boardsIn(thread).at(-1);
  }

  tableIn(thread) {
    return this.live.bot.parts.hall.read({ key: thread.id });
  }

  /** Whoever is to move presses each of these in turn. */
  async play(thread, ...games) {
    for (const move of games.join(" ").split(" ")) {
      const { message, moverId } = this.boardIn(thread);
      const button = buttonsOf(message).find(({ custom_id }) => custom_id.endsWith(`:${move}`));
      await this.press(
        this.players.find(({ id }) => id === moverId),
        message,
        button,
      );
    }
  }
}
