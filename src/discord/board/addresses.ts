import { RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import { type Clock, MINUTE } from "../../base/time.js";
import { MAX_LIVE_TABLES } from "../../hall/hall.js";
import { isLive, isPrivate, stepOf, type Table } from "../../tables/table.js";
import { gatoMay, gatoMayPost } from "../permissions.js";
import type { Request } from "../request.js";
import type { DiscordApi, Webhook } from "../transport/api.js";
import { hasCode } from "../transport/errors.js";
import type { Message } from "../transport/message.js";

/** A token lasts 15 minutes; this leaves room for a request that is slow. */
const TOKEN_LIFE = 14.5 * MINUTE;

const FINISHED_KEPT = 1000;

/** The message that shows a table, and the ways to reach it. */
export interface Address {
  readonly channelId: string;
  readonly messageId: string | undefined;
  readonly webhook?: (Webhook & { readonly expiresAt: number }) | undefined;
  /** What Gato may do there without a token. */
  readonly mayEdit: boolean;
  readonly mayPost: boolean;
  /** Only one member sees the message. This is their language. */
  readonly privateIn?: string | undefined;
  /** What is on show, and who needs no call at which step. Unknown after a restart. */
  readonly version?: string | undefined;
  readonly alerted?: readonly string[] | undefined;
}

export function isAlerted({ alerted = [] }: Address, table: Table, memberId: string): boolean {
  return alerted.includes(`${stepOf(table)} ${memberId}`);
}

/** Adds these members to those who need no call at the table's step. */
export function alerted({ alerted = [] }: Address, table: Table, members: readonly string[]): string[] {
  const step = `${stepOf(table)} `;
  return [
    ...new Set([...alerted.filter((entry) => entry.startsWith(step)), ...members.map((id) => step + id)]),
  ];
}

/** Ids grow with time, so the greater one stands lower in the channel. */
export function isAbove({ messageId: one }: Address, { messageId: other }: Address): boolean {
  return one !== undefined && other !== undefined && BigInt(one) < BigInt(other);
}

/** Remembers where tables are shown, and reaches those messages: by token while it lasts, then by the channel. */
export class Addresses {
  private readonly known = new LRUCache<string, Address>({
    maxSize: MAX_LIVE_TABLES,
    sizeCalculation: () => 1,
  });
  private readonly finished = new LRUCache<string, Address>({ max: FINISHED_KEPT });

  constructor(
    private readonly api: DiscordApi,
    private readonly clock: Clock,
  ) {}

  of(table: Table): Address {
    const isInChannel = !isPrivate(table);
    const { key: channelId, messageId } = table;
    return (
      this.known.get(table.id) ??
      this.finished.get(table.id) ?? { channelId, messageId, mayEdit: isInChannel, mayPost: isInChannel }
    );
  }

  /** For the message with which a request is answered. */
  ofAnswer(
    { interaction, reply }: Request,
    channelId: string,
    messageId: string | undefined,
    privateIn?: string,
  ): Address {
    const isPublic = privateIn === undefined;
    return {
      channelId,
      messageId,
      webhook: { ...reply.webhook, expiresAt: this.clock() + TOKEN_LIFE },
      mayEdit: isPublic && gatoMay(interaction, 0n),
      mayPost: isPublic && gatoMayPost(interaction),
      privateIn,
    };
  }

  remember(table: Table, address: Address): void {
    if (!isLive(table)) this.forget(table);
    (isLive(table) ? this.known : this.finished).set(table.id, address);
  }

  forget({ id }: Table): void {
    this.known.delete(id);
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
