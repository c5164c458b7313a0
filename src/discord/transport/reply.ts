import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  RESTJSONErrorCodes,
} from "discord.js";
import { within } from "../../base/within.js";
import type { Answered, DiscordApi, Webhook } from "./api.js";
import { hasCode, isUncertain, refusesEdit } from "./errors.js";
import { isPrivateMessage, type Message } from "./message.js";
import { LARGEST_USUAL_UPLOAD } from "./rest.js";
import type { Load } from "./timing.js";

/** A new public message, a new private one, or an edit of the message whose button was pressed. */
export type Manner = "post" | "private" | "update";

/** However short the time, a handler has this long to say how it will answer. */
const SHORTEST_WAIT = 50;
/** However fast the network, a busy process needs room to be late with its timer. */
const LONGEST_WAIT = 1800;

/** With less time than this, the deferral goes before any work does, since drawing would hold its timer up. */
const URGENT = 500;

/** How long a member is kept from an answer for the sake of a fuller one. */
const PATIENCE = 1000;

export function isOnPrivateMessage({ message }: APIInteraction): boolean {
  return isPrivateMessage(message);
}

/** The answer to one interaction. It is given exactly once, and deferred by itself when time runs short. */
export class Reply {
  /** When the member acted, by the bot's own clock. */
  readonly madeAt: number;
  /** Discord made a public answer private, which it does where the member may not use outside apps. */
  wasMadePrivate = false;
  /** The first answer was a deferral, so a message that filled it notified nobody. */
  wasDeferred = false;
  private readonly receivedAt = performance.now();
  /** How long the interaction took to arrive. */
  private readonly delay: number;
  private readonly deadline: NodeJS.Timeout | undefined;
  private manner: Manner = "private";
  /** Set from the moment the one callback is on its way. It never rejects, but gives the error if there was one. */
  private acknowledged: Promise<unknown> | undefined;
  private hasContent = false;
  private followUpId: string | undefined;

  constructor(
    private readonly api: DiscordApi,
    private readonly interaction: APIInteraction,
    private readonly events: { answered(seconds: number): void; failed(error: unknown): void },
    /** How a host bot has deferred it already. */
    deferredAs?: Manner,
  ) {
    this.delay = api.timing.ageOf(interaction.id, this.receivedAt);
    this.madeAt = Math.round(api.clock() - this.delay);
    const wait = Math.min(Math.max(this.slack("plain"), SHORTEST_WAIT), LONGEST_WAIT);
    if (deferredAs === undefined) this.deadline = setTimeout(() => void this.defer(), wait);
    else {
      this.manner = deferredAs;
      this.wasDeferred = true;
      void this.acknowledge(async () => {});
    }
  }

  /** Milliseconds since the interaction arrived. */
  get age(): number {
    return performance.now() - this.receivedAt;
  }

  /** Reaches the message that holds the answer, which is a follow-up if it was deferred in another manner. */
  get webhook(): Webhook {
    const { application_id, token } = this.interaction;
    return { application_id, token, messageId: this.followUpId };
  }

  /**
   * Says how the answer will be given, in case it has to be deferred. It is private until then, because a public
   * deferral cannot become a private refusal. False when it is too late: `send` then needs a follow-up.
   */
  plan(manner: Manner): boolean {
    if (!this.acknowledged) {
      this.manner = manner;
      if (this.slack("plain") < URGENT) void this.defer();
    }
    return this.manner === manner;
  }

  /** What `work` gives while the answer can still wait for it, or nothing. The work itself goes on. */
  soon<Value>(work: Promise<Value>): Promise<{ value: Value } | undefined> {
    const patience = PATIENCE - this.age;
    // Drawing comes after the wait. Where the single request is lost already, there is nothing to hurry for.
    const slack = this.slack("upload") - SHORTEST_WAIT;
    return within(this.acknowledged || slack < 0 ? patience : Math.min(patience, slack), work);
  }

  /** Answers a press by changing nothing. */
  async ignore(): Promise<void> {
    if (this.plan("update")) await (this.acknowledged ?? this.defer());
  }

  async suggest(choices: readonly APIApplicationCommandOptionChoice[]): Promise<void> {
    if (this.acknowledged) return;
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await this.acknowledge(() => this.api.acknowledge(this.interaction, type, { choices }));
  }

