import { InteractionType } from "discord.js";
import type { Choice, Command } from "../shared/commands.js";
import { type Button, type Control, Kind, type Message, type Select } from "../shared/messages.js";
import type { Allowance } from "./allowance.js";
import { fileAt } from "./attachments.js";
import { commandData, commandsFor, type OptionValues, resolvedFor } from "./command-data.js";
import { ClientRefusal } from "./errors.js";
import type { Faults, RouteName } from "./faults.js";
import type { Action, FirstAnswer, Interactions } from "./interactions.js";
import type { Network } from "./network.js";
import {
  type Channel,
  ChannelKind,
  isLockedTo,
  type Member,
  memberCanSee,
  memberPermissions,
} from "./places.js";
import { appendMessage, blankMessage } from "./posting.js";
import { buttonsOf, selectsOf, userSelectsOf, withoutPrefix } from "./reading.js";
import type { Ping, RequestRecord, Violation } from "./records.js";
import { GLOBAL } from "./registry.js";
import type { RouteLimits } from "./route-limits.js";
import { Stage } from "./stage.js";
import { ANYTHING, type World } from "./world.js";

export interface Answer extends FirstAnswer {
  /** What the member ends up seeing: `message`, or after a deferral the edit or follow-up that comes next. */
  settled(timeoutMs?: number): Promise<Message>;
}

export interface Manner {
  /** Skips the checks that Discord's client makes, to send what it would not. */
  readonly unchecked?: boolean;
  /** Delivers the same interaction twice. */
  readonly twice?: boolean;
  /** Delivers it at once, but as made so long ago: a late event with no waiting. */
  readonly ageMs?: number;
  /** For this option of a command, asks for suggestions and sends the label of the one with its value. */
  readonly byLabel?: string;
}

function isNamed(customId: string | null | undefined, which: string | RegExp): boolean {
  const forms = customId ? [customId, withoutPrefix(customId)] : [];
  return forms.some((form) => (which instanceof RegExp ? which.test(form) : which === form));
}

function checkCount(select: Pick<Select, "min_values" | "max_values">, chosen: number): void {
  if (chosen < (select.min_values ?? 1) || chosen > (select.max_values ?? 1))
    throw new ClientRefusal(`This select does not take ${chosen} choices.`);
}

type InSelect = Manner & { readonly customId?: string | RegExp };

/** Acts as Discord's members do. Each action resolves with the bot's first answer. */
export class StandIn extends Stage {
  /** The value for `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly token: string;
  /** The bot as a member. Its id is also the application's. */
  readonly bot: Member;
  readonly faults: Faults;
  readonly network: Network;
  readonly routeLimits: RouteLimits;
  /** What `/gateway/bot` tells. One login too many resets the token. */
  readonly logins: Allowance;
  /** The latest entries of each. A test may empty them with `length = 0`. */
  readonly violations: Violation[];
  readonly requests: RequestRecord[];
  readonly pings: Ping[];
  readonly connections: Readonly<{ identifies: number; resumes: number }>;

  constructor(
    world: World,
    private readonly interactions: Interactions,
    readonly close: () => Promise<void>,
  ) {
    super(world);
    this.apiUrl = `${world.origin}/api`;
    this.token = world.token;
    this.bot = world.bot;
    this.faults = world.faults;
    this.network = world.network;
    this.routeLimits = world.routeLimits;
    this.logins = world.logins;
    this.violations = world.violations;
    this.requests = world.requests;
    this.pings = world.pings;
    this.connections = world.gateway.counts;
  }

  /** `command(ana, general, "start tic-tac-toe", { opponent: ben })`, always with the English names. */
  async command(
    member: Member,
    channel: Channel,
    name: string,
    values: OptionValues = {},
    manner: Manner = {},
  ): Promise<Answer> {
    const { byLabel, unchecked } = manner;
    const sent = byLabel ? await this.withLabel(member, channel, name, values, byLabel) : values;
    const data = commandData(this.world, { member, channel, name, values: sent, unchecked });
    if (!channel.locked) this.world.setArchived(channel, false);
    return this.act({ type: InteractionType.ApplicationCommand, member, channel, name, data }, manner);
  }

  /** The last of `values` is the option being typed. */
  async autocomplete(
    member: Member,
    channel: Channel,
    name: string,
    values: OptionValues,
    manner: Manner = {},
  ): Promise<Answer> {
    const focused = Object.keys(values).at(-1);
    const data = commandData(this.world, {
      member,
      channel,
      name,
      values,
      focused,
      unchecked: manner.unchecked,
    });
    return this.act(
      { type: InteractionType.ApplicationCommandAutocomplete, member, channel, name, data },
      manner,
    );
  }

