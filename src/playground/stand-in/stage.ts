import { GatewayIntentBits, type PermissionsString } from "discord.js";
import type { Command, CommandDefinition } from "../shared/commands.js";
import type { Message } from "../shared/messages.js";
import { parseCommand } from "./command-limits.js";
import { serverPayload, userNamed } from "./payloads.js";
import {
  BOT_PERMISSIONS,
  type Channel,
  ChannelKind,
  MEMBER_PERMISSIONS,
  type Member,
  permissionBits,
  type Role,
  type Server,
} from "./places.js";
import { findMessage, removeMessage } from "./posting.js";
import { GLOBAL } from "./registry.js";
import type { World } from "./world.js";

/** Divisible by every number up to 16, so that the nth server falls on shard n modulo the count. */
const FIRST_SERVER_TIME = 720_720n * 300_000n;

export interface MemberOptions {
  readonly name?: string;
  /** One of Discord's, such as `es-419`. Default: `en-US`. */
  readonly locale?: string;
  /** On top of an ordinary member's, such as `ManageMessages`. */
  readonly permissions?: readonly PermissionsString[];
  /** Taken from an ordinary member's, such as `UseExternalApps`. */
  readonly without?: readonly PermissionsString[];
  readonly bot?: boolean;
}

export interface ServerOptions {
  readonly name?: string;
  readonly locale?: string;
  /** With `false`, members reach the bot only as an app that they installed for themselves. */
  readonly withBot?: boolean;
  /** With `true` and no bot, the server installed the commands without the `bot` scope. */
  readonly withCommands?: boolean;
  /** Default: viewing, sending, attaching, history and public threads. */
  readonly botPermissions?: readonly PermissionsString[];
}

export interface RoleOptions {
  readonly name?: string;
  readonly permissions?: readonly PermissionsString[];
  readonly isAboveBot?: boolean;
  /** Default: true. */
  readonly mentionable?: boolean;
  readonly managed?: boolean;
}

/** The half of the driver that builds places and people, and takes them away again. */
export class Stage {
  constructor(protected readonly world: World) {}

  createMember({
    name,
    locale = "en-US",
    permissions = [],
    without = [],
    bot = false,
  }: MemberOptions = {}): Member {
    const id = this.world.nextId();
    const user = userNamed(id, name ?? `Member${this.world.members.size}`, bot);
    const granted = (MEMBER_PERMISSIONS | permissionBits(permissions)) & ~permissionBits(without);
    const member = { id, user, locale, permissions: granted };
    this.world.members.set(id, member);
    return member;
  }

  setLocale(member: Member, locale: string): void {
    member.locale = locale;
    this.world.changed();
  }

  /** Servers fall on the shards in turn: the first on 0, the second on 1. */
  createServer({
    name = "Server",
    locale = "en-US",
    withBot = true,
    withCommands = withBot,
    botPermissions,
  }: ServerOptions = {}): Server {
    const id = String((FIRST_SERVER_TIME + BigInt(this.world.servers.size)) << 22n);
    const granted = botPermissions ? permissionBits(botPermissions) : BOT_PERMISSIONS;
    const server: Server = {
      ...{
        id,
        name,
        locale,
        botPermissions: granted,
        roles: new Set(),
        channels: new Set(),
        departed: new Set(),
      },
      ...{ hasBot: false, hasCommands: withCommands, limitsUploads: false },
    };
    this.world.servers.set(id, server);
    if (withBot) this.addBot(server);
    return server;
  }

  /** To give or take it, the bot needs `ManageRoles`. Its `holders` say who has it. */
  createRole(
    server: Server,
    {
      name = "role",
      permissions = [],
      isAboveBot = false,
      mentionable = true,
      managed = false,
    }: RoleOptions = {},
  ): Role {
    const facts = { name, isAboveBot, mentionable, managed, permissions: permissionBits(permissions) };
    const role: Role = { ...facts, id: this.world.nextId(), server, holders: new Set() };
    server.roles.add(role);
    return role;
  }

  deleteRole(role: Role): void {
    role.server.roles.delete(role);
    this.world.changed();
  }

  /** Sets what a role's holders may also do in a channel and its threads. */
  grantRole(channel: Channel, role: Role, permissions: readonly PermissionsString[]): void {
    channel.grantedToRoles = new Map(channel.grantedToRoles).set(role.id, permissionBits(permissions));
  }

  /** Gives the bot these permissions in the whole server, on top of the usual ones. */
  grantBot(server: Server, permissions: readonly PermissionsString[]): void {
    server.botPermissions = BOT_PERMISSIONS | permissionBits(permissions);
  }

  createChannel(server: Server, name = "general"): Channel {
    return this.world.addChannel({ type: ChannelKind.text, name, server });
  }

