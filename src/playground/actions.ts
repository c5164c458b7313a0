import { Locale } from "discord.js";
import { z } from "zod";
import type { Cast } from "./cast.js";
import { Kind } from "./shared/messages.js";
import { type Action, type ActionResult, LONGEST_TEXT, type Values } from "./shared/protocol.js";
import {
  type Answer,
  type Channel,
  ClientRefusal,
  isPrivate,
  type Member,
  type Message,
  type OptionValues,
  userSelectsOf,
} from "./stand-in/index.js";

export const viewpointSchema = z.object({ memberId: z.string(), channelId: z.string() });

const values = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.object({ id: z.string() })]),
);
const actionSchema: z.ZodType<Action> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), text: z.string().trim().min(1).max(LONGEST_TEXT) }),
  z.object({ kind: z.enum(["command", "autocomplete"]), name: z.string(), values }),
  z.object({
    kind: z.literal("control"),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
  z.object({ kind: z.enum(["thread", "delete-thread"]) }),
  z.object({ kind: z.literal("extras"), areActive: z.boolean() }),
  z.object({ kind: z.literal("language"), locale: z.enum(Locale) }),
]);
export const requestSchema = viewpointSchema.extend({ action: actionSchema });

function resultOf({ kind, choices }: Answer): ActionResult {
  return kind === "none" ? { problem: "The bot did not answer. Its terminal may say why." } : { choices };
}

function optionValues(cast: Cast, typed: Values): OptionValues {
  const entries = Object.entries(typed).map(([name, value]) => {
    const resolved = typeof value === "object" ? cast.mentioned(value.id) : value;
    if (resolved === undefined) throw new ClientRefusal(`The member, role or channel in "${name}" is gone.`);
    return [name, resolved];
  });
  return Object.fromEntries(entries);
}

async function perform(cast: Cast, member: Member, channel: Channel, action: Action): Promise<ActionResult> {
  const { discord } = cast;
  const visible = (id: string): Message => {
    const message = discord.read(channel, member).find((each) => each.id === id);
    if (!message) throw new ClientRefusal("That message is gone.");
    return message;
  };
  switch (action.kind) {
    case "say":
      discord.say(member, channel, action.text);
      return {};
    case "command":
    case "autocomplete":
      return resultOf(
        await discord[action.kind](member, channel, action.name, optionValues(cast, action.values)),
      );
    case "control": {
      const { messageId, customId, values: chosen } = action;
      const message = visible(messageId);
      // A tab may be a moment behind. As on Discord, its press goes through and the bot judges it.
      const select = userSelectsOf(message).some((each) => each.custom_id === customId)
        ? Kind.userSelect
        : Kind.select;
      const control = { type: chosen ? select : Kind.button, custom_id: customId };
      return resultOf(await discord.useControl(member, message, control, chosen));
    }
    case "dismiss":
      if (!isPrivate(visible(action.messageId)) && !cast.moderates(member, channel))
        throw new ClientRefusal("Only a moderator can delete a public message.");
      discord.deleteMessage(visible(action.messageId));
      return {};
    case "thread":
      if (!channel.server) throw new ClientRefusal("Only a server's channels have threads.");
      return { channelId: cast.startThread(channel).id };
    case "delete-thread":
      if (!channel.parent || !cast.moderates(member, channel))
        throw new ClientRefusal("Only a moderator can delete a thread.");
      discord.deleteChannel(channel);
      return { channelId: channel.parent.id };
    case "extras":
      cast.extras.areActive = action.areActive;
      return {};
    case "language":
      discord.setLocale(member, action.locale);
      return {};
  }
}

/** Does what a tab asks, as its member. */
export async function act(cast: Cast, request: z.infer<typeof requestSchema>): Promise<ActionResult> {
  const member = cast.member(request.memberId);
  const channel = cast.channel(member, request.channelId);
  if (member.id !== request.memberId || !channel)
    return { problem: "That member or channel is gone. Try again." };
  try {
    return await perform(cast, member, channel, request.action);
  } catch (error) {
    if (error instanceof ClientRefusal) return { problem: error.message };
    throw error;
  }
}