  /** Presses a button, named by its label or custom id, on this copy of a message, however outdated. */
  async press(
    member: Member,
    message: Message,
    which: string | RegExp | Button,
    manner: Manner = {},
  ): Promise<Answer> {
    const isWanted = (text: string | null | undefined): boolean =>
      typeof text === "string" && (which instanceof RegExp ? which.test(text) : which === text);
    const buttons = buttonsOf(message);
    const button =
      typeof which === "object" && "type" in which
        ? which
        : (buttons.find(({ label }) => isWanted(label)) ??
          buttons.find(({ custom_id }) => isNamed(custom_id, which)));
    if (!button)
      throw new ClientRefusal(`No button ${which} among: ${buttons.map(({ label }) => label).join(", ")}.`);
    return this.useControl(member, message, button, undefined, manner);
  }

  /** Chooses options, named by value or label, in the select with `customId`, or else the first that has them. */
  async choose(
    member: Member,
    message: Message,
    which: string | readonly string[],
    manner: InSelect = {},
  ): Promise<Answer> {
    const wanted = [which].flat();
    const valueIn = ({ options }: Select, name: string): string | undefined =>
      (options.find(({ value }) => value === name) ?? options.find(({ label }) => label === name))?.value;
    const select = selectsOf(message)
      .filter(({ custom_id }) => isNamed(custom_id, manner.customId ?? custom_id))
      .find((each) => manner.unchecked || wanted.every((name) => valueIn(each, name) !== undefined));
    if (!select) throw new ClientRefusal(`No select offers ${wanted.join(", ")}.`);
    if (!manner.unchecked) checkCount(select, wanted.length);
    return this.useControl(
      member,
      message,
      select,
      wanted.map((name) => valueIn(select, name) ?? name),
      manner,
    );
  }

  /** Picks people in the user select with `customId`, or else the first. */
  async chooseUsers(
    member: Member,
    message: Message,
    people: Member | readonly Member[],
    manner: InSelect = {},
  ): Promise<Answer> {
    const select = userSelectsOf(message).find(({ custom_id }) =>
      isNamed(custom_id, manner.customId ?? custom_id),
    );
    if (!select) throw new ClientRefusal("No user select is there.");
    const ids = [people].flat().map(({ id }) => id);
    if (!manner.unchecked) checkCount(select, ids.length);
    return this.useControl(member, message, select, ids, manner);
  }

  /** Posts a member's plain message. */
  say(member: Member, channel: Channel, content: string): Message {
    return appendMessage(this.world, channel, { ...blankMessage(this.world, channel, member.user), content });
  }

  /** A channel's messages, oldest first: the public ones, and those private to `member`. */
  read(channel: Channel, member?: Member): Message[] {
    return channel.messages.filter(({ visibleTo }) => visibleTo === undefined || visibleTo === member?.id);
  }

  /** The message as it is now; nothing once it is deleted. */
  current(message: Message): Message | undefined {
    return this.world.channels.get(message.channel_id)?.messages.find(({ id }) => id === message.id);
  }

  /** The commands registered in a server, or else globally. */
  registeredCommands(serverId = GLOBAL): readonly Command[] {
    return this.world.commands.list(serverId);
  }

  /** How many more commands may be created today in a server, or else globally. */
  commandCreations(serverId = GLOBAL): Allowance {
    return this.world.commands.creations(serverId);
  }

  canSee(member: Member, channel: Channel): boolean {
    return memberCanSee(channel, member);
  }

  commandsFor(member: Member, channel: Channel): Command[] {
    return commandsFor(this.world, member, channel);
  }

  connectedShards(): number[] {
    return this.world.gateway.connectedShards();
  }

  /** The file behind the path of an attachment's address. */
  fileAt(path: string): { contentType: string; bytes: Buffer } | undefined {
    return fileAt(this.world, path);
  }

  /** Calls `listener` after every change to messages, channels, commands or connections. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    return this.world.signals.listen(ANYTHING, listener);
  }

  /** The newest message in a channel, private or not, that passes `test`, now or as soon as there is one. */
  waitForMessage(
    channel: Channel,
    test: (message: Message) => unknown,
    timeoutMs?: number,
  ): Promise<Message> {
    const find = (): Message | undefined => channel.messages.findLast(test);
    return this.world.signals.until(channel.id, find, `a message in #${channel.name}`, timeoutMs);
  }

