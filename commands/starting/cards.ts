import { LRUCache } from "lru-cache";
import { atMost } from "../../src/base/at-most.js";
import { type Clock, MINUTE } from "../../src/base/time.js";
import { challengeMessage } from "../../src/discord/board/challenge-message.js";
import { panel } from "../../src/discord/components.js";
import { featureOf, type RunningFeatures } from "../../src/discord/feature.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import { type PingNeeds, withPlayersRole } from "../../src/discord/players-role.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Request } from "../../src/discord/request.js";
import type { DiscordApi, Webhook } from "../../src/discord/transport/api.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import type { Waiting } from "./lobby.js";

/** An interaction's token lasts a minute longer. */
const TOKEN_LIFE = 14 * MINUTE;

export interface CardNeeds extends PingNeeds {
  readonly api: DiscordApi;
  readonly clock: Clock;
  readonly features: RunningFeatures;
  readonly illustrator: Illustrator;
  readonly reporter: Reporter;
}

/** The message that shows an open challenge in the channel where it was made. */
export class Cards {
  /** Where Gato is only a member's app, a card can be edited by nothing but its interaction's token. */
  private readonly webhooks = new LRUCache<string, Webhook>(atMost(10_000));

  constructor(private readonly needs: CardNeeds) {}

  /** Returns the message's id, or nothing if Discord did not take it. */
  async post(request: Request, { challenge }: Waiting): Promise<string | undefined> {
    const { features, illustrator, reporter } = this.needs;
    const { guildId, challenger, language } = challenge;
    const words = await illustrator.publicWords(guildId, language);
    const extras = await featureOf(features, challenge)?.boardExtras?.(challenge, words);
    const plain = { ...challengeMessage(challenge, words, extras?.lines ?? []), names: [challenger] };
    const cause = { guildId, memberId: challenger, topic: "challenge" } as const;
    const card = await withPlayersRole(this.needs, plain, cause, words);
    const messageId = await request.reply
      .send("post", card)
      .catch((error) => reporter.failed("discord", error));
    this.webhooks.set(challenge.id, request.reply.webhook);
    return messageId;
  }

  /** Leaves a note in the card's place. `pressed` is a request that may have come from the card itself. */
  async close(waiting: Waiting, note: (words: SharedWords) => string, pressed?: Request): Promise<void> {
    const { api, clock, illustrator, reporter } = this.needs;
    const { challenge, messageId } = waiting;
    const webhook = clock() - challenge.clock.since < TOKEN_LIFE && this.webhooks.get(challenge.id);
    this.webhooks.delete(challenge.id);
    const message = panel(`-# ${note(await illustrator.publicWords(challenge.guildId, challenge.language))}`);
    if (pressed && isCard(pressed, waiting)) return pressed.answer("update", message);
    if (messageId === undefined) return;
    const edit = webhook
      ? api.editAnswer(webhook, message)
      : api.editMessage(challenge.key, messageId, message);
    reporter.background(edit.catch((error) => reporter.failed("discord", error)));
  }
}

/** Anything else with a challenge's buttons is a private list. */
export function isCard({ interaction }: Request, { messageId }: Waiting): boolean {
  return messageId !== undefined && interaction.message?.id === messageId;
}
