import { randomUUID } from "node:crypto";
import { InteractionResponseType, InteractionType, PermissionFlagsBits } from "discord.js";
import { z } from "zod";
import { MINUTE, SECOND } from "../../base/time.js";
import type { Choice } from "../shared/commands.js";
import { EPHEMERAL, LOADING, type Message } from "../shared/messages.js";
import type { Upload } from "./attachments.js";
import { choicesSchema } from "./command-limits.js";
import { ApiError, demand } from "./errors.js";
import { messageBodySchema, parseBody } from "./message-limits.js";
import { channelPayload, memberPayload, messagePayload } from "./payloads.js";
import {
  allows,
  appPermissions,
  type Channel,
  contextOf,
  isInstalled,
  type Member,
  memberPermissions,
  ownersOf,
} from "./places.js";
import { appendMessage, blankMessage, type Draft, editMessage, findMessage, postMessage } from "./posting.js";
import { isLoading } from "./reading.js";
import type { World } from "./world.js";

export const LARGEST_UPLOAD = 10 * 1024 * 1024;
const TOKEN_LIFE = 15 * MINUTE;
const KEPT_TOKENS = 50_000;
const FOLLOW_UPS_WITHOUT_BOT = 5;

const ANSWER_KINDS = {
  4: "reply",
  5: "deferred-reply",
  6: "deferred-update",
  7: "update",
  8: "choices",
} as const;
const PERMITTED_ANSWERS: Record<number, readonly number[]> = {
  [InteractionType.ApplicationCommand]: [4, 5],
  [InteractionType.MessageComponent]: [4, 5, 6, 7],
  [InteractionType.ApplicationCommandAutocomplete]: [8],
};
const callbackSchema = z.object({ type: z.literal([4, 5, 6, 7, 8]), data: z.unknown().optional() });

/** The bot's first answer to an interaction. */
export interface FirstAnswer {
  readonly interactionId: string;
  /** `none`: the bot was not connected, or let the deadline pass. */
  readonly kind: (typeof ANSWER_KINDS)[keyof typeof ANSWER_KINDS] | "none";
  /** Milliseconds from making the interaction to accepting its answer. */
  readonly latency: number;
  /** The new reply or its placeholder; for an update, deferred or not, the message with the control. */
  readonly message: Message | undefined;
  readonly choices: readonly Choice[];
}

export interface Action {
  readonly type: InteractionType;
  readonly member: Member;
  readonly channel: Channel;
  readonly data: object;
  /** Names the action in violations and, for a command, above its reply. */
  readonly name: string;
  readonly message?: Message;
  readonly twice?: boolean;
  readonly ageMs?: number;
}

export interface Interaction extends Pick<Action, "type" | "member" | "channel" | "name"> {
  readonly id: string;
  readonly createdAt: number;
  /** False where a member carried the app in. */
  readonly isInstalled: boolean;
  readonly sourceId: string | undefined;
  /** Present until the first answer or the deadline. */
  finish: ((answer: Omit<FirstAnswer, "interactionId" | "latency">) => void) | undefined;
  answered: boolean;
  /** Whether the bot was away or an injected fault got in its way, so that it is not to blame. */
  excused: boolean;
  originalId: string | undefined;
  followUps: number;
}

/** An interaction's life: delivery, one answer within the deadline, then 15 minutes of webhook. */
export class Interactions {
  private readonly byToken = new Map<string, Interaction>();

  constructor(private readonly world: World) {}

  send(action: Action): Promise<FirstAnswer> {
    const { world } = this;
    const { type, member, channel, name, ageMs = 0 } = action;
    const createdAt = world.clock() - ageMs;
    const token = randomUUID();
    const interaction: Interaction = {
      ...{ type, member, channel, name },
      id: world.nextId(createdAt),
      createdAt,
      isInstalled: isInstalled(channel),
      sourceId: action.message?.id,
      finish: undefined,
      answered: false,
      excused: false,
      originalId: undefined,
      followUps: 0,
    };
    this.keep(token, interaction);
    const made = this.payloadOf(action, interaction.id, token);
    const payload = (): object => made;
    return new Promise((resolve) => {
      const madeAt = performance.now() - ageMs;
      const giveUp = (): void => {
        if (!interaction.excused) world.report("unanswered", name);
        interaction.finish?.({ kind: "none", message: undefined, choices: [] });
      };
      const deadline = setTimeout(giveUp, (world.options.answerDeadlineMs ?? 3 * SECOND) - ageMs);
      interaction.finish = (answer) => {
        clearTimeout(deadline);
        interaction.finish = undefined;
        resolve({ ...answer, interactionId: interaction.id, latency: performance.now() - madeAt });
      };
      const deliver = (): void => {
        const delivery = world.gateway.dispatch(channel.server, "INTERACTION_CREATE", payload);
        if (action.twice) world.gateway.dispatch(channel.server, "INTERACTION_CREATE", payload);
        interaction.excused = delivery !== "sent";
        if (delivery === "lost") giveUp();
      };
      const delay = world.network.event();
      if (delay > 0) setTimeout(deliver, delay).unref();
      else deliver();
    });
  }

  excuse(token: string): void {
    const interaction = this.byToken.get(token);
    if (interaction) interaction.excused = true;
  }

  abandonAll(): void {
    for (const each of this.byToken.values())
      each.finish?.({ kind: "none", message: undefined, choices: [] });
  }

