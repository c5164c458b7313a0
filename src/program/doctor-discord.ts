import { type APIApplication, REST, type RouteLike, Routes } from "discord.js";
import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { commandDefinitions } from "../discord/definitions.js";
import { restOptions } from "../discord/transport/rest.js";
import { type CommandOutline, commandDifferences } from "./command-differences.js";
import { WHERE_TO_GET_A_TOKEN } from "./token.js";

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly rest: REST;
}

const PATIENCE = 10 * SECOND;

export async function examineToken(token: string, apiUrl: string | undefined): Promise<Application> {
  const options = { ...restOptions(apiUrl), timeout: PATIENCE, retries: 0, rejectOnRateLimit: () => true };
  const rest = new REST(options).setToken(token);
  const application = (await get(rest, Routes.currentApplication())) as Partial<APIApplication>;
  const { id, name = "the bot", interactions_endpoint_url: endpoint } = application;
  if (!id) throw new StartupError("The answer is not one of Discord's: check DISCORD_API_URL.");
  if (endpoint) {
    throw new StartupError(
      "Discord sends this application's commands to a web address, so Gato never hears them: clear Interactions Endpoint URL under General Information in the developer portal.",
    );
  }
  return { id, name, rest };
}

export async function examineCommands(
  { id, rest }: Application,
  guildId: string | undefined,
): Promise<string> {
  const route = guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
  const where = guildId ? `in server ${guildId}` : "for every server";
  const wanted = commandDefinitions(guildId !== undefined);
  const differences = commandDifferences(wanted, (await get(rest, route)) as CommandOutline[]);
  if (differences.length === 0) return `all ${wanted.length} are registered ${where}`;
  throw new StartupError(
    `Not as this version registers them ${where} (${differences.join("; ")}): start the bot once, and it registers them itself.`,
  );
}

async function get(rest: REST, route: RouteLike): Promise<unknown> {
  try {
    return await rest.get(route);
  } catch (error) {
    throw new StartupError(explain(error as Error & { status?: number }, route, rest.options.api));
  }
}

function explain({ status, name, message }: Error & { status?: number }, route: string, api: string): string {
  if (status === 401) return `Discord refuses DISCORD_TOKEN: ${WHERE_TO_GET_A_TOKEN}.`;
  if (route.includes("/guilds/") && (status === 403 || status === 404)) {
    return "The bot is not in the server that DISCORD_GUILD_ID names: invite it there, or correct the id.";
  }
  if (name.startsWith("RateLimitError") || (status ?? 0) >= 500)
    return `${api} is busy or down: try again later.`;
  if (status) return `${api} answered with status ${status}: check DISCORD_API_URL.`;
  return `${api} cannot be reached (${message || name}): check the network and DISCORD_API_URL.`;
}
