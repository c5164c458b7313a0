import { z } from "zod";
import type { CommandDefinition } from "../../shared/commands.js";
import { parseCommand } from "../command-limits.js";
import { ApiError, UndeservedError } from "../errors.js";
import { parseBody } from "../message-limits.js";
import { GLOBAL } from "../registry.js";
import type { World } from "../world.js";
import { type ApiRequest, type Route, route } from "./route.js";

function withoutLocalizations(commands: unknown): unknown {
  return JSON.parse(
    JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)),
  );
}

function routesOfScope(world: World, isGlobal: boolean): Route[] {
  const { commands } = world;
  const all = `/applications/{application_id}${isGlobal ? "" : "/guilds/{guild_id}"}/commands`;
  const one = `${all}/{command_id}`;
  const scopeOf = ({ ids: [applicationId, serverId] }: ApiRequest): string => {
    if (applicationId !== world.bot.id) throw new ApiError(10002);
    if (!isGlobal && !world.servers.get(serverId)?.hasCommands) throw new ApiError(50001);
    return isGlobal ? GLOBAL : serverId;
  };
  const idOf = ({ ids }: ApiRequest): string => ids[isGlobal ? 1 : 2];
  const parse = (body: unknown): CommandDefinition => {
    const command = parseCommand(body);
    if (isGlobal && world.options.userInstall === false && command.integration_types?.includes(1))
      throw new UndeservedError(50035, "integration_types: the application does not support User Install");
    return command;
  };
  return [
    route("get-commands", `GET ${all}`, (request) => {
      const list = commands.list(scopeOf(request));
      return request.query.get("with_localizations") === "true" ? list : withoutLocalizations(list);
    }),
    route("put-commands", `PUT ${all}`, (request) =>
      commands.replaceAll(scopeOf(request), parseBody(z.array(z.unknown()), request.body).map(parse)),
    ),
    route("create-command", `POST ${all}`, (request) => commands.put(scopeOf(request), parse(request.body))),
    route("get-command", `GET ${one}`, (request) => commands.find(scopeOf(request), idOf(request))),
    route("edit-command", `PATCH ${one}`, (request) => {
      const old = commands.find(scopeOf(request), idOf(request));
      const edited = { ...old, ...parseBody(z.looseObject({}), request.body), type: old.type };
      return commands.put(scopeOf(request), parse(edited), old.id);
    }),
    route("delete-command", `DELETE ${one}`, (request) => commands.remove(scopeOf(request), idOf(request))),
  ];
}

export function commandRoutes(world: World): Route[] {
  return [true, false].flatMap((isGlobal) => routesOfScope(world, isGlobal));
}