  /** Returns the id of the message, for a post always. Throws when the message did not get through. */
  async send(manner: Manner, message: Message): Promise<string | undefined> {
    const isFirst = !this.hasContent;
    this.hasContent = true;
    if (!this.acknowledged) {
      this.manner = manner;
      if (this.hasTimeFor(message)) return this.acknowledge(() => this.answer(message));
      void this.defer();
    }
    const failure = await this.acknowledged;
    // Discord has dropped the interaction, and with it the token that an edit would need.
    if (hasCode(failure, RESTJSONErrorCodes.UnknownInteraction)) throw failure;
    if (manner === this.manner && (isFirst || manner === "update")) {
      return this.editDeferred(message, isFirst);
    }
    // A follow-up would take the place of an open deferral, and be as public as that is.
    if (isFirst && this.manner !== "update") await this.api.deleteAnswer(this.interaction);
    return this.followUp(manner, message, isFirst);
  }

  /** Replaces what `send` sent first. */
  async revise(message: Message): Promise<void> {
    await this.api.editAnswer(this.webhook, message);
  }

  private slack(load: Load): number {
    return this.api.timing.slack(load, this.delay + this.age);
  }

  /** Without a file, the answer is as quick as a deferral would be. */
  private hasTimeFor({ file }: Message): boolean {
    return !file || (file.data.length <= LARGEST_USUAL_UPLOAD && this.slack("upload") > 0);
  }

  private acknowledge<Value>(callback: () => Promise<Value>): Promise<Value> {
    clearTimeout(this.deadline);
    const sent = callback().finally(() => this.events.answered(this.age / 1000));
    this.acknowledged = sent.then(
      () => {},
      (error: unknown) => error,
    );
    return sent;
  }

  private note(manner: Manner, { messageId, isPrivate }: Answered): string | undefined {
    if (manner === "post" && isPrivate) this.wasMadePrivate = true;
    return messageId;
  }

  /** What answers a press when its own message can no longer be changed. */
  private get mannerOfNewMessage(): Manner {
    return isOnPrivateMessage(this.interaction) ? "private" : "post";
  }

  private async followUp(manner: Manner, message: Message, isFirst: boolean): Promise<string> {
    const made = await this.api.answerAgain(this.interaction, message, manner !== "post");
    if (isFirst) this.followUpId = made.messageId;
    this.note(manner, made);
    return made.messageId;
  }

  private async editDeferred(message: Message, isFirst: boolean): Promise<string> {
    try {
      return await this.api.editAnswer(this.interaction, message);
    } catch (error) {
      if (!isFirst || this.manner !== "update" || !refusesEdit(error)) throw error;
      return this.followUp(this.mannerOfNewMessage, message, isFirst);
    }
  }

  /** An update that Discord refuses leaves the interaction open, so a new message answers it instead. */
  private async answer(message: Message): Promise<string | undefined> {
    try {
      return await this.answerOnce(message);
    } catch (error) {
      if (this.manner !== "update" || !refusesEdit(error)) throw error;
      this.manner = this.mannerOfNewMessage;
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
      return this.note(this.manner, await this.api.answer(this.interaction, message, how));
    } catch (error) {
      if (!isUncertain(error)) throw error;
      this.events.failed(error);
    }
    // It may have arrived. An edit is harmless if so, and says so if not; only then is a second callback safe.
    try {
      return await this.api.editAnswer(this.interaction, message);
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownWebhook, RESTJSONErrorCodes.UnknownMessage)) throw error;
      return this.note(this.manner, await this.api.answer(this.interaction, message, how));
    }
  }

  private defer(): Promise<unknown> {
    const { interaction, manner } = this;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      return this.suggest([]).catch(this.events.failed);
    }
    this.wasDeferred = true;
    const type =
      manner === "update"
        ? InteractionResponseType.DeferredMessageUpdate
        : InteractionResponseType.DeferredChannelMessageWithSource;
    const data = manner === "private" ? { flags: MessageFlags.Ephemeral } : undefined;
    return this.acknowledge(async () =>
      this.note(manner, await this.api.acknowledge(interaction, type, data, manner === "post")),
    ).catch(this.events.failed);
  }
}
