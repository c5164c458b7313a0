import { type APIInteraction, ApplicationIntegrationType, InteractionContextType } from "discord.js";
import { LRUCache } from "lru-cache";
import { type Clock, MINUTE } from "../base/time.js";
import { isDailyKey, type Table } from "../tables/table.js";
import { MAX_LIVE_TABLES } from "../tables/tables.js";
import type { DiscordApi, Webhook } from "./transport/api.js";
import type { Message } from "./transport/message.js";

/** A token lasts 15 minutes; this leaves room for a request that is slow. */
const TOKEN_LIFE = 14.5 * MINUTE;

/** The message that shows a table, and the ways to reach it. */
export interface Display {
  readonly key: string;
  readonly tableId: string;
  readonly messageId: string | undefined;
  /** The step on show. Unknown after a restart. */
  readonly step?: number | undefined;
  readonly webhook?: (Webhook & { readonly expiresAt: number }) | undefined;
  readonly hasChannelAccess: boolean;
}

/** False where Gato is only a member's app: there it has nothing but interaction tokens. */
export function hasChannelAccess({
  authorizing_integration_owners: owners,
  context,
}: APIInteraction): boolean {
  if (context === InteractionContextType.BotDM) return true;
  if (context === InteractionContextType.PrivateChannel) return false;
  return (
    ApplicationIntegrationType.GuildInstall in owners || !(ApplicationIntegrationType.UserInstall in owners)
  );
}

/** Remembers where tables are shown, and reaches those messages: by token while it lasts, then by the channel. */
export class Displays {
  private readonly known = new LRUCache<string, Display>({ max: MAX_LIVE_TABLES });

  constructor(
    private readonly api: DiscordApi,
    private readonly clock: Clock,
  ) {}

  of({ key, id, messageId }: Table): Display {
    const known = this.known.get(key);
    return known?.tableId === id
      ? known
      : { key, tableId: id, messageId, hasChannelAccess: !isDailyKey(key) };
  }

  /** For the message with which `interaction` was just answered. */
  answeredBy(interaction: APIInteraction, table: Table, messageId: string | undefined): Display {
    const { application_id, token } = interaction;
    return {
      key: table.key,
      tableId: table.id,
      messageId,
      webhook: { application_id, token, expiresAt: this.clock() + TOKEN_LIFE },
      hasChannelAccess: hasChannelAccess(interaction) && !isDailyKey(table.key),
    };
  }

  remember(display: Display): void {
    this.known.set(display.key, display);
  }

  /** False when there is no way to the message. Throws when the last way failed. */
  async edit(display: Display, message: Message): Promise<boolean> {
    const webhook = this.liveWebhook(display);
    const messageId = display.hasChannelAccess ? display.messageId : undefined;
    if (webhook) {
      try {
        await this.api.editAnswer(webhook, message);
        return true;
      } catch (error) {
        if (messageId === undefined) throw error;
      }
    }
    if (messageId === undefined) return false;
    await this.api.editMessage(display.key, messageId, message);
    return true;
  }

  /** Sends a new public message to the display's channel, at most once. */
  async sendBeside(display: Display, message: Message): Promise<void> {
    const webhook = this.liveWebhook(display);
    if (webhook) await this.api.followUp(webhook, message, false);
    else if (display.hasChannelAccess) await this.api.post(display.key, message);
  }

  private liveWebhook({ webhook }: Display): Webhook | undefined {
    return webhook && this.clock() < webhook.expiresAt ? webhook : undefined;
  }
}
