import { SECOND } from "../base/time.js";
import { pick } from "../engine/random.js";
import {
  type Button,
  buttonsOf,
  ClientRefusal,
  isPrivate,
  type Member,
  type Message,
  type StandIn,
  textOf,
  withoutPrefix,
} from "./stand-in/index.js";

/** Slow enough to follow, and for no press to count as a double tap. */
export const EXTRAS_PACE = SECOND;

function buttonsFor(message: Message, action: RegExp): Button[] {
  return buttonsOf(message).filter((each) => !each.disabled && action.test(withoutPrefix(each.custom_id)));
}

/**
 * Members who fill a tournament: they join, accept challenges and move at random. They read no sentence, so
 * that they work in every language. Each tries a board that names them, and the bot refuses the one out of turn.
 */
export class Extras {
  areActive = true;
  /** A message is a snapshot, so each edit is tried afresh. */
  private readonly tried = new WeakMap<Message, Set<Member>>();
  private readonly joined = new Set<string>();

  constructor(
    private readonly discord: StandIn,
    readonly members: readonly Member[],
  ) {}

  /** One press from each who has something to press, except those whom a person is playing. */
  async act(playedByHand: readonly string[]): Promise<void> {
    if (!this.areActive) return;
    const free = this.members.filter(({ id }) => !playedByHand.includes(id));
    await Promise.all(free.map((member) => this.actAs(member)));
  }

  private async actAs(member: Member): Promise<void> {
    const { discord } = this;
    const channels = [...discord.channels.values()].filter((each) => discord.canSee(member, each));
    for (const message of channels.flatMap((channel) => discord.read(channel, member))) {
      const tried = this.tried.get(message) ?? new Set();
      if (tried.has(member)) continue;
      this.tried.set(message, tried.add(member));
      const button = this.choose(member, message);
      if (button) return this.press(member, message, button);
    }
  }

  private choose(member: Member, message: Message): Button | undefined {
    const [join] = buttonsFor(message, /^(\w+[:-])?join\b/);
    const entry = `${member.id} ${message.id}`;
    if (join && !this.joined.has(entry)) {
      this.joined.add(entry);
      return join;
    }
    if (!isPrivate(message) && !textOf(message).includes(`<@${member.id}>`)) return undefined;
    const choices = [/^accept:/, /^move:/, /^select:/].map((action) => buttonsFor(message, action));
    const first = choices.find((buttons) => buttons.length > 0);
    return first && pick(first, Math.random);
  }

  private async press(member: Member, message: Message, button: Button): Promise<void> {
    const { discord } = this;
    try {
      const { kind, message: reply } = await discord.press(member, message, button);
      const isNote = kind === "reply" && reply && isPrivate(reply) && buttonsOf(reply).length === 0;
      if (isNote && discord.current(reply)) discord.deleteMessage(reply);
    } catch (error) {
      if (!(error instanceof ClientRefusal)) throw error;
    }
  }
}
