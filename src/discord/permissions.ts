import {
  type APIInteraction,
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
} from "discord.js";

const { Administrator, ViewChannel, SendMessages, SendMessagesInThreads } = PermissionFlagsBits;

function grants(held: string | undefined, wanted: bigint): boolean {
  const bits = BigInt(held ?? 0);
  return (bits & Administrator) !== 0n || (bits & wanted) === wanted;
}

/** Whether the member has every one of these permissions in the interaction's channel. */
export function memberMay({ member }: APIInteraction, wanted: bigint): boolean {
  return grants(member?.permissions, wanted);
}

export function isInThread({ channel }: APIInteraction): boolean {
  const type = channel?.type;
  return (
    type === ChannelType.PublicThread ||
    type === ChannelType.PrivateThread ||
    type === ChannelType.AnnouncementThread
  );
}

/** The same for Gato's own requests. Where it is only a member's app, it has nothing but interaction tokens. */
export function gatoMay(interaction: APIInteraction, wanted: bigint): boolean {
  const { authorizing_integration_owners: owners, context } = interaction;
  if (context === InteractionContextType.BotDM) return true;
  if (context === InteractionContextType.PrivateChannel) return false;
  const isOnlyMembers =
    ApplicationIntegrationType.UserInstall in owners && !(ApplicationIntegrationType.GuildInstall in owners);
  return !isOnlyMembers && grants(interaction.app_permissions, wanted | ViewChannel);
}

/** Whether Gato can write in the channel once the interaction's token has run out. */
export function gatoMayPost(interaction: APIInteraction): boolean {
  return gatoMay(interaction, isInThread(interaction) ? SendMessagesInThreads : SendMessages);
}
