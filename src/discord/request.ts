import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandOptionType,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import { present, type Result } from "../engine/result.js";
import type { HallRefusal } from "../hall/change.js";
import type { Facts } from "../kit/words.js";
import type { Catalogue, SharedWords } from "../locales/catalogue.js";
import { type Place, privateKeyOf } from "../tables/table.js";
import { isInThread, memberMay } from "./permissions.js";
import type { Message } from "./transport/message.js";
import type { Manner, Reply } from "./transport/reply.js";

export interface Options {
  readonly subcommand: string | undefined;
  /** The option being typed, when suggestions are asked for. */
  readonly focused: string | undefined;
  readonly values: Readonly<Record<string, string | number | boolean | undefined>>;
  text(name: string): string | undefined;
}

/** One interaction, with what handlers need of it at hand. */
export interface Request {
  readonly interaction: APIInteraction;
  readonly reply: Reply;
  readonly memberId: string;
  /** The member, as the hall knows them. A moderator is whoever has Manage Messages. */
  readonly actor: { readonly kind: "member"; readonly id: string; readonly isModerator: boolean };
  /** The channel in which it happened. */
  readonly place: Place;
  readonly privatePlace: Place;
  /** For a thread, the channel that it hangs in; otherwise the channel itself. */
  readonly roomId: string;
  /** A command's options. */
  readonly options: Options;
  /** In the member's own language, for private answers. */
  readonly words: SharedWords;
  /** Sends an answer on which nothing else depends. If Discord will not take it, that is only reported. */
  answer(manner: Manner, message: Message): Promise<undefined>;
}

/** A feature's own reason has the sentence `refusal-<reason>` among its words. */
export type AnyRefusal = HallRefusal | { readonly reason: string; readonly facts?: Facts };

/** A handler answers by itself, or returns a refusal for the router to give. */
export type Handled = Promise<AnyRefusal | undefined>;

export function refusalIn(result: Result<unknown, AnyRefusal>): AnyRefusal | undefined {
  return result.ok ? undefined : result;
}

function optionsOf(interaction: APIInteraction): Options {
  const isCommand =
    interaction.type === InteractionType.ApplicationCommand ||
    interaction.type === InteractionType.ApplicationCommandAutocomplete;
  const top: APIApplicationCommandInteractionDataOption[] =
    (isCommand && "options" in interaction.data && interaction.data.options) || [];
  const subcommand = top.find((option) => option.type === ApplicationCommandOptionType.Subcommand);
  const given: APIApplicationCommandInteractionDataOption[] = subcommand?.options ?? top;
  const focused = given.find((option) => "focused" in option && option.focused)?.name;
  const values: Options["values"] = Object.fromEntries(
    given.flatMap((option) => ("value" in option ? [[option.name, option.value]] : [])),
  );
  return { subcommand: subcommand?.name, focused, values, text: (name) => values[name]?.toString() };
}

export function requestOf(
  interaction: APIInteraction,
  reply: Reply,
  catalogue: Catalogue,
  onFailure: (error: unknown) => void,
): Request {
  const { channel, guild_id: guildId } = interaction;
  const memberId = present(interaction.member?.user ?? interaction.user, "the interaction's user").id;
  const key = present(channel?.id ?? interaction.channel_id, "the interaction's channel");
  return {
    interaction,
    reply,
    memberId,
    actor: {
      kind: "member",
      id: memberId,
      isModerator: memberMay(interaction, PermissionFlagsBits.ManageMessages),
    },
    place: { key, guildId },
    privatePlace: { key: privateKeyOf(memberId), guildId },
    roomId: (isInThread(interaction) && channel && "parent_id" in channel && channel.parent_id) || key,
    options: optionsOf(interaction),
    words: catalogue.forLocale("locale" in interaction ? interaction.locale : undefined),
    answer: async (manner, message) => void (await reply.send(manner, message).catch(onFailure)),
  };
}

/** What was chosen in a select, if that is what the request came from. */
export function chosenIn({ interaction: { data } }: Request): readonly string[] | undefined {
  return data && "values" in data ? data.values : undefined;
}
