import type { Message } from "../shared/messages.js";
import { botCanSee, type Channel, type Member, type Server } from "./places.js";

const LONG_AGO = "2024-01-01T00:00:00.000Z";

export function userNamed(id: string, name: string, bot: boolean): Member["user"] {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null, bot };
}

export function memberPayload(member: Member, permissions = member.permissions): object {
  return { roles: [], joined_at: LONG_AGO, flags: 0, nick: null, permissions: String(permissions) };
}

export function channelPayload(channel: Channel, botId: string): object {
  const { id, type, name, server, parent, archived, locked, deniedToBot } = channel;
  if (!server) return { id, type, name, recipients: channel.recipients?.map((member) => member.user) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata, owner_id: channel.owner?.id };
  }
  const overwrite = { id: botId, type: 1, allow: "0", deny: String(deniedToBot) };
  return { ...common, position: 0, permission_overwrites: deniedToBot ? [overwrite] : [] };
}

export function serverPayload(server: Server, bot: Member): object {
  const listed = (wanted: (channel: Channel) => boolean): object[] =>
    [...server.channels].filter(wanted).map((channel) => channelPayload(channel, bot.id));
  const everyone = { id: server.id, name: "@everyone", position: 0, flags: 0 };
  return {
    id: server.id,
    name: server.name,
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: server.locale,
    owner_id: "1",
    member_count: 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ ...everyone, permissions: String(server.botPermissions) }],
    members: [{ ...memberPayload(bot), user: bot.user }],
    channels: listed((channel) => !channel.parent),
    threads: listed((channel) => channel.parent !== undefined && !channel.archived && botCanSee(channel)),
  };
}

export function messagePayload(message: Message): object {
  const { revision: _revision, pinged, visibleTo: _visibleTo, ...fields } = message;
  const mention_everyone = pinged.includes("everyone") || pinged.includes("here");
  return { ...fields, mention_everyone, mention_roles: [], pinned: false, tts: false };
}