  /** A later revision of this copy of a message that passes `test`. */
  waitForEdit(
    message: Message,
    test: (edited: Message) => unknown = () => true,
    timeoutMs?: number,
  ): Promise<Message> {
    const isWanted = (each: Message): unknown =>
      each.id === message.id && each.revision > message.revision && test(each);
    return this.waitForMessage(this.world.channel(message.channel_id), isWanted, timeoutMs);
  }

  /** The latest entry of `requests` on a route, now or as soon as there is one. */
  waitForRequest(route: RouteName, timeoutMs?: number): Promise<RequestRecord> {
    const find = (): RequestRecord | undefined => this.requests.findLast((each) => each.route === route);
    return this.world.signals.until(route, find, `a request on ${route}`, timeoutMs);
  }

  /** Resolves once every shard is connected and, unless told otherwise, some commands are registered. */
  async waitForBot({ commands = true, timeoutMs = 60_000 } = {}): Promise<void> {
    const { gateway, signals } = this.world;
    const isThere = (): true | undefined =>
      (gateway.isComplete() && (!commands || !this.world.commands.isEmpty)) || undefined;
    await signals.until(ANYTHING, isThere, "the bot to connect and register its commands", timeoutMs);
  }

  /** Uses a control by its type and custom id, whether or not the message still has it. */
  async useControl(
    member: Member,
    copy: Message,
    control: Pick<Control, "type" | "custom_id" | "disabled">,
    values?: string[],
    manner: Manner = {},
  ): Promise<Answer> {
    const channel = this.world.channels.get(copy.channel_id);
    if (!channel) throw new ClientRefusal("That channel is deleted.");
    if (!manner.unchecked) {
      if (control.disabled || !control.custom_id)
        throw new ClientRefusal("That control is disabled or a link.");
      if ((copy.visibleTo ?? member.id) !== member.id) throw new ClientRefusal("That message is private.");
    }
    const people = control.type === Kind.userSelect ? values?.map((id) => this.world.members.get(id)) : [];
    const data = {
      component_type: control.type,
      custom_id: control.custom_id,
      values,
      resolved: resolvedFor(this.world, member, channel, people ?? []),
    };
    const name = `${control.type === Kind.button ? "button" : "select"} ${control.custom_id}`;
    // Discord attaches the message as it has it, whatever copy the member saw.
    const message = this.current(copy) ?? copy;
    return this.act({ type: InteractionType.MessageComponent, member, channel, name, data, message }, manner);
  }

  private async withLabel(
    member: Member,
    channel: Channel,
    name: string,
    values: OptionValues,
    option: string,
  ): Promise<OptionValues> {
    const { [option]: value, ...others } = values;
    const suggested = async (typed: string): Promise<Choice | undefined> => {
      const { choices } = await this.autocomplete(member, channel, name, { ...others, [option]: typed });
      return choices.find((each) => each.value === value);
    };
    const choice = (await suggested("")) ?? (await suggested(String(value)));
    if (!choice) throw new ClientRefusal(`No suggestion has the value ${value}.`);
    return { ...values, [option]: choice.name_localizations?.[member.locale] ?? choice.name };
  }

  private async act(action: Action, { unchecked, twice, ageMs }: Manner): Promise<Answer> {
    const { channel, member } = action;
    if (!unchecked) {
      if (!this.world.channels.has(channel.id)) throw new ClientRefusal("That channel is deleted.");
      if (!memberCanSee(channel, member)) throw new ClientRefusal("That chat is private.");
      if (isLockedTo(channel, memberPermissions(channel, member)))
        throw new ClientRefusal("That thread is locked.");
      if (channel.type === ChannelKind.forum) throw new ClientRefusal("A forum is used through its posts.");
    }
    const answer = await this.interactions.send({ ...action, twice, ageMs });
    const settled = async (timeoutMs?: number): Promise<Message> => {
      const { kind, message, interactionId } = answer;
      if (message && !kind.startsWith("deferred")) return message;
      if (kind === "none" || kind === "choices") throw new Error(`${action.name} got no message: ${kind}.`);
      const comesNext = (each: Message): boolean =>
        each.id === message?.id
          ? each.revision > message.revision
          : each.interaction_metadata?.id === interactionId;
      return this.waitForMessage(channel, comesNext, timeoutMs);
    };
    return { ...answer, settled };
  }
}