  createForum(server: Server, name = "forum"): Channel {
    return this.world.addChannel({ type: ChannelKind.forum, name, server });
  }

  /** Interactions arrive from it, but channel routes fail with 50001 unless the bot is among its members. */
  createPrivateThread(parent: Channel, recipients: readonly Member[], name = "private"): Channel {
    const { server } = parent;
    return this.world.addChannel({ type: ChannelKind.privateThread, name, parent, server, recipients });
  }

  /** In a forum, this is a post. */
  createThread(parent: Channel, name = "thread"): Channel {
    return this.world.addChannel({ type: ChannelKind.thread, name, parent, server: parent.server });
  }

  createBotDm(member: Member): Channel {
    const name = this.world.bot.user.global_name;
    return this.world.addChannel({ type: ChannelKind.botDm, name, recipients: [member] });
  }

  createGroupChat(recipients: readonly Member[], name = "group"): Channel {
    return this.world.addChannel({ type: ChannelKind.groupChat, name, recipients });
  }

  /** Every channel and thread by id, those that the bot made included. */
  get channels(): ReadonlyMap<string, Channel> {
    return this.world.channels;
  }

  threadsOf(channel: Channel): Channel[] {
    return [...(channel.server?.channels ?? [])].filter(({ parent }) => parent === channel);
  }

  deleteChannel(channel: Channel): void {
    this.world.removeChannel(channel);
  }

  deleteMessage(message: Message): void {
    const channel = this.world.channel(message.channel_id);
    removeMessage(this.world, channel, findMessage(channel, message.id));
  }

  /** Edits then fail with 50083. A new message or a command reopens the thread, unless it is locked. */
  archiveThread(thread: Channel, { locked = false } = {}): void {
    thread.locked = locked;
    this.world.setArchived(thread, true);
  }

  /** Without Manage Threads, nobody then writes, edits, presses or runs a command there. */
  lockThread(thread: Channel, isLocked = true): void {
    thread.locked = isLocked;
    this.world.announce(thread, "UPDATE");
  }

  /** A new thread whose name matches then gets 50035. */
  refuseThreadNames(server: Server, pattern: RegExp | undefined): void {
    server.refusedThreadNames = pattern;
  }

  /** Sets what the bot may not do in a channel and its threads. An empty list gives everything back. */
  denyBot(channel: Channel, permissions: readonly PermissionsString[]): void {
    channel.deniedToBot = permissionBits(permissions);
    this.world.announce(channel, "UPDATE");
  }

  /** Sets what a member may not do in a channel and its threads. An empty list gives everything back. */
  denyMember(channel: Channel, member: Member, permissions: readonly PermissionsString[]): void {
    channel.deniedToMembers = new Map(channel.deniedToMembers).set(member.id, permissionBits(permissions));
    this.world.changed();
  }

  removeMember(server: Server, member: Member): void {
    server.departed.add(member);
    this.world.changed();
  }

  /** Every answer there turns private, with no sign of it in the interaction. */
  forcePrivateAnswers(channel: Channel, isForced = true): void {
    channel.forcesPrivate = isForced;
  }

  /** Every upload there then fails with 400001. */
  limitUploads(server: Server, isLimited = true): void {
    server.limitsUploads = isLimited;
  }

  /** An edit or an update that uploads a picture then gets a 400, while a new message may have one. */
  refusePictureEdits(channel: Channel, isRefused = true): void {
    channel.refusesPictureEdits = isRefused;
  }

  /** Registers a command that the application has from elsewhere, such as an Entry Point (`type: 4`). */
  addCommand(definition: CommandDefinition, serverId = GLOBAL): Command {
    return this.world.commands.put(serverId, parseCommand(definition));
  }

  /** Channel routes then fail with 50001, while interactions still arrive. */
  revokeAccess(channel: Channel): void {
    this.denyBot(channel, ["ViewChannel"]);
  }

  addBot(server: Server): void {
    server.hasBot = server.hasCommands = true;
    const payload = (): object => serverPayload(server, this.world.bot);
    this.world.gateway.dispatch(server, "GUILD_CREATE", payload, GatewayIntentBits.Guilds);
  }

  removeBot(server: Server): void {
    server.hasBot = server.hasCommands = false;
    this.world.commands.clear(server.id);
    this.world.gateway.dispatch(server, "GUILD_DELETE", () => ({ id: server.id }), GatewayIntentBits.Guilds);
  }

  /** As when a connection dies with no word: it stays open, events are lost, and heartbeats get no answer. */
  silenceGateway(isSilent = true): void {
    this.world.gateway.isSilent = isSilent;
  }

  /** With `resume`, events wait for the bot and are replayed. Without, they are lost and it must identify again. */
  dropConnections({ resume, shard }: { resume: boolean; shard?: number }): void {
    this.world.gateway.drop(resume, shard);
  }
}
