import { ChannelType, PermissionFlagsBits } from "discord.js";
import { gatoMay, memberMay } from "../../src/discord/permissions.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Request } from "../../src/discord/request.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";

const FOR_THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

interface Needs {
  readonly api: DiscordApi;
  readonly reporter: Reporter;
}

/** A thread is opened only where both the member and Gato could open one, and never out of a private one. */
export function permitsThread({ interaction }: Request): boolean {
  const type = interaction.channel?.type;
  if (type !== ChannelType.GuildText && type !== ChannelType.PublicThread) return false;
  return gatoMay(interaction, FOR_THREADS) && memberMay(interaction, FOR_THREADS);
}

/** Asking also tells whether Gato is in the server at all, which its permissions do not. */
export async function takesThreads({ api, reporter }: Needs, roomId: string): Promise<boolean> {
  const type = await api.channelType(roomId).catch((error) => reporter.failed("discord", error));
  return type === ChannelType.GuildText;
}

/** Returns the thread's id, or nothing if Discord will not open it. */
export async function openThread(
  needs: Needs,
  roomId: string,
  game: string,
  players: readonly string[],
): Promise<string | undefined> {
  if (!(await takesThreads(needs, roomId))) return undefined;
  return needs.api
    .createThread(roomId, `${game}: ${players.join(" – ")}`)
    .catch((error) => needs.reporter.failed("discord", error));
}
