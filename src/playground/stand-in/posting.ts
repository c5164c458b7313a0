import { GatewayIntentBits, PermissionFlagsBits } from "discord.js";
import { COMPONENTS_V2, EPHEMERAL, LOADING, type Message, SILENT, type User } from "../shared/messages.js";
import { attachmentsAfter, resolveReferences, type Upload } from "./attachments.js";
import { ApiError, demand, UndeservedError } from "./errors.js";
import { checkWholeMessage, displayedTexts, type MessageBody } from "./message-limits.js";
import { messagePayload } from "./payloads.js";
import { appPermissions, botCanSee, botMay, type Channel, isLockedTo } from "./places.js";
import { isPrivate, liveControlsOf, textOf } from "./reading.js";
import { remember } from "./records.js";
import type { World } from "./world.js";

const SUPPRESS_EMBEDS = 1 << 2;
const EDITABLE_FLAGS = SUPPRESS_EMBEDS | COMPONENTS_V2;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

export function blankMessage(world: World, channel: Channel, author: User): Message {
  return {
    id: world.nextId(),
    type: 0,
    channel_id: channel.id,
    author,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    mentions: [],
    timestamp: new Date(world.clock()).toISOString(),
    edited_timestamp: null,
    revision: 0,
    pinged: [],
  };
}

export function findMessage(channel: Channel, id: string | undefined): Message {
  const message = channel.messages.find((each) => each.id === id);
  if (!message) throw new ApiError(10008);
  return message;
}

/** Without `allowed_mentions`, a webhook may mention users and a channel message anything. */
function mentionsIn(message: Message, allowed: MessageBody["allowed_mentions"]): string[] {
  const parse = allowed
    ? (allowed.parse ?? [])
    : ["users", ...(message.webhook_id ? [] : ["roles", "everyone"])];
  const text = [message.content, ...displayedTexts(message.components)].join("\n");
  const targets = [...text.matchAll(/<@!?(\d+)>|<@&(\d+)>|@(everyone|here)/g)].flatMap(
    ([, user, role, all]) => {
      if (user) return parse.includes("users") || allowed?.users?.includes(user) ? [user] : [];
      if (role) return parse.includes("roles") || allowed?.roles?.includes(role) ? [`&${role}`] : [];
      return all && parse.includes("everyone") ? [all] : [];
    },
  );
  return [...new Set(targets)];
}

/** A role that is not mentionable takes Mention Everyone. Without it the message goes through, and pings nobody. */
function mayPing(channel: Channel, target: string): boolean {
  if (!target.startsWith("&")) return true;
  const role = [...(channel.server?.roles ?? [])].find(({ id }) => `&${id}` === target);
  return role !== undefined && (role.mentionable || botMay(channel, PermissionFlagsBits.MentionEveryone));
}

/** A field left out stays as it is, and `null` clears it. */
function applyDraft(world: World, base: Message, { body, uploads }: Draft): Message {
  if (uploads.length > 0 && world.channel(base.channel_id).server?.limitsUploads) throw new ApiError(400001);
  const attachments = attachmentsAfter(world, base, body.attachments, uploads);
  resolveReferences(body, attachments);
  const message: Message = {
    ...base,
    attachments,
    content: body.content === undefined ? base.content : (body.content ?? ""),
    embeds: body.embeds === undefined ? base.embeds : (body.embeds ?? []),
    components: body.components === undefined ? base.components : (body.components ?? []),
  };
  checkWholeMessage(message);
  const hasText = body.content || displayedTexts(body.components ?? []).length > 0;
  if (hasText && !body.allowed_mentions) world.report("no-allowed-mentions", textOf(message).slice(0, 80));
  const mentions = mentionsIn(message, body.allowed_mentions).flatMap(
    (id) => world.members.get(id)?.user ?? [],
  );
  return { ...message, mentions };
}

function announce(
  world: World,
  channel: Channel,
  message: Message,
  change: "CREATE" | "UPDATE" | "DELETE",
): void {
  if (!isPrivate(message) && botCanSee(channel)) {
    const intent = channel.server ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages;
    const payload = (): object => ({
      ...(change === "DELETE" ? { id: message.id, channel_id: channel.id } : messagePayload(message)),
      guild_id: channel.server?.id,
    });
    world.gateway.dispatch(channel.server, `MESSAGE_${change}`, payload, intent);
  }
  world.changed(channel);
}

export function appendMessage(world: World, channel: Channel, message: Message): Message {
  if (!isPrivate(message)) {
    if (isLockedTo(channel, appPermissions(channel))) throw new ApiError(160005);
    world.setArchived(channel, false);
  }
  const { messages } = channel;
  if (messages.length >= (world.options.historyLimit ?? 100)) {
    const spent = messages.findIndex((each) => liveControlsOf(each).length === 0 && !(each.flags & LOADING));
    messages.splice(Math.max(spent, 0), 1);
  }
  messages.push(message);
  for (const target of message.pinged)
    remember(world.pings, { target, channelId: channel.id, messageId: message.id });
  announce(world, channel, message, "CREATE");
  return message;
}

export function postMessage(world: World, channel: Channel, blank: Message, draft: Draft): Message {
  const asked = draft.body.flags ?? 0;
  const permitted = EDITABLE_FLAGS | SILENT | (blank.webhook_id ? EPHEMERAL : 0);
  demand((asked & ~permitted) === 0, `flags ${asked} cannot be set here`);
  const message = applyDraft(world, { ...blank, flags: blank.flags | asked }, draft);
  const isQuiet = message.flags & (SILENT | EPHEMERAL);
  const pinged = isQuiet ? [] : mentionsIn(message, draft.body.allowed_mentions);
  return appendMessage(world, channel, {
    ...message,
    pinged: pinged.filter((target) => mayPing(channel, target)),
  });
}

export function editMessage(world: World, channel: Channel, old: Message, draft: Draft): Message {
  if (channel.archived && !isPrivate(old)) throw new ApiError(50083);
  if (isLockedTo(channel, appPermissions(channel)) && !isPrivate(old)) throw new ApiError(160005);
  if (draft.uploads.length > 0 && channel.refusesPictureEdits)
    throw new UndeservedError(50035, "components: the attachment was not found");
  const asked = draft.body.flags ?? old.flags;
  demand(asked & COMPONENTS_V2 || !(old.flags & COMPONENTS_V2), "the Components V2 flag cannot be taken off");
  const flags = (old.flags & ~EDITABLE_FLAGS & ~LOADING) | (asked & EDITABLE_FLAGS);
  const edited_timestamp = old.flags & LOADING ? null : new Date(world.clock()).toISOString();
  const message = applyDraft(world, { ...old, flags, edited_timestamp, revision: old.revision + 1 }, draft);
  channel.messages[channel.messages.indexOf(old)] = message;
  announce(world, channel, message, "UPDATE");
  return message;
}

export function removeMessage(world: World, channel: Channel, message: Message): void {
  channel.messages.splice(channel.messages.indexOf(message), 1);
  announce(world, channel, message, "DELETE");
}
