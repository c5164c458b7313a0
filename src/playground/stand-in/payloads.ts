import type { Message } from "../shared/messages.js";
import {
  BOT_ID,
  botCanSee,
  type Channel,
  MEMBER_PERMISSIONS,
  type Member,
  type Role,
  rolesOf,
  type Server,
} from "./places.js";

const LONG_AGO = "2024-01-01T00:00:00.000Z";

export function userNamed(id: string, name: string, bot: boolean): Member["user"] {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null, bot };
}

const POSITIONS = { everyone: 0, member: 1, belowBot: 2, bot: 3, aboveBot: 4 };
const BOT_ROLE_ID = "900000000000000002";

/** A member's own permissions come from a role that all with the same ones share. Its id is made of their bits. */
function ownRoleId({ id, permissions }: Member): string {
  return id === BOT_ID ? BOT_ROLE_ID : String(permissions);
}

function anyRole(id: string, name: string, permissions: bigint, position: number): object {
  const looks = { color: 0, colors: { primary_color: 0 }, hoist: false, flags: 0 };
  return {
    id,
    name,
    permissions: String(permissions),
    position,
    mentionable: false,
    managed: false,
    ...looks,
  };
}

export function rolePayload({ id, name, permissions, isAboveBot, mentionable, managed }: Role): object {
  return {
    ...anyRole(id, name, permissions, POSITIONS[isAboveBot ? "aboveBot" : "belowBot"]),
    mentionable,
    managed,
  };
}

export function rolesPayload(server: Server, members: Iterable<Member>): object[] {
  const people = [...members].filter(({ id }) => id !== BOT_ID);
  const own = new Map(people.map((member) => [ownRoleId(member), member.permissions]));
  const common = [...own.values()].reduce(
    (all, each) => all & each,
    MEMBER_PERMISSIONS & server.botPermissions,
  );
  return [
    anyRole(server.id, "@everyone", common, POSITIONS.everyone),
    ...[...own].map(([id, permissions]) => anyRole(id, "Members", permissions, POSITIONS.member)),
    ...[...server.roles].map(rolePayload),
    { ...anyRole(BOT_ROLE_ID, "Gato", server.botPermissions, POSITIONS.bot), managed: true },
  ];
}

export function memberPayload(
  server: Server | undefined,
  member: Member,
  permissions = member.permissions,
): object {
  const roles = [ownRoleId(member), ...rolesOf(server, member).map(({ id }) => id)];
  return { roles, joined_at: LONG_AGO, flags: 0, nick: null, permissions: String(permissions) };
}

export function channelPayload(channel: Channel, botId: string): object {
  const { id, type, name, server, parent, archived, locked, deniedToBot } = channel;
  if (!server) return { id, type, name, recipients: channel.recipients?.map((member) => member.user) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata, owner_id: channel.owner?.id };
  }
  const denials = [[botId, deniedToBot] as const, ...(channel.deniedToMembers ?? [])]
    .filter(([, denied]) => denied !== 0n)
    .map(([memberId, denied]) => ({ id: memberId, type: 1, allow: "0", deny: String(denied) }));
  const grants = [...(channel.grantedToRoles ?? [])].map(([roleId, granted]) => ({
    id: roleId,
    type: 0,
    allow: String(granted),
    deny: "0",
  }));
  return { ...common, position: 0, permission_overwrites: [...grants, ...denials] };
}

/** What `GET /guilds/{id}` gives. */
export function serverSummary(server: Server, members: Iterable<Member>): object {
  return {
    id: server.id,
    name: server.name,
    preferred_locale: server.locale,
    owner_id: "1",
    features: [],
    emojis: [],
    stickers: [],
    roles: rolesPayload(server, members),
  };
}

/** What the gateway gives. */
export function serverPayload(server: Server, bot: Member): object {
  const listed = (wanted: (channel: Channel) => boolean): object[] =>
    [...server.channels].filter(wanted).map((channel) => channelPayload(channel, bot.id));
  return {
    ...serverSummary(server, []),
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: 1,
    members: [{ ...memberPayload(server, bot), user: bot.user }],
    channels: listed((channel) => !channel.parent),
    threads: listed((channel) => channel.parent !== undefined && !channel.archived && botCanSee(channel)),
  };
}

export function messagePayload(message: Message): object {
  const { revision: _revision, pinged, visibleTo: _visibleTo, ...fields } = message;
  const mention_everyone = pinged.includes("everyone") || pinged.includes("here");
  const mention_roles = pinged.filter((target) => target.startsWith("&")).map((target) => target.slice(1));
  return { ...fields, mention_everyone, mention_roles, pinned: false, tts: false };
}
