import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  ChannelType,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import { present } from "../engine/result.js";
import { type Catalogue, catalogues } from "../locales/index.js";
import { type Language, languageOf } from "../locales/language.js";
import type { Refusal } from "../tables/refusal.js";
import type { Place } from "../tables/table.js";
import type { Services } from "./services.js";
import type { Reply } from "./transport/reply.js";

/** One interaction, with what handlers need of it at hand. */
export interface Request {
  readonly services: Services;
  readonly interaction: APIInteraction;
  readonly reply: Reply;
  readonly memberId: string;
  /** The channel in which it happened. */
  readonly place: Place;
  /** The member's own language, for private replies. */
  readonly language: Language;
  readonly words: Catalogue;
}

/** A handler answers by itself, or returns a refusal for the router to give. */
export type Handled = Promise<Refusal | undefined>;

export function requestOf(services: Services, interaction: APIInteraction, reply: Reply): Request {
  const language = languageOf("locale" in interaction ? interaction.locale : undefined);
  return {
    services,
    interaction,
    reply,
    memberId: present(interaction.member?.user ?? interaction.user, "the interaction's user").id,
    place: {
      key: present(interaction.channel?.id ?? interaction.channel_id, "the interaction's channel"),
      guildId: interaction.guild_id,
    },
    language,
    words: catalogues[language],
  };
}

export function memberHas({ interaction }: Request, permission: bigint): boolean {
  return (
    (BigInt(interaction.member?.permissions ?? 0) & (permission | PermissionFlagsBits.Administrator)) !== 0n
  );
}

/** For a thread, the channel that it hangs in; otherwise the channel itself. */
export function roomOf({ interaction: { channel }, place }: Request): string {
  const isThread =
    channel?.type === ChannelType.PublicThread ||
    channel?.type === ChannelType.PrivateThread ||
    channel?.type === ChannelType.AnnouncementThread;
  return (isThread && channel.parent_id) || place.key;
}

export interface Options {
  readonly subcommand: string | undefined;
  readonly values: Readonly<Record<string, string | number | boolean | undefined>>;
  text(name: string): string | undefined;
}

export function optionsOf({ interaction }: Request): Options {
  const isCommand =
    interaction.type === InteractionType.ApplicationCommand ||
    interaction.type === InteractionType.ApplicationCommandAutocomplete;
  const top: APIApplicationCommandInteractionDataOption[] =
    (isCommand && "options" in interaction.data && interaction.data.options) || [];
  const subcommand = top.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  const values: Options["values"] = Object.fromEntries(
    (subcommand?.options ?? top).flatMap((option) =>
      "value" in option ? [[option.name, option.value]] : [],
    ),
  );
  return { subcommand: subcommand?.name, values, text: (name) => values[name]?.toString() };
}