  /** Returns the body that `with_response` asks for. A refused answer leaves the interaction open. */
  answer(id: string, token: string, body: unknown, uploads: readonly Upload[]): () => object {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id) throw new ApiError(10062);
    const { finish, answered, excused, name } = interaction;
    if (!finish) {
      if (!excused) this.world.report(answered ? "double-answer" : "late-answer", name);
      throw new ApiError(answered ? 40060 : 10062);
    }
    const { type, data } = parseBody(callbackSchema, body);
    demand(PERMITTED_ANSWERS[interaction.type]?.includes(type), `type ${type} does not answer ${name}`);
    const choices = type === 8 ? parseBody(z.object({ choices: choicesSchema }), data).choices : [];
    const message =
      type === 8
        ? undefined
        : this.show(interaction, type, { body: parseBody(messageBodySchema, data ?? {}), uploads });
    interaction.answered = true;
    interaction.originalId = message?.id ?? interaction.sourceId;
    finish({ kind: ANSWER_KINDS[type], message, choices });
    return () => ({
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: type === 5,
        response_message_ephemeral: message?.visibleTo !== undefined,
      },
      resource: {
        type,
        message: message && (type === 4 || type === 7) ? messagePayload(message) : undefined,
      },
    });
  }

  /** The interaction behind a webhook token that still works. */
  webhook(applicationId: string, token: string): Interaction {
    const { world } = this;
    const interaction = this.byToken.get(token);
    if (!interaction?.answered || applicationId !== world.bot.id) throw new ApiError(10015);
    if (world.clock() - interaction.createdAt >= TOKEN_LIFE) throw new ApiError(50027);
    if (interaction.isInstalled && !isInstalled(interaction.channel)) throw new ApiError(10015);
    world.channel(interaction.channel.id);
    return interaction;
  }

  /** A token reaches only its own original and follow-ups. */
  messageOf(interaction: Interaction, id: string): Message {
    const message = findMessage(interaction.channel, id === "@original" ? interaction.originalId : id);
    const isOwn =
      message.id === interaction.originalId || message.interaction_metadata?.id === interaction.id;
    if (!isOwn) throw new ApiError(10008);
    return message;
  }

  followUp(interaction: Interaction, draft: Draft): Message {
    const { channel } = interaction;
    // The first follow-up to a deferred reply fills its placeholder, and cannot change who sees it.
    const placeholder = channel.messages.find(
      (each) => each.id === interaction.originalId && isLoading(each),
    );
    if (placeholder) return editMessage(this.world, channel, placeholder, draft);
    if (!interaction.isInstalled && interaction.followUps >= FOLLOW_UPS_WITHOUT_BOT)
      throw new ApiError(40094);
    const message = postMessage(this.world, channel, this.blankReply(interaction, draft), draft);
    interaction.followUps++;
    return message;
  }

  private show(interaction: Interaction, type: InteractionResponseType, draft: Draft): Message | undefined {
    const { world } = this;
    const { channel, sourceId } = interaction;
    if (type === InteractionResponseType.DeferredMessageUpdate) {
      return channel.messages.find(({ id }) => id === sourceId);
    }
    world.channel(channel.id);
    if (type === InteractionResponseType.UpdateMessage) {
      return editMessage(world, channel, findMessage(channel, sourceId), draft);
    }
    const blank = this.blankReply(interaction, draft);
    if (type === InteractionResponseType.ChannelMessageWithSource)
      return postMessage(world, channel, blank, draft);
    demand(((draft.body.flags ?? 0) & ~EPHEMERAL) === 0, "a deferred reply takes only the ephemeral flag");
    return appendMessage(world, channel, { ...blank, flags: blank.flags | LOADING });
  }

  private blankReply(interaction: Interaction, draft: Draft): Message {
    const { id, type, name, member, channel } = interaction;
    const { bot } = this.world;
    const mayBringApps = allows(memberPermissions(channel, member), PermissionFlagsBits.UseExternalApps);
    const isForcedPrivate =
      channel.forcesPrivate || (channel.server && !interaction.isInstalled && !mayBringApps);
    const isCommand = type === InteractionType.ApplicationCommand;
    return {
      ...blankMessage(this.world, channel, bot.user),
      ...(isForcedPrivate || (draft.body.flags ?? 0) & EPHEMERAL
        ? { flags: EPHEMERAL, visibleTo: member.id }
        : {}),
      type: isCommand ? 20 : 19,
      webhook_id: bot.id,
      interaction_metadata: {
        ...{ id, type, user: member.user, name: isCommand ? name : undefined },
        authorizing_integration_owners: ownersOf(channel, member),
      },
    };
  }

  private keep(token: string, interaction: Interaction): void {
    this.byToken.set(token, interaction);
    if (this.byToken.size <= KEPT_TOKENS) return;
    for (const oldest of [...this.byToken.keys()].slice(0, KEPT_TOKENS / 10)) this.byToken.delete(oldest);
  }

  private payloadOf({ type, member, channel, data, message }: Action, id: string, token: string): object {
    const { server } = channel;
    const who = server
      ? {
          guild_id: server.id,
          guild: { id: server.id, locale: server.locale, features: [] },
          guild_locale: server.locale,
          member: { ...memberPayload(server, member, memberPermissions(channel, member)), user: member.user },
        }
      : { user: member.user };
    return {
      ...{ id, token, type, data, version: 1, ...who },
      application_id: this.world.bot.id,
      channel_id: channel.id,
      channel: channelPayload(channel, this.world.bot.id),
      message: message && messagePayload(message),
      locale: member.locale,
      context: contextOf(channel),
      app_permissions: String(appPermissions(channel)),
      authorizing_integration_owners: ownersOf(channel, member),
      entitlements: [],
      attachment_size_limit: LARGEST_UPLOAD,
    };
  }
}
