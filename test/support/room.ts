import { expect } from "vitest";
import { games } from "../../src/index.js";
import { buttonsOf, isPrivate, textOf, withoutPrefix } from "../../src/playground/stand-in/index.js";
import { wordsOf } from "./words.js";

export const mention = (member) => `<@${member.id}>`;
export const labelsOf = (message) =>
  buttonsOf(message)
    .filter(({ disabled }) => !disabled)
    .map(({ label }) => label);
export const isOver = (message) =>
  buttonsOf(message).some(({ custom_id }) => withoutPrefix(custom_id).startsWith("review:"));

const controls = (message, action) =>
  buttonsOf(message).filter(({ custom_id }) => withoutPrefix(custom_id).startsWith(`${action}:`));
export const moveButtonsOf = (message) => controls(message, "move");

const argumentOf = ({ custom_id }) => custom_id.split(":").slice(5).join(":");

/** The selections after which the controls have a button for `move`. */
function selectionsTo(game, position, move) {
  const ways = new Map([[undefined, []]]);
  for (const [selection, way] of ways) {
    const { rows, menu } = game.view.controls(position, wordsOf(game), selection);
    if (rows.flat().some((control) => control.move === move)) return way;
    for (const { selection: next } of [...rows.flat(), ...(menu?.choices ?? [])])
      if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  throw new Error(`No taps lead to ${move} in ${game.formatPosition(position)}.`);
}

/** A channel with members of its own. Each action resolves with its answer, once the bot has done all it will. */
export class Room {
  constructor(
    readonly live,
    { locale = "en-US", withBot = true } = {},
  ) {
    const { discord } = live;
    this.discord = discord;
    this.server = discord.createServer({ withBot });
    this.channel = discord.createChannel(this.server);
    this.ana = discord.createMember({ name: "Ana", locale });
    this.ben = discord.createMember({ name: "Ben", locale });
    this.cleo = discord.createMember({ name: "Cleo", locale });
    this.moderator = discord.createMember({ name: "Mod", locale, permissions: ["ManageMessages"] });
    this.manager = discord.createMember({ name: "Boss", locale, permissions: ["ManageGuild"] });
  }

  /** The same people in another channel. */
  in(channel) {
    return Object.assign(Object.create(Room.prototype), this, { channel });
  }

  async settle(pending) {
    const message = await (await pending).settled();
    await this.live.idle();
    return this.discord.current(message) ?? message;
  }

  command(member, name, values?, manner?) {
    return this.settle(this.discord.command(member, this.channel, name, values, manner));
  }

  press(member, message, which, manner?) {
    return this.settle(this.discord.press(member, message, which, manner));
  }

  choose(member, message, which) {
    return this.settle(this.discord.choose(member, message, which));
  }

  move(member, to) {
    return this.command(member, "move", { to });
  }

  async suggestions(member, name, values) {
    return (await this.discord.autocomplete(member, this.channel, name, values)).choices;
  }

  /** Ana challenges Ben to a casual match, in which she has the usual side. Returns the first board. */
  async duel(game = "tic-tac-toe", options = {}) {
    const challenge = await this.command(this.ana, `start ${game}`, {
      opponent: this.ben,
      rated: false,
      ...options,
    });
    return this.press(this.ben, challenge, /^accept:/);
  }

  /** A rated duel. The sides go by lot, so whoever drew the first move is `ana` from here on. */
  async ratedDuel(game = "tic-tac-toe", options = {}) {
    const board = await this.duel(game, { rated: true, ...options });
    if ((await this.table()).match.seats[0].id !== this.ana.id) [this.ana, this.ben] = [this.ben, this.ana];
    return board;
  }

  /** Presses Resign and confirms. Returns the final board. */
  async resign(member, board) {
    await this.press(member, await this.ask(member, board, /^ask-resign:/), /^resign-yes:/);
    return this.discord.current(board);
  }

  /** Presses a button that is answered by a new private message, and returns that. */
  async ask(member, board, which) {
    await this.press(member, board, which);
    return this.channel.messages.at(-1);
  }

  /** The newest message that everyone sees. */
  get latest() {
    return this.channel.messages.findLast((message) => !isPrivate(message));
  }

  /** Ana and Ben type these moves in turn. Returns the last board. */
  async alternate(moves, first = this.ana) {
    const players = first === this.ana ? [this.ana, this.ben] : [this.ben, this.ana];
    let board = null;
    for (const [index, move] of moves.split(" ").entries()) board = await this.move(players[index % 2], move);
    return board;
  }

  /** The position text as `/board` gives it to anyone. */
  async position() {
    return /`([^`\n]+)`$/.exec(textOf(await this.command(this.cleo, "board", { format: "text" })))?.[1];
  }

  async parsedPosition(game) {
    return games[game].parsePosition(await this.position()).value;
  }

  table() {
    return this.live.bot.parts.hall.read({ key: this.channel.id });
  }

  /** Plays `move` with buttons and menus alone, by the fewest taps that the game's controls allow. */
  async tap(member, board, move) {
    const { setup, match } = await this.table();
    let shown = board;
    for (const selection of selectionsTo(setup.game, match.position, move)) {
      const step = controls(shown, "select").find((each) => argumentOf(each) === selection);
      shown = await (step ? this.press(member, shown, step) : this.choose(member, shown, selection));
    }
    return this.press(
      member,
      shown,
      moveButtonsOf(shown).find((each) => argumentOf(each) === move),
    );
  }

  /** Expects a private refusal that matches `wording` and leaves the channel's table as it was. */
  async expectRefusal(act, wording) {
    // An outage may come off the clock meanwhile.
    const state = async () => (await this.table()) && { ...(await this.table()), clock: undefined };
    const before = await state();
    const answer = await act();
    expect(textOf(answer)).toMatch(wording);
    expect(isPrivate(answer)).toBe(true);
    expect(await state()).toEqual(before);
    return answer;
  }
}
