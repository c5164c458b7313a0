import { ChannelType, channelMention, PermissionFlagsBits } from "discord.js";
import { gatoMay, memberMay } from "../../src/discord/permissions.js";
import type { AnyRefusal, Request } from "../../src/discord/request.js";
import type { ServerSettings } from "../../src/hall/preferences.js";

/** Without Attach Files, boards and tables come as text. */
const NEEDED = {
  "view-channel": PermissionFlagsBits.ViewChannel,
  "send-messages": PermissionFlagsBits.SendMessages,
  "create-threads": PermissionFlagsBits.CreatePublicThreads,
  "send-in-threads": PermissionFlagsBits.SendMessagesInThreads,
};

export function lackingPermissions({ interaction, words }: Request): AnyRefusal | undefined {
  const permissions = Object.entries(NEEDED)
    .filter(([, permission]) => !gatoMay(interaction, permission))
    .map(([permission]) => words.say("tournament-permission", { permission }));
  return permissions.length > 0 ? { reason: "tournament-permissions", facts: { permissions } } : undefined;
}

export function whyNotCreate(request: Request, settings: ServerSettings): AnyRefusal | undefined {
  const { interaction, actor, roomId } = request;
  const { channels, moderatedTournaments } = settings;
  if (interaction.channel?.type !== ChannelType.GuildText) return { reason: "tournament-text-channel" };
  if (channels.length > 0 && !channels.includes(roomId)) {
    return { reason: "tournament-channel", facts: { channels: channels.map((id) => channelMention(id)) } };
  }
  if (moderatedTournaments && !actor.isModerator) return { reason: "tournament-moderators-only" };
  if (!memberMay(interaction, PermissionFlagsBits.CreatePublicThreads))
    return { reason: "tournament-own-threads" };
  return lackingPermissions(request);
}
