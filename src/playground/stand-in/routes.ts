import { PermissionFlagsBits } from "discord.js";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Command, CommandDefinition } from "../shared/commands.js";
import type { Message } from "../shared/messages.js";
import type { Upload } from "./attachments.js";
import { parseCommands } from "./command-limits.js";
import { ApiError } from "./errors.js";
import type { RouteName } from "./faults.js";
import type { Interactions } from "./interactions.js";
import { messageBodySchema, parseBody, text } from "./message-limits.js";
import { channelPayload, memberPayload, messagePayload } from "./payloads.js";
import { botCanSee, botMay, type Channel, ChannelKind } from "./places.js";
import { blankMessage, type Draft, editMessage, findMessage, postMessage, removeMessage } from "./posting.js";
import { isPrivate } from "./reading.js";
import { GLOBAL, type World } from "./world.js";

export interface ApiRequest {
  /** The path's `{placeholders}`, in order. */
  readonly ids: readonly [string, string, string];
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export interface Route {
  readonly name: RouteName;
  /** Method and path, as Discord's OpenAPI file spells them. */
  readonly template: string;
  /** Returns the response's body, or nothing for a 204. */
  readonly handle: (request: ApiRequest) => unknown;
}

const route = (name: RouteName, template: string, handle: Route["handle"]): Route => ({
  name,
  template,
  handle,
});

function draftOf({ body, uploads }: ApiRequest): Draft {
  return { body: parseBody(messageBodySchema, body ?? {}), uploads };
}

function accountRoutes(world: World): Route[] {
  const { id, user } = world.bot;
  const application = (): object => ({
    ...{ id, name: user.global_name, description: "", icon: null, flags: 0, bot: user, bot_public: true },
    integration_types_config: { 0: {}, 1: {} },
  });
  return [
    route("gateway", "GET /gateway/bot", () => ({
      url: world.gatewayUrl,
      shards: world.options.shardCount ?? 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    })),
    route("user", "GET /users/@me", () => user),
    route("get-member", "GET /guilds/{guild_id}/members/{user_id}", ({ ids: [serverId, memberId] }) => {
      const member = world.members.get(memberId);
      if (!member || !world.servers.get(serverId)?.hasBot) throw new ApiError(50001);
      return { ...memberPayload(member), user: member.user };
    }),
    route("application", "GET /applications/@me", application),
    route("application", "GET /oauth2/applications/@me", application),
  ];
}

function commandRoutes(world: World): Route[] {
  const scopeOf = ({ ids: [applicationId, serverId] }: ApiRequest): string => {
    if (applicationId !== world.bot.id) throw new ApiError(10002);
    if (serverId && !world.servers.get(serverId)?.hasBot) throw new ApiError(50001);
    return serverId || GLOBAL;
  };
  const registered = (scope: string): Command[] => world.commands.get(scope) ?? [];
  const register = (scope: string, definitions: CommandDefinition[]): Command[] => {
    const commands = definitions.map((definition) => ({
      ...definition,
      ...{ type: 1, application_id: world.bot.id, version: world.nextId() },
      id: registered(scope).find(({ name }) => name === definition.name)?.id ?? world.nextId(),
      guild_id: scope === GLOBAL ? undefined : scope,
    }));
    world.commands.set(scope, commands);
    world.changed();
    return commands;
  };
  const list = (request: ApiRequest): unknown => {
    const commands = registered(scopeOf(request));
    if (request.query.get("with_localizations") === "true") return commands;
    return JSON.parse(
      JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)),
    );
  };
  const upsert = (request: ApiRequest): unknown => {
    const added = parseCommands([request.body]);
    const others = registered(scopeOf(request)).filter(({ name }) => name !== added[0]?.name);
    return register(scopeOf(request), [...others, ...added]).at(-1);
  };
  return ["", "/guilds/{guild_id}"].flatMap((scope) => {
    const path = `/applications/{application_id}${scope}/commands`;
    return [
      route("get-commands", `GET ${path}`, list),
      route("put-commands", `PUT ${path}`, (request) =>
        register(scopeOf(request), parseCommands(request.body)),
      ),
      route("create-command", `POST ${path}`, upsert),
    ];
  });
}

