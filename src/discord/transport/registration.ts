import {
  ApplicationIntegrationType,
  DiscordAPIError,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { StartupError } from "../../base/startup-error.js";
import { hasCode } from "./errors.js";

/** Answers need none of these. They are for boards in new threads, reminders, and edits after 15 minutes. */
const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.SendMessagesInThreads;

export type Definitions = (guildOnly: boolean) => RESTPostAPIChatInputApplicationCommandsJSONBody[];

export function inviteUrl(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

function refusesUserInstall(error: unknown): boolean {
  return error instanceof DiscordAPIError && JSON.stringify(error.rawError).includes("integration_types");
}

async function registerGlobally(
  rest: REST,
  applicationId: string,
  commandDefinitions: Definitions,
  logger: Logger,
): Promise<void> {
  const put = (body: object): Promise<unknown> =>
    rest.put(Routes.applicationCommands(applicationId), { body });
  const definitions = commandDefinitions(false);
  try {
    await put(definitions);
  } catch (error) {
    if (!refusesUserInstall(error)) throw error;
    await put(
      definitions.map((each) => ({ ...each, integration_types: [ApplicationIntegrationType.GuildInstall] })),
    );
    logger.warn(
      "User Install is off, so Gato plays only where it was added. Turn it on under Installation in the developer portal.",
    );
  }
}

export async function registerCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  commandDefinitions: Definitions,
  logger: Logger,
): Promise<void> {
  try {
    if (guildId === undefined) return await registerGlobally(rest, applicationId, commandDefinitions, logger);
    const route = Routes.applicationGuildCommands(applicationId, guildId);
    await rest.put(route, { body: commandDefinitions(true) });
  } catch (error) {
    if (guildId && hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) {
      throw new StartupError(
        `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite the bot there: ${inviteUrl(applicationId)}`,
      );
    }
    const cause = error instanceof Error ? error.message.replace(/\s+/g, " ") : String(error);
    throw new StartupError(`Discord did not accept the commands (${cause}). Start Gato again in a minute.`);
  }
}
