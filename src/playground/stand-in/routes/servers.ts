import { PermissionFlagsBits } from "discord.js";
import { ApiError } from "../errors.js";
import { channelPayload, memberPayload, rolesPayload, serverSummary } from "../payloads.js";
import { allows, type Member, type Server } from "../places.js";
import type { World } from "../world.js";
import { type ApiRequest, type Route, route } from "./route.js";

export const SERVER = "/guilds/{guild_id}";
const MEMBER = `${SERVER}/members/{user_id}`;

export function openServer(world: World, { ids: [serverId] }: ApiRequest): Server {
  const server = world.servers.get(serverId);
  if (!server?.hasBot) throw new ApiError(50001);
  return server;
}

function openMember(world: World, request: ApiRequest): [Server, Member] {
  const [server, member] = [openServer(world, request), world.members.get(request.ids[1])];
  if (!member || server.departed.has(member)) throw new ApiError(10007);
  return [server, member];
}

function changeRole(world: World, request: ApiRequest, change: "add" | "delete"): void {
  const [server, member] = openMember(world, request);
  if (request.ids[2] === server.id) throw new ApiError(50028);
  const role = [...server.roles].find(({ id }) => id === request.ids[2]);
  if (!role) throw new ApiError(10011);
  if (!allows(server.botPermissions, PermissionFlagsBits.ManageRoles) || role.isAboveBot || role.managed)
    throw new ApiError(50013);
  role.holders[change](member);
  world.changed();
}

export function serverRoutes(world: World): Route[] {
  return [
    route("get-server", `GET ${SERVER}`, (request) =>
      serverSummary(openServer(world, request), world.members.values()),
    ),
    route("get-roles", `GET ${SERVER}/roles`, (request) =>
      rolesPayload(openServer(world, request), world.members.values()),
    ),
    route("get-channels", `GET ${SERVER}/channels`, (request) =>
      [...openServer(world, request).channels]
        .filter(({ parent }) => !parent)
        .map((channel) => channelPayload(channel, world.bot.id)),
    ),
    route("get-member", `GET ${MEMBER}`, (request) => {
      const [server, member] = openMember(world, request);
      return { ...memberPayload(server, member), user: member.user };
    }),
    route("add-role", `PUT ${MEMBER}/roles/{role_id}`, (request) => changeRole(world, request, "add")),
    route("remove-role", `DELETE ${MEMBER}/roles/{role_id}`, (request) =>
      changeRole(world, request, "delete"),
    ),
  ];
}
