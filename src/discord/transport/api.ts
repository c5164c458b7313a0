import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  ChannelType,
  type InteractionResponseType,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { isUncertain, refusesPicture } from "./errors.js";
import { bodyOf, type Message, withUpload } from "./message.js";
import { channelRest, interactionRest } from "./rest.js";

/** What lets us answer an interaction and, for 15 minutes, edit that answer. It is never logged or stored. */
export type Webhook = Pick<APIInteraction, "application_id" | "token">;
type Callback = Pick<APIInteraction, "id" | "token">;

const RETRY_PAUSES = [100, 500];

/** Only for a request that does no harm when it takes effect twice. */
async function withRetries<Value>(request: () => Promise<Value>): Promise<Value> {
  for (const pause of RETRY_PAUSES) {
    try {
      return await request();
    } catch (error) {
      if (!isUncertain(error)) throw error;
      await sleep(pause);
    }
  }
  return request();
}

async function orWithoutPicture<Value>(
  message: Message,
  send: (message: Message) => Promise<Value>,
): Promise<Value> {
  try {
    return await send(message);
  } catch (error) {
    if (!message.withoutPicture || !refusesPicture(error)) throw error;
    return send(message.withoutPicture());
  }
}

function idOf(created: unknown): string {
  return (created as { id: string }).id;
}

function dataOf(message: Message, isPrivate = false): RequestData {
  return withUpload(bodyOf(message, isPrivate), message.file);
}

/** Every request that the bot makes while it plays. Edits are retried; whatever creates something is not. */
export class DiscordApi {
  private readonly interactions: REST;
  private readonly channels: REST;

  constructor(apiUrl: string | undefined, botToken: string) {
    this.interactions = interactionRest(apiUrl);
    this.channels = channelRest(apiUrl, botToken);
  }

  async acknowledge({ id, token }: Callback, type: InteractionResponseType, data?: object): Promise<void> {
    await this.interactions.post(Routes.interactionCallback(id, token), {
      auth: false,
      body: { type, data },
    });
  }

  /** Returns the id of the new message when `wantsId`. */
  answer(
    { id, token }: Callback,
    message: Message,
    how: { readonly type: InteractionResponseType; readonly isPrivate: boolean; readonly wantsId: boolean },
  ): Promise<string | undefined> {
    return orWithoutPicture(message, async (sent) => {
      const response = (await this.interactions.post(Routes.interactionCallback(id, token), {
        ...withUpload({ type: how.type, data: bodyOf(sent, how.isPrivate) }, sent.file),
        ...(how.wantsId ? { query: new URLSearchParams({ with_response: "true" }) } : {}),
        auth: false,
      })) as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
      return response.resource?.message?.id ?? response.interaction?.response_message_id;
    });
  }

  editAnswer({ application_id, token }: Webhook, message: Message): Promise<string> {
    return this.edit(Routes.webhookMessage(application_id, token), message, false);
  }

  async deleteAnswer({ application_id, token }: Webhook): Promise<void> {
    await withRetries(() =>
      this.interactions.delete(Routes.webhookMessage(application_id, token), { auth: false }),
    );
  }

  followUp({ application_id, token }: Webhook, message: Message, isPrivate: boolean): Promise<string> {
    return orWithoutPicture(message, (sent) =>
      this.interactions
        .post(Routes.webhook(application_id, token), { ...dataOf(sent, isPrivate), auth: false })
        .then(idOf),
    );
  }

  post(channelId: string, message: Message): Promise<string> {
    return orWithoutPicture(message, (sent) =>
      this.channels.post(Routes.channelMessages(channelId), dataOf(sent)).then(idOf),
    );
  }

  editMessage(channelId: string, messageId: string, message: Message): Promise<string> {
    return this.edit(Routes.channelMessage(channelId, messageId), message, true);
  }

  async deleteMessage(channelId: string, messageId: string): Promise<void> {
    await withRetries(() => this.channels.delete(Routes.channelMessage(channelId, messageId)));
  }

  createThread(channelId: string, name: string): Promise<string> {
    const body = {
      name,
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    };
    return this.channels.post(Routes.threads(channelId), { body }).then(idOf);
  }

  private edit(route: `/${string}`, message: Message, auth: boolean): Promise<string> {
    const rest = auth ? this.channels : this.interactions;
    return orWithoutPicture(message, (sent) =>
      withRetries(() => rest.patch(route, { ...dataOf(sent), auth })).then(idOf),
    );
  }
}
