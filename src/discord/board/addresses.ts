import { RESTJSONErrorCodes } from "discord.js";
import { type Clock, MINUTE } from "../../base/time.js";
import { gatoMay, gatoMayPost } from "../permissions.js";
import type { Request } from "../request.js";
import type { DiscordApi, Webhook } from "../transport/api.js";
import { hasCode } from "../transport/errors.js";
import type { Message } from "../transport/message.js";

/** A token lasts 15 minutes; this leaves room for a request that is slow. */
const TOKEN_LIFE = 14.5 * MINUTE;

/** The message that shows a table, and the ways to reach it. */
export interface Address {
  readonly channelId: string;
  /** The channel that its thread hangs in, if it is in one. */
  readonly parentId?: string | undefined;
  readonly messageId?: string | undefined;
  readonly webhook?: (Webhook & { readonly expiresAt: number }) | undefined;
  /** What Gato may do there without a token. */
  readonly mayEdit: boolean;
  readonly mayPost: boolean;
  /** Only one member sees the message. This is their language. */
  readonly privateIn?: string | undefined;
}

/** Reaches the messages that show tables: by an interaction's token while it lasts, then by the channel. */
export class Addresses {
  constructor(
    private readonly api: DiscordApi,
    private readonly clock: Clock,
  ) {}

  /** For the message with which a request is answered. */
  ofAnswer(
    { interaction, reply, roomId, place }: Request,
    channelId: string,
    messageId: string | undefined,
    privateIn?: string,
  ): Address {
    const isPublic = privateIn === undefined;
    return {
      channelId,
      parentId: roomId === place.key ? undefined : roomId,
      messageId,
      webhook: { ...reply.webhook, expiresAt: this.clock() + TOKEN_LIFE },
      mayEdit: isPublic && gatoMay(interaction, 0n),
      mayPost: isPublic && gatoMayPost(interaction),
      privateIn,
    };
  }

  hasWayTo(address: Address): boolean {
    return address.mayEdit || this.liveWebhook(address) !== undefined;
  }

  /** These two give false when there is no way to the message, and throw when the last way failed. */
  edit(address: Address, message: Message): Promise<boolean> {
    return this.reach(
      address,
      (webhook) => this.api.editAnswer(webhook, message),
      (messageId) => this.api.editMessage(address.channelId, messageId, message),
    );
  }

  delete(address: Address): Promise<boolean> {
    return this.reach(
      address,
      (webhook) => this.api.deleteAnswer(webhook),
      (messageId) => this.api.deleteMessage(address.channelId, messageId),
    );
  }

  /** Sends a new message to the bottom of the channel, if there is a way to. One `nonce` gives one message. */
  async postBelow(address: Address, message: Message, nonce?: string): Promise<Address | undefined> {
    const webhook = this.liveWebhook(address);
    try {
      if (address.mayPost) {
        return {
          ...address,
          webhook: undefined,
          messageId: await this.api.post(address.channelId, message, nonce),
        };
      }
    } catch (error) {
      if (
        !webhook ||
        !hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.MissingPermissions)
      )
        throw error;
    }
    if (!webhook) return undefined;
    const messageId = await this.api.followUp(webhook, message, address.privateIn !== undefined);
    return { ...address, messageId, webhook: { ...webhook, messageId } };
  }

  private async reach(
    address: Address,
    byToken: (webhook: Webhook) => Promise<unknown>,
    byChannel: (messageId: string) => Promise<unknown>,
  ): Promise<boolean> {
    const webhook = this.liveWebhook(address);
    const messageId = address.mayEdit ? address.messageId : undefined;
    if (webhook) {
      try {
        await byToken(webhook);
        return true;
      } catch (error) {
        if (messageId === undefined) throw error;
      }
    }
    if (messageId === undefined) return false;
    await byChannel(messageId);
    return true;
  }

  private liveWebhook({ webhook }: Address): Address["webhook"] {
    return webhook && this.clock() < webhook.expiresAt ? webhook : undefined;
  }
}
