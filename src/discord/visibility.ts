import {
  type APIChannel,
  type APIGuild,
  type APIOverwrite,
  ChannelType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from "discord.js";
import type { DiscordApi } from "./transport/api.js";
import { hasCode } from "./transport/errors.js";

const { Administrator, ViewChannel } = PermissionFlagsBits;

function union(sets: readonly string[]): bigint {
  return sets.reduce((all, bits) => all | BigInt(bits), 0n);
}

function overwritten(permissions: bigint, overwrites: readonly APIOverwrite[]): bigint {
  return (
    (permissions & ~union(overwrites.map(({ deny }) => deny))) | union(overwrites.map(({ allow }) => allow))
  );
}

/** By Discord's order: the member's roles, then the channel's overwrites for everyone, those roles and the member. */
export function mayView(
  server: Pick<APIGuild, "id" | "owner_id" | "roles">,
  channel: APIChannel,
  memberId: string,
  roleIds: readonly string[],
): boolean {
  const roles = server.roles.filter(({ id }) => id === server.id || roleIds.includes(id));
  const base = union(roles.map(({ permissions }) => permissions));
  if (memberId === server.owner_id || base & Administrator) return true;
  const overwrites = ("permission_overwrites" in channel && channel.permission_overwrites) || [];
  const layers = [[server.id], roleIds, [memberId]].map((ids) =>
    overwrites.filter(({ id }) => ids.includes(id)),
  );
  return (layers.reduce(overwritten, base) & ViewChannel) !== 0n;
}

/**
 * Whether a member who is not the one asking can see a channel, or nothing where Gato cannot tell, as in a private
 * thread. These reads need no privileged intent.
 */
export async function canSee(
  api: DiscordApi,
  guildId: string,
  memberId: string,
  channelId: string,
): Promise<boolean | undefined> {
  try {
    const [server, member, channel] = await Promise.all([
      api.server(guildId),
      api.member(guildId, memberId),
      api.channel(channelId),
    ]);
    if (channel.type === ChannelType.PrivateThread) return undefined;
    const parentId = "thread_metadata" in channel && channel.parent_id;
    return mayView(server, parentId ? await api.channel(parentId) : channel, memberId, member.roles);
  } catch (error) {
    return hasCode(error, RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownChannel)
      ? false
      : undefined;
  }
}
