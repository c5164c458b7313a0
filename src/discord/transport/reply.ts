import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import { within } from "../../base/within.js";
import type { DiscordApi } from "./api.js";
import { hasCode, isUncertain, refusesEdit } from "./errors.js";
import type { Message } from "./message.js";

/** A new public message, a new private one, or an edit of the message whose button was pressed. */
export type Manner = "post" | "private" | "update";

/** Discord allows 3 s from when it sent the interaction; the rest is for the way there and back. */
const DEFER_AFTER = 1800;

/** How long a member is kept from an answer for the sake of a fuller one. */
const PATIENCE = 1000;

export function isOnPrivateMessage({ message }: APIInteraction): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** The answer to one interaction. It is given exactly once, and deferred by itself when time runs short. */
export class Reply {
  private readonly receivedAt = performance.now();
  private readonly deadline: NodeJS.Timeout;
  private manner: Manner = "private";
  /** Set from the moment the one callback is on its way; it never rejects. */
  private acknowledged: Promise<unknown> | undefined;
  private hasContent = false;
  /** Discord made a public answer private, which it does where the member may not use outside apps. */
  wasMadePrivate = false;

  constructor(
    private readonly api: DiscordApi,
    private readonly interaction: APIInteraction,
    private readonly events: { answered(seconds: number): void; failed(error: unknown): void },
  ) {
    this.deadline = setTimeout(() => void this.defer(), DEFER_AFTER);
  }

  /** Milliseconds since the interaction arrived. */
  get age(): number {
    return performance.now() - this.receivedAt;
  }

  /**
   * Says how the answer will be given, in case it has to be deferred. It is private until then, because a public
   * deferral cannot become a private refusal. False when it is too late to change.
   */
  plan(manner: Manner): boolean {
    if (!this.acknowledged) this.manner = manner;
    return this.manner === manner;
  }

  /** What `work` gives while the answer can still wait for it, or nothing. The work itself goes on. */
  soon<Value>(work: Promise<Value>): Promise<{ value: Value } | undefined> {
    return within(PATIENCE - this.age, work);
  }

  /** Answers a press by changing nothing. */
  async ignore(): Promise<void> {
    if (this.plan("update") && !this.acknowledged) await this.defer();
  }

  async suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<void> {
    if (this.acknowledged) return;
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await this.acknowledge(() => this.api.acknowledge(this.interaction, type, { choices }));
  }

  /** Returns the id of the message where Discord tells it. Throws when the message did not get through. */
  async send(manner: Manner, message: Message): Promise<string | undefined> {
    const isFirst = !this.hasContent;
    this.hasContent = true;
    if (!this.acknowledged) {
      this.manner = manner;
      return this.acknowledge(() => this.answer(message));
    }
    await this.acknowledged;
    if (manner === this.manner && (isFirst || manner === "update")) {
      return this.api.editAnswer(this.interaction, message);
    }
    // A follow-up would take the place of an open deferral, and be as public as that is.
    if (isFirst && this.manner !== "update") await this.api.deleteAnswer(this.interaction);
    return this.api.followUp(this.interaction, message, manner !== "post");
  }

  /** Replaces what `send` sent. */
  async revise(message: Message): Promise<void> {
    await this.api.editAnswer(this.interaction, message);
  }

  private acknowledge<Value>(callback: () => Promise<Value>): Promise<Value> {
    clearTimeout(this.deadline);
    const sent = callback().finally(() => this.events.answered(this.age / 1000));
    this.acknowledged = sent.catch(() => {});
    return sent;
  }

  /** An update that Discord refuses leaves the interaction open, so a new message answers it instead. */
  private async answer(message: Message): Promise<string | undefined> {
    try {
      return await this.answerOnce(message);
    } catch (error) {
      if (this.manner !== "update" || !refusesEdit(error)) throw error;
      this.manner = isOnPrivateMessage(this.interaction) ? "private" : "post";
      return this.answerOnce(message);
    }
  }

  private async answerOnce(message: Message): Promise<string | undefined> {
    const how = {
      type:
        this.manner === "update"
          ? InteractionResponseType.UpdateMessage
          : InteractionResponseType.ChannelMessageWithSource,
      isPrivate: this.manner === "private",
      wantsId: this.manner === "post",
    };
    try {
      return await this.api.answer(this.interaction, message, how);
    } catch (error) {
      if (!isUncertain(error)) throw error;
      this.events.failed(error);
    }
    // It may have arrived. An edit is harmless if so, and says so if not; only then is a second callback safe.
    try {
      return await this.api.editAnswer(this.interaction, message);
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownWebhook, RESTJSONErrorCodes.UnknownMessage)) throw error;
      return this.api.answer(this.interaction, message, how);
    }
  }

  private defer(): Promise<void> {
    if (this.interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return this.suggest([]).catch(this.events.failed);
    }
    const type =
      this.manner === "update"
        ? InteractionResponseType.DeferredMessageUpdate
        : InteractionResponseType.DeferredChannelMessageWithSource;
    const data = this.manner === "private" ? { flags: MessageFlags.Ephemeral } : undefined;
    return this.acknowledge(() => this.api.acknowledge(this.interaction, type, data)).catch(
      this.events.failed,
    );
  }
}
