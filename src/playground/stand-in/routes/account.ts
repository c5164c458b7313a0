import { ApiError } from "../errors.js";
import type { World } from "../world.js";
import { type Route, route } from "./route.js";

export function accountRoutes(world: World): Route[] {
  const { id, user } = world.bot;
  const application = (): object => ({
    ...{ id, name: user.global_name, description: "", icon: null, flags: 0, bot: user, bot_public: true },
    integration_types_config: world.options.userInstall === false ? { 0: {} } : { 0: {}, 1: {} },
  });
  return [
    route("gateway", "GET /gateway/bot", () => ({
      url: world.gatewayUrl,
      shards: world.options.shardCount ?? 1,
      session_start_limit: {
        total: world.logins.total,
        remaining: world.logins.left,
        reset_after: world.logins.renewsInMs,
        max_concurrency: 16,
      },
    })),
    route("user", "GET /users/@me", () => user),
    route("get-user", "GET /users/{user_id}", ({ ids: [memberId] }) => {
      const member = world.members.get(memberId);
      if (!member) throw new ApiError(10013);
      return member.user;
    }),
    route("get-servers", "GET /users/@me/guilds", ({ query }) =>
      [...world.servers.values()]
        .filter((server) => server.hasBot && BigInt(server.id) > BigInt(query.get("after") ?? 0))
        .slice(0, Math.min(200, Number(query.get("limit") ?? 200)))
        .map((server) => ({ id: server.id, name: server.name, permissions: String(server.botPermissions) })),
    ),
    route("application", "GET /applications/@me", application),
    route("application", "GET /oauth2/applications/@me", application),
  ];
}
