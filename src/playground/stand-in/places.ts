import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from "discord.js";
import type { Message, User } from "../shared/messages.js";

/** A person, or another bot. Everyone belongs to every server that they have not left. */
export interface Member {
  readonly id: string;
  readonly user: User;
  readonly permissions: bigint;
  locale: string;
}

export interface Role {
  readonly id: string;
  readonly server: Server;
  readonly name: string;
  permissions: bigint;
  /** A bot may give and take only the roles below its own. */
  isAboveBot: boolean;
  mentionable: boolean;
  /** It belongs to an integration, so nobody can give it. */
  readonly managed: boolean;
  readonly holders: Set<Member>;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  botPermissions: bigint;
  readonly roles: Set<Role>;
  readonly channels: Set<Channel>;
  readonly departed: Set<Member>;
  hasBot: boolean;
  /** A server can install the commands without the `bot` scope. */
  hasCommands: boolean;
  limitsUploads: boolean;
  refusedThreadNames?: RegExp | undefined;
}

export const BOT_ID = "900000000000000001";

export const ChannelKind = {
  text: 0,
  botDm: 1,
  groupChat: 3,
  thread: 11,
  privateThread: 12,
  forum: 15,
} as const;

export interface Channel {
  readonly id: string;
  readonly type: (typeof ChannelKind)[keyof typeof ChannelKind];
  name: string;
  readonly server?: Server;
  /** The channel that a thread belongs to. */
  readonly parent?: Channel;
  /** Who opened a thread. */
  readonly owner?: Member;
  /** Who is in a direct message, a group chat or a private thread. */
  recipients?: readonly Member[];
  /** Oldest first. */
  readonly messages: Message[];
  deniedToBot: bigint;
  /** By member's id. */
  deniedToMembers?: Map<string, bigint>;
  /** By role's id. */
  grantedToRoles?: Map<string, bigint>;
  forcesPrivate?: boolean;
  refusesPictureEdits?: boolean;
  archived: boolean;
  locked: boolean;
}

export function permissionBits(names: readonly PermissionsString[]): bigint {
  return PermissionsBitField.resolve([...names]);
}

export function allows(permissions: bigint, needed: bigint): boolean {
  return (permissions & needed) === needed || (permissions & PermissionFlagsBits.Administrator) !== 0n;
}

export const BOT_PERMISSIONS = permissionBits([
  "ViewChannel",
  "SendMessages",
  "SendMessagesInThreads",
  "CreatePublicThreads",
  "AttachFiles",
  "EmbedLinks",
  "ReadMessageHistory",
]);

export const MEMBER_PERMISSIONS =
  BOT_PERMISSIONS | permissionBits(["UseApplicationCommands", "UseExternalApps"]);

const WITHOUT_MEMBERSHIP = permissionBits(["AttachFiles", "EmbedLinks", "MentionEveryone"]);

/** Whether the bot is present, as opposed to carried in by a member who installed it. */
export function hasBot(channel: Channel): boolean {
  return channel.server?.hasBot ?? channel.type === ChannelKind.botDm;
}

/** An interaction's `member.permissions`. A thread has those of its channel. */
export function memberPermissions(channel: Channel, member: Member): bigint {
  const held = rolesOf(channel.server, member);
  const here = (channel.parent ?? channel).grantedToRoles;
  const granted = held.reduce(
    (all, role) => all | role.permissions | (here?.get(role.id) ?? 0n),
    member.permissions,
  );
  const denied = [channel, channel.parent].map((each) => each?.deniedToMembers?.get(member.id) ?? 0n);
  return denied.reduce((left, bits) => left & ~bits, granted);
}

export function rolesOf(server: Server | undefined, member: Member): Role[] {
  return [...(server?.roles ?? [])].filter(({ holders }) => holders.has(member));
}

/** Whether a locked thread keeps out whoever has these permissions. */
export function isLockedTo(channel: Channel, permissions: bigint): boolean {
  return channel.locked && !allows(permissions, PermissionFlagsBits.ManageThreads);
}

export function memberCanSee(channel: Channel, member: Member): boolean {
  if (channel.recipients?.includes(member) === false || channel.server?.departed.has(member)) return false;
  return !channel.server || allows(memberPermissions(channel, member), PermissionFlagsBits.ViewChannel);
}

/** Whether the app is installed in this place, with or without its bot. */
export function isInstalled(channel: Channel): boolean {
  return channel.server?.hasCommands ?? hasBot(channel);
}

/**
 * An interaction's `app_permissions`. The docs do not say what an install without the bot gets,
 * so it gets the awkward case: permissions that no channel route honours.
 */
export function appPermissions(channel: Channel): bigint {
  if (!channel.server?.hasCommands) return WITHOUT_MEMBERSHIP;
  return channel.server.botPermissions & ~channel.deniedToBot & ~(channel.parent?.deniedToBot ?? 0n);
}

export function botCanSee(channel: Channel): boolean {
  const isLeftOut =
    channel.type === ChannelKind.privateThread &&
    !channel.recipients?.some(({ id }) => id === BOT_ID) &&
    !botMay(channel, PermissionFlagsBits.ManageThreads);
  return hasBot(channel) && !isLeftOut && botMay(channel, PermissionFlagsBits.ViewChannel);
}

export function botMay(channel: Channel, needed: bigint): boolean {
  return !channel.server || allows(appPermissions(channel), needed);
}

/** An interaction's `context`: 0 a server, 1 the bot's direct messages, 2 any other private channel. */
export function contextOf(channel: Channel): number {
  if (channel.server) return 0;
  return channel.type === ChannelKind.botDm ? 1 : 2;
}

/** An interaction's `authorizing_integration_owners`. */
export function ownersOf(channel: Channel, member: Member): Record<string, string> {
  return isInstalled(channel) ? { 0: channel.server?.id ?? "0" } : { 1: member.id };
}

export function shardOf(server: Server | undefined, shardCount: number): number {
  return server ? Number((BigInt(server.id) >> 22n) % BigInt(shardCount)) : 0;
}
