import { PermissionFlagsBits } from "discord.js";
import {
  type Command,
  type CommandOption,
  CommandType,
  nameOf,
  OptionType,
  runnablesOf,
} from "../shared/commands.js";
import { ClientRefusal } from "./errors.js";
import { channelPayload, memberPayload, rolePayload } from "./payloads.js";
import {
  allows,
  type Channel,
  contextOf,
  hasBot,
  isInstalled,
  type Member,
  memberPermissions,
  type Role,
} from "./places.js";
import { GLOBAL } from "./registry.js";
import type { World } from "./world.js";

export type OptionValue = string | number | boolean | Member | Channel | Role;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export interface CommandCall {
  readonly member: Member;
  readonly channel: Channel;
  /** Such as `start tic-tac-toe`. */
  readonly name: string;
  readonly values: OptionValues;
  /** The option being typed, for autocomplete. */
  readonly focused?: string;
  readonly unchecked?: boolean;
}

/** The commands that Discord's client offers a member in a channel. */
export function commandsFor(world: World, member: Member, channel: Channel): Command[] {
  const global = world.commands
    .list(GLOBAL)
    .filter(
      ({ contexts, integration_types }) =>
        (contexts?.includes(contextOf(channel)) ?? true) &&
        (integration_types ?? [0]).some((type) => type === 1 || isInstalled(channel)),
    );
  const local = channel.server ? world.commands.list(channel.server.id) : [];
  const permissions = memberPermissions(channel, member);
  if (channel.server && !allows(permissions, PermissionFlagsBits.UseApplicationCommands)) return [];
  return [...local, ...global].filter(({ type, default_member_permissions: needed }) => {
    if (type !== CommandType.slash) return false;
    if (!channel.server || !needed) return true;
    // "0" hides a command from everyone but administrators.
    return allows(permissions, BigInt(needed) || -1n);
  });
}

function typeOf(value: OptionValue): number {
  if (typeof value === "object" && "holders" in value) return OptionType.role;
  if (typeof value === "object") return "user" in value ? OptionType.user : OptionType.channel;
  if (typeof value === "number") return Number.isSafeInteger(value) ? OptionType.integer : OptionType.number;
  return typeof value === "string" ? OptionType.string : OptionType.boolean;
}

function problemWith(option: CommandOption, value: OptionValue): string | undefined {
  const fits =
    typeOf(value) === option.type || (option.type === OptionType.number && typeof value === "number");
  if (!fits)
    return `must be of type ${Object.entries(OptionType).find(([, type]) => type === option.type)?.[0]}`;
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    return `must be one of ${option.choices.map((choice) => choice.value).join(", ")}`;
  }
  if (typeof value === "string") {
    const [least, most] = [option.min_length ?? 1, option.max_length ?? 6000];
    if (value.length < least || value.length > most) return `takes ${least} to ${most} characters`;
  } else if (typeof value === "number") {
    if (value < (option.min_value ?? -Infinity)) return `must be at least ${option.min_value}`;
    if (value > (option.max_value ?? Infinity)) return `must be at most ${option.max_value}`;
  } else if (
    typeof value === "object" &&
    "type" in value &&
    option.channel_types?.includes(value.type) === false
  ) {
    return "does not take this kind of channel";
  }
  return undefined;
}

function checkOptions({ name, values, focused }: CommandCall, options: readonly CommandOption[]): void {
  for (const [key, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const option = options.find((each) => each.name === key);
    if (!option) throw new ClientRefusal(`/${name} has no option "${key}".`);
    if (key === focused && !option.autocomplete) throw new ClientRefusal(`"${key}" has no autocomplete.`);
    const problem = key === focused ? undefined : problemWith(option, value);
    if (problem) throw new ClientRefusal(`The option "${key}" ${problem}.`);
  }
  const missing = options.find((option) => option.required && values[option.name] === undefined);
  if (missing && !focused) throw new ClientRefusal(`/${name} needs the option "${missing.name}".`);
}

/** What Discord tells of the people, roles and channels among a member's values. */
export function resolvedFor(
  world: World,
  member: Member,
  channel: Channel,
  values: readonly (OptionValue | undefined)[],
): object | undefined {
  const mentioned = values.filter((value) => typeof value === "object");
  if (mentioned.length === 0) return undefined;
  const byId = <Item extends { id: string }>(items: Item[], payload: (item: Item) => object) =>
    items.length > 0 ? Object.fromEntries(items.map((item) => [item.id, payload(item)])) : undefined;
  const people = mentioned.filter((each) => "user" in each);
  const inServer = people.filter(
    (each) => channel.server?.departed.has(each) === false && (each !== world.bot || hasBot(channel)),
  );
  return {
    users: byId(people, (each) => each.user),
    members: byId(inServer, (each) => memberPayload(channel.server, each, memberPermissions(channel, each))),
    roles: byId(
      mentioned.filter((each) => "holders" in each),
      rolePayload,
    ),
    channels: byId(
      mentioned.filter((each) => "type" in each),
      (each) => ({
        ...channelPayload(each, world.bot.id),
        permissions: String(memberPermissions(each, member)),
      }),
    ),
  };
}

/** The `data` of a command or autocomplete interaction, after the checks that Discord's client makes. */
export function commandData(world: World, call: CommandCall): object {
  const [name, ...branches] = call.name.split(" ");
  const command = commandsFor(world, call.member, call.channel).find((each) => each.name === name);
  const runnable = command && runnablesOf(command).find((each) => nameOf(each) === call.name);
  if (!call.unchecked) {
    if (!runnable) throw new ClientRefusal(`/${call.name} is not a command that this member has here.`);
    checkOptions(call, runnable.options);
  }
  let options: object[] = Object.entries(call.values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const declared = call.unchecked ? undefined : runnable?.options.find((each) => each.name === key);
    const sent = { name: key, type: declared?.type ?? typeOf(value) };
    if (key === call.focused) return [{ ...sent, value: String(value), focused: true }];
    return [{ ...sent, value: typeof value === "object" ? value.id : value }];
  });
  for (const [depth, branch] of branches.toReversed().entries()) {
    options = [{ name: branch, type: depth === 0 ? OptionType.subcommand : OptionType.group, options }];
  }
  return {
    id: command?.id ?? world.nextId(),
    name,
    type: 1,
    guild_id: command?.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolvedFor(world, call.member, call.channel, Object.values(call.values)),
  };
}
