import { PermissionFlagsBits } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Message } from "../../shared/messages.js";
import { ApiError, demand } from "../errors.js";
import { channelPayload, messagePayload } from "../payloads.js";
import { botCanSee, botMay, type Channel, ChannelKind } from "../places.js";
import { blankMessage, editMessage, findMessage, postMessage, removeMessage } from "../posting.js";
import { isPrivate } from "../reading.js";
import type { World } from "../world.js";
import { type ApiRequest, draftOf, type Route, route } from "./route.js";

const { SendMessages, SendMessagesInThreads, AttachFiles, ReadMessageHistory, ManageMessages } =
  PermissionFlagsBits;

export const CHANNEL = "/channels/{channel_id}";
export const MESSAGE = `${CHANNEL}/messages/{message_id}`;

/** The request's channel, if the bot may do this there. */
export function openChannel(world: World, { ids, uploads }: ApiRequest, needed = 0n): Channel {
  const channel = world.channel(ids[0]);
  if (!botCanSee(channel)) throw new ApiError(50001);
  if (!botMay(channel, needed | (uploads.length > 0 ? AttachFiles : 0n))) throw new ApiError(50013);
  return channel;
}

export function openMessage(world: World, request: ApiRequest, needed = 0n): [Channel, Message] {
  const channel = openChannel(world, request, needed);
  const message = findMessage(channel, request.ids[1]);
  if (isPrivate(message)) throw new ApiError(10008);
  return [channel, message];
}

/** Newest first. */
function history(channel: Channel, query: URLSearchParams): Message[] {
  const limit = Number(query.get("limit") ?? 50);
  demand(limit >= 1 && limit <= 100, "limit must be from 1 to 100");
  if (!botMay(channel, ReadMessageHistory)) return [];
  const [before, after] = [query.get("before"), query.get("after")];
  const found = channel.messages
    .filter((each) => !isPrivate(each))
    .filter(({ id }) => (!before || BigInt(id) < BigInt(before)) && (!after || BigInt(id) > BigInt(after)));
  return (after ? found.slice(0, limit) : found.slice(-limit)).reverse();
}

export function channelRoutes(world: World): Route[] {
  const byNonce = new LRUCache<string, Message>({ max: 1000 });
  return [
    route("get-channel", `GET ${CHANNEL}`, (request) =>
      channelPayload(openChannel(world, request), world.bot.id),
    ),
    route("get-messages", `GET ${CHANNEL}/messages`, (request) =>
      history(openChannel(world, request), request.query).map(messagePayload),
    ),
    route("get-message", `GET ${MESSAGE}`, (request) =>
      messagePayload(openMessage(world, request, ReadMessageHistory)[1]),
    ),
    route("create-message", `POST ${CHANNEL}/messages`, (request) => {
      const needed = world.channel(request.ids[0]).parent ? SendMessagesInThreads : SendMessages;
      const channel = openChannel(world, request, needed);
      if (channel.type === ChannelKind.forum) throw new ApiError(50008);
      const draft = draftOf(request);
      const nonce = draft.body.enforce_nonce ? draft.body.nonce?.toString() : undefined;
      const earlier = nonce === undefined ? undefined : byNonce.get(nonce);
      const message =
        earlier ?? postMessage(world, channel, blankMessage(world, channel, world.bot.user), draft);
      if (nonce !== undefined) byNonce.set(nonce, message);
      return messagePayload(message);
    }),
    route("edit-message", `PATCH ${MESSAGE}`, (request) => {
      const [channel, message] = openMessage(world, request);
      if (message.author.id !== world.bot.id) throw new ApiError(50005);
      return messagePayload(editMessage(world, channel, message, draftOf(request)));
    }),
    route("delete-message", `DELETE ${MESSAGE}`, (request) => {
      const isOwn = openMessage(world, request)[1].author.id === world.bot.id;
      removeMessage(world, ...openMessage(world, request, isOwn ? 0n : ManageMessages));
    }),
  ];
}
