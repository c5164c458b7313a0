import { randomBytes } from "node:crypto";
import {
  type APIChannel,
  type APIGuild,
  type APIGuildMember,
  type APIInteraction,
  type APIMessage,
  type APIThreadChannel,
  type APIUser,
  ChannelType,
  type InteractionResponseType,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import pRetry from "p-retry";
import { type Clock, MINUTE } from "../../base/time.js";
import { hasCode, isUncertain, refusesPicture } from "./errors.js";
import { bodyOf, isPrivateMessage, type Message, withUpload } from "./message.js";
import { Connections, KEEP_ALIVE, type Route } from "./rest.js";
import { Timing } from "./timing.js";

/** What lets us answer an interaction and, for 15 minutes, edit that answer. It is never logged or stored. */
export interface Webhook extends Pick<APIInteraction, "application_id" | "token"> {
  /** A follow-up. Without it, the first answer is meant. */
  readonly messageId?: string | undefined;
}
type Callback = Pick<APIInteraction, "id" | "token">;

/** The message that a first answer made. Discord tells of it only when asked. */
export interface Answered {
  readonly messageId: string | undefined;
  readonly isPrivate: boolean;
}

export interface ActiveThread {
  readonly id: string;
  readonly name: string;
  readonly parentId: string;
  readonly ownerId: string | undefined;
  readonly isLocked: boolean;
}

const MAX_THREAD_NAME = 100;

/** Only for a request that does no harm when it takes effect twice. */
function withRetries<Value>(request: () => Promise<Value>): Promise<Value> {
  return pRetry(request, {
    retries: 2,
    minTimeout: 100,
    factor: 5,
    shouldRetry: ({ error }) => isUncertain(error),
  });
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

function withResponse(isWanted: boolean): RequestData {
  return isWanted ? { query: new URLSearchParams({ with_response: "true" }) } : {};
}

function answeredBy(response: unknown): Answered {
  const { resource, interaction } = response as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
  return {
    messageId: resource?.message?.id ?? interaction?.response_message_id,
    isPrivate: interaction?.response_message_ephemeral === true,
  };
}

/** Every request that the bot makes while it plays. Those that could take effect twice are not retried. */
export class DiscordApi {
  readonly timing: Timing;
  readonly clock: Clock;
  private readonly connections: Connections;
  private readonly interactions: REST;
  private readonly channels: REST;
  private warmer: NodeJS.Timeout | undefined;

  constructor(
    apiUrl: string | undefined,
    botToken: string,
    { clock = Date.now, route }: { readonly clock?: Clock; readonly route?: Route | undefined } = {},
  ) {
    this.clock = clock;
    this.timing = new Timing(clock);
    this.connections = new Connections(apiUrl, this.timing, clock, route);
    this.interactions = this.connections.interactions;
    this.channels = this.connections.channels.setToken(botToken);
  }

  /** Opens a connection and reads Discord's clock, now and whenever play has been quiet for some minutes. */
  keepWarm(): Promise<void> {
    const touch = async (): Promise<void> => {
      if (performance.now() - this.connections.lastUsedAt < KEEP_ALIVE - 2 * MINUTE) return;
      // A failure costs only the warmth, and the next real request reports its own.
      await this.channels.get(Routes.user()).catch(() => {});
    };
    this.warmer ??= setInterval(touch, MINUTE).unref();
    return touch();
  }

  close(): Promise<void> {
    clearInterval(this.warmer);
    return this.connections.close();
  }

  /** A first answer with no message of its own. If an earlier try did arrive, Discord says so and nothing is lost. */
  async acknowledge(
    { id, token }: Callback,
    type: InteractionResponseType,
    data?: object,
    wantsId = false,
  ): Promise<Answered> {
    const request = { ...withResponse(wantsId), auth: false, body: { type, data } };
    try {
      const route = Routes.interactionCallback(id, token);
      return answeredBy(await withRetries(() => this.interactions.post(route, request)));
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
      return answeredBy({});
    }
  }

  answer(
    { id, token }: Callback,
    message: Message,
    how: { readonly type: InteractionResponseType; readonly isPrivate: boolean; readonly wantsId: boolean },
  ): Promise<Answered> {
    return orWithoutPicture(message, (sent) =>
      this.interactions
        .post(Routes.interactionCallback(id, token), {
          ...withUpload({ type: how.type, data: bodyOf(sent, how.isPrivate) }, sent.file),
          ...withResponse(how.wantsId),
          auth: false,
        })
        .then(answeredBy),
    );
  }

  editAnswer({ application_id, token, messageId }: Webhook, message: Message): Promise<string> {
    return this.edit(Routes.webhookMessage(application_id, token, messageId), message, false);
  }

  async deleteAnswer({ application_id, token, messageId }: Webhook): Promise<void> {
    await withRetries(() =>
      this.interactions.delete(Routes.webhookMessage(application_id, token, messageId), { auth: false }),
    );
  }

  async followUp(webhook: Webhook, message: Message, isPrivate: boolean): Promise<string> {
    return (await this.answerAgain(webhook, message, isPrivate)).messageId;
  }

  /** A follow-up, with what Discord made of it. */
  answerAgain(
    { application_id, token }: Webhook,
    message: Message,
    isPrivate: boolean,
  ): Promise<Answered & { readonly messageId: string }> {
    return orWithoutPicture(message, async (sent) => {
      const route = Routes.webhook(application_id, token);
      const made = await this.interactions.post(route, { ...dataOf(sent, isPrivate), auth: false });
      return { messageId: idOf(made), isPrivate: isPrivateMessage(made as APIMessage) };
    });
  }

  /** For some minutes, Discord answers a `nonce` (25 characters at most) that it has seen with the first message. */
  post(channelId: string, message: Message, nonce = randomBytes(12).toString("hex")): Promise<string> {
    return orWithoutPicture(message, (sent) => {
      const request = withUpload({ ...bodyOf(sent), nonce, enforce_nonce: true }, sent.file);
      return withRetries(() => this.channels.post(Routes.channelMessages(channelId), request)).then(idOf);
    });
  }

  readMessage(channelId: string, messageId: string): Promise<APIMessage> {
    return this.read(Routes.channelMessage(channelId, messageId));
  }

  editMessage(channelId: string, messageId: string, message: Message): Promise<string> {
    return this.edit(Routes.channelMessage(channelId, messageId), message, true);
  }

  /** An edit that changes nothing, and fails if the message is gone. Unlike a read, it needs no Read Message History. */
  async touchMessage(channelId: string, messageId: string): Promise<void> {
    await this.channels.patch(Routes.channelMessage(channelId, messageId), {
      body: { allowed_mentions: { parse: [] } },
    });
  }

  async deleteMessage(channelId: string, messageId: string): Promise<void> {
    await withRetries(() => this.channels.delete(Routes.channelMessage(channelId, messageId)));
  }

  channel(channelId: string): Promise<APIChannel> {
    return this.read(Routes.channel(channelId));
  }

  server(guildId: string): Promise<APIGuild> {
    return this.read(Routes.guild(guildId));
  }

  /** Without threads. */
  channelsOf(guildId: string): Promise<APIChannel[]> {
    return this.read(Routes.guildChannels(guildId));
  }

  member(guildId: string, memberId: string): Promise<APIGuildMember> {
    return this.read(Routes.guildMember(guildId, memberId));
  }

  async setRole(guildId: string, memberId: string, roleId: string, isHeld: boolean): Promise<void> {
    const route = Routes.guildMemberRole(guildId, memberId, roleId);
    await withRetries(() => (isHeld ? this.channels.put(route) : this.channels.delete(route)));
  }

  async channelType(channelId: string): Promise<ChannelType> {
    return (await this.channel(channelId)).type;
  }

  async userName(userId: string): Promise<string> {
    const { global_name, username } = await this.read<APIUser>(Routes.user(userId));
    return global_name ?? username;
  }

  async activeThreads(guildId: string): Promise<ActiveThread[]> {
    const { threads } = await this.read<{ threads: APIThreadChannel[] }>(Routes.guildActiveThreads(guildId));
    return threads.map(({ id, name, parent_id, owner_id, thread_metadata }) => ({
      id,
      name,
      parentId: parent_id ?? "",
      ownerId: owner_id,
      isLocked: thread_metadata?.locked === true,
    }));
  }

  /** Returns the thread's id. A name that is too long is cut. */
  createThread(channelId: string, name: string): Promise<string> {
    const body = {
      name: name.slice(0, MAX_THREAD_NAME).replace(/\p{Surrogate}$/u, ""),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneDay,
    };
    return this.channels.post(Routes.threads(channelId), { body }).then(idOf);
  }

  private read<Value>(route: `/${string}`): Promise<Value> {
    return withRetries(() => this.channels.get(route) as Promise<Value>);
  }

  private edit(route: `/${string}`, message: Message, auth: boolean): Promise<string> {
    const rest = auth ? this.channels : this.interactions;
    return orWithoutPicture(message, (sent) =>
      withRetries(() => rest.patch(route, { ...dataOf(sent), auth })).then(idOf),
    );
  }
}
