import { DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import { StartupError } from "../base/startup-error.js";
import { DiscordApi } from "../discord/transport/api.js";
import type { Offering } from "../gato.js";
import type { Games } from "../kit/view.js";
import { type Sample, sampleMessages } from "./sample-messages.js";

const CURES: Partial<Record<number | string, string>> = {
  [RESTJSONErrorCodes.UnknownChannel]: "check the id, which Copy Channel ID gives in Developer Mode",
  [RESTJSONErrorCodes.MissingAccess]: "invite the bot to that server, and let it view the channel",
  [RESTJSONErrorCodes.MissingPermissions]: "give the bot Send Messages and Attach Files there",
  [RESTJSONErrorCodes.CannotSendMessagesInNonTextChannel]: "choose a text channel, or a post in the forum",
  400001: "Discord has limited uploads in that server, so boards there are text",
};

function refusal(step: string, error: unknown): string {
  if (!(error instanceof DiscordAPIError)) return `the ${step} failed (${error}): check the network`;
  const cure = CURES[error.code] ?? "this is likely a fault in Gato, so please report this line";
  return `Discord refused the ${step} with ${error.code} (${error.message}): ${cure}`;
}

/** The checks of `doctor --channel`, each to be finished before the next is asked for. */
export async function* trialsIn(
  channelId: string,
  bot: { token: string; apiUrl: string | undefined; offering: Offering & { readonly games: Games } },
): AsyncGenerator<() => Promise<string>> {
  const api = new DiscordApi(bot.apiUrl, bot.token);
  try {
    await api.channelType(channelId);
    for (const sample of sampleMessages(bot.offering)) yield () => trySample(api, channelId, sample);
  } catch (error) {
    yield () => Promise.reject(new StartupError(`${refusal("look at the channel", error)}.`));
  } finally {
    await api.close();
  }
}

/** Posts, edits and deletes, and says how long each took. Throws a `StartupError` with whatever was refused. */
async function trySample(api: DiscordApi, channelId: string, sample: Sample): Promise<string> {
  const outcomes: string[] = [];
  let passed = true;
  const attempt = async <Value>(step: string, request: () => Promise<Value>): Promise<Value | undefined> => {
    const startedAt = performance.now();
    const took = () => `${Math.round(performance.now() - startedAt)} ms`;
    try {
      const value = await request();
      outcomes.push(`${step} ${took()}`);
      return value;
    } catch (error) {
      passed = false;
      outcomes.push(`after ${took()} ${refusal(step, error)}`);
      return undefined;
    }
  };
  const [first, second] = await sample.make();
  const messageId = await attempt("post", () => api.post(channelId, first));
  if (messageId) {
    await attempt("edit", () => api.editMessage(channelId, messageId, second));
    await attempt("delete", () => api.deleteMessage(channelId, messageId));
  }
  const summary = `${sample.name}: ${outcomes.join(", ")}`;
  if (!passed) throw new StartupError(`${summary}.`);
  return summary;
}
