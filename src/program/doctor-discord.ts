import { type APIApplication, type REST, Routes } from "discord.js";
import { StartupError } from "../base/startup-error.js";
import { isOutsideServer } from "../discord/transport/command-survey.js";
import { setupRest } from "../discord/transport/rest.js";
import { WHERE_TO_GET_A_TOKEN } from "./token.js";

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly rest: REST;
}

export async function examineToken(token: string, apiUrl: string | undefined): Promise<Application> {
  const rest = setupRest(apiUrl, token);
  const application = (await explaining(
    rest,
    rest.get(Routes.currentApplication()),
  )) as Partial<APIApplication>;
  const { id, name = "the bot", interactions_endpoint_url: endpoint } = application;
  if (!id) throw new StartupError("The answer is not one of Discord's: check DISCORD_API_URL.");
  if (endpoint) {
    throw new StartupError(
      "Discord sends this application's commands to a web address, so Gato never hears them: clear Interactions Endpoint URL under General Information in the developer portal.",
    );
  }
  return { id, name, rest };
}

export async function explaining<Value>(rest: REST, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(explain(error as Error & { status?: number }, rest.options.api));
  }
}

function explain(error: Error & { status?: number }, api: string): string {
  const { status, name, message } = error;
  if (status === 401) return `Discord refuses DISCORD_TOKEN: ${WHERE_TO_GET_A_TOKEN}.`;
  if (isOutsideServer(error)) {
    return "The bot is not in the server that DISCORD_GUILD_ID names: invite it there, or correct the id.";
  }
  if (name.startsWith("RateLimitError") || (status ?? 0) >= 500)
    return `${api} is busy or down: try again later.`;
  if (status) return `${api} answered with status ${status}: check DISCORD_API_URL.`;
  return `${api} cannot be reached (${message || name}): check the network and DISCORD_API_URL.`;
}