function interactionRoutes(world: World, interactions: Interactions): Route[] {
  const webhook = "/webhooks/{webhook_id}/{webhook_token}";
  const reply = `${webhook}/messages/{message_id}`;
  const target = ({ ids: [applicationId, token, id] }: ApiRequest): [Channel, Message] => {
    const interaction = interactions.webhook(applicationId, token);
    return [interaction.channel, interactions.messageOf(interaction, id)];
  };
  return [
    route("callback", "POST /interactions/{interaction_id}/{interaction_token}/callback", (request) => {
      const response = interactions.answer(request.ids[0], request.ids[1], request.body, request.uploads);
      return request.query.get("with_response") === "true" ? response() : undefined;
    }),
    route("follow-up", `POST ${webhook}`, (request) =>
      messagePayload(
        interactions.followUp(interactions.webhook(request.ids[0], request.ids[1]), draftOf(request)),
      ),
    ),
    route("get-reply", `GET ${reply}`, (request) => messagePayload(target(request)[1])),
    route("edit-reply", `PATCH ${reply}`, (request) =>
      messagePayload(editMessage(world, ...target(request), draftOf(request))),
    ),
    route("delete-reply", `DELETE ${reply}`, (request) => removeMessage(world, ...target(request))),
  ];
}

const threadSchema = z.object({
  name: text(100),
  type: z.literal([ChannelKind.thread, ChannelKind.privateThread]).nullish(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});

function channelRoutes(world: World): Route[] {
  const { SendMessages, SendMessagesInThreads, AttachFiles, ReadMessageHistory, ManageMessages } =
    PermissionFlagsBits;
  const byNonce = new LRUCache<string, Message>({ max: 1000 });
  const open = ({ ids, uploads }: ApiRequest, needed = 0n): Channel => {
    const channel = world.channel(ids[0]);
    if (!botCanSee(channel)) throw new ApiError(50001);
    if (!botMay(channel, needed | (uploads.length > 0 ? AttachFiles : 0n))) throw new ApiError(50013);
    return channel;
  };
  const target = (request: ApiRequest, needed = 0n): [Channel, Message] => {
    const channel = open(request, needed);
    const message = findMessage(channel, request.ids[1]);
    if (isPrivate(message)) throw new ApiError(10008);
    return [channel, message];
  };
  const createThread = (request: ApiRequest, starter?: Message): object => {
    const { name, type: asked } = parseBody(threadSchema, request.body);
    // Without a message or a type, Discord makes the thread private.
    const type = starter ? ChannelKind.thread : (asked ?? ChannelKind.privateThread);
    const permission = type === ChannelKind.thread ? "CreatePublicThreads" : "CreatePrivateThreads";
    const parent = open(request, PermissionFlagsBits[permission]);
    if (parent.type !== ChannelKind.text) throw new ApiError(50024);
    if (starter && world.channels.has(starter.id)) throw new ApiError(160004);
    return channelPayload(
      world.addChannel({ type, name, parent, server: parent.server }, starter?.id),
      world.bot.id,
    );
  };
  const channelPath = "/channels/{channel_id}";
  const messagePath = `${channelPath}/messages/{message_id}`;
  return [
    route("get-channel", `GET ${channelPath}`, (request) => channelPayload(open(request), world.bot.id)),
    route("get-message", `GET ${messagePath}`, (request) =>
      messagePayload(target(request, ReadMessageHistory)[1]),
    ),
    route("create-message", `POST ${channelPath}/messages`, (request) => {
      const channel = open(
        request,
        world.channel(request.ids[0]).parent ? SendMessagesInThreads : SendMessages,
      );
      const draft = draftOf(request);
      const nonce = draft.body.enforce_nonce ? draft.body.nonce?.toString() : undefined;
      const earlier = nonce === undefined ? undefined : byNonce.get(nonce);
      const message =
        earlier ?? postMessage(world, channel, blankMessage(world, channel, world.bot.user), draft);
      if (nonce !== undefined) byNonce.set(nonce, message);
      return messagePayload(message);
    }),
    route("edit-message", `PATCH ${messagePath}`, (request) => {
      const [channel, message] = target(request);
      if (message.author.id !== world.bot.id) throw new ApiError(50005);
      return messagePayload(editMessage(world, channel, message, draftOf(request)));
    }),
    route("delete-message", `DELETE ${messagePath}`, (request) => {
      const isOwn = target(request)[1].author.id === world.bot.id;
      removeMessage(world, ...target(request, isOwn ? 0n : ManageMessages));
    }),
    route("create-thread", `POST ${channelPath}/threads`, (request) => createThread(request)),
    route("create-thread", `POST ${messagePath}/threads`, (request) =>
      createThread(request, target(request)[1]),
    ),
  ];
}

export function allRoutes(world: World, interactions: Interactions): Route[] {
  return [
    ...interactionRoutes(world, interactions),
    ...channelRoutes(world),
    ...commandRoutes(world),
    ...accountRoutes(world),
  ];
}
