import { PermissionFlagsBits } from "discord.js";
import { z } from "zod";
import type { Message } from "../../shared/messages.js";
import { ApiError, demand, UndeservedError } from "../errors.js";
import { parseBody, text } from "../message-limits.js";
import { channelPayload, messagePayload } from "../payloads.js";
import { botCanSee, botMay, type Channel, ChannelKind } from "../places.js";
import { blankMessage, postMessage } from "../posting.js";
import type { World } from "../world.js";
import { CHANNEL, MESSAGE, openChannel, openMessage } from "./channels.js";
import { type ApiRequest, draftOf, type Route, route } from "./route.js";
import { openServer, SERVER } from "./servers.js";

const { SendMessages, CreatePublicThreads, CreatePrivateThreads, ManageThreads } = PermissionFlagsBits;

const auto_archive_duration = z.literal([60, 1440, 4320, 10080]).nullish();
const creationSchema = z.object({
  name: text(100),
  type: z.literal([ChannelKind.thread, ChannelKind.privateThread]).nullish(),
  auto_archive_duration,
  message: z.unknown().optional(),
});
const changeSchema = z.object({
  name: text(100).optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  auto_archive_duration,
});

function checkName({ server }: Channel, name: string): void {
  if (server?.refusedThreadNames?.test(name))
    throw new UndeservedError(50035, "name: contains words that are not allowed");
}

function createPost(world: World, request: ApiRequest): object {
  const { name, message: body } = parseBody(creationSchema, request.body);
  const parent = openChannel(world, request, SendMessages);
  checkName(parent, name);
  demand(body, "message: a thread in a forum needs a first message");
  const draft = draftOf({ body, uploads: request.uploads });
  const { bot } = world;
  const post = world.addChannel({
    type: ChannelKind.thread,
    name,
    parent,
    server: parent.server,
    owner: bot,
  });
  try {
    const message = postMessage(world, post, { ...blankMessage(world, post, bot.user), id: post.id }, draft);
    return { ...channelPayload(post, bot.id), message: messagePayload(message) };
  } catch (error) {
    world.removeChannel(post);
    throw error;
  }
}

function createThread(world: World, request: ApiRequest, starter?: Message): object {
  const { name, type: asked } = parseBody(creationSchema, request.body);
  // Without a message or a type, Discord makes the thread private.
  const type = starter ? ChannelKind.thread : (asked ?? ChannelKind.privateThread);
  const isPublic = type === ChannelKind.thread;
  const parent = openChannel(world, request, isPublic ? CreatePublicThreads : CreatePrivateThreads);
  if (parent.type !== ChannelKind.text) throw new ApiError(50024);
  checkName(parent, name);
  if (starter && world.channels.has(starter.id)) throw new ApiError(160004);
  const { bot } = world;
  const recipients = isPublic ? undefined : [bot];
  const fields = { type, name, parent, server: parent.server, owner: bot, recipients };
  return channelPayload(world.addChannel(fields, starter?.id), bot.id);
}

function openThread(world: World, request: ApiRequest, needed = 0n): Channel {
  const thread = openChannel(world, request, needed);
  if (!thread.parent) throw new ApiError(50013);
  return thread;
}

/** Anyone may reopen an unlocked thread. Its owner may also rename and archive it. The rest takes Manage Threads. */
function editThread(world: World, request: ApiRequest): object {
  const thread = openThread(world, request);
  const change = parseBody(changeSchema, request.body);
  const { name = thread.name, archived = thread.archived, locked = thread.locked } = change;
  if (thread.archived && change.archived !== false) throw new ApiError(50083);
  const needsOwner = name !== thread.name || archived;
  const needsManager = locked || thread.locked || (needsOwner && thread.owner !== world.bot);
  if (needsManager && !botMay(thread, ManageThreads)) throw new ApiError(50013);
  Object.assign(thread, { name, archived, locked });
  world.announce(thread, "UPDATE");
  return channelPayload(thread, world.bot.id);
}

export function threadRoutes(world: World): Route[] {
  return [
    route("create-thread", `POST ${CHANNEL}/threads`, (request) =>
      (world.channel(request.ids[0]).type === ChannelKind.forum ? createPost : createThread)(world, request),
    ),
    route("create-thread", `POST ${MESSAGE}/threads`, (request) =>
      createThread(world, request, openMessage(world, request)[1]),
    ),
    route("edit-thread", `PATCH ${CHANNEL}`, (request) => editThread(world, request)),
    route("delete-thread", `DELETE ${CHANNEL}`, (request) => {
      const thread = openThread(world, request, ManageThreads);
      world.removeChannel(thread);
      return channelPayload(thread, world.bot.id);
    }),
    route("add-thread-member", `PUT ${CHANNEL}/thread-members/{user_id}`, (request) => {
      const thread = openThread(world, request);
      const member = world.members.get(request.ids[1]);
      if (thread.archived) throw new ApiError(50083);
      if (!member || thread.server?.departed.has(member)) throw new ApiError(10007);
      if (thread.recipients?.includes(member) === false) thread.recipients = [...thread.recipients, member];
      world.changed(thread);
    }),
    route("get-threads", `GET ${SERVER}/threads/active`, (request) => {
      const server = openServer(world, request);
      const active = [...server.channels].filter((each) => each.parent && !each.archived && botCanSee(each));
      return { threads: active.reverse().map((each) => channelPayload(each, world.bot.id)), members: [] };
    }),
  ];
}
