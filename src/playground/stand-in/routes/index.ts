import type { Interactions } from "../interactions.js";
import type { World } from "../world.js";
import { accountRoutes } from "./account.js";
import { channelRoutes } from "./channels.js";
import { commandRoutes } from "./commands.js";
import { interactionRoutes } from "./interactions.js";
import type { Route } from "./route.js";
import { serverRoutes } from "./servers.js";
import { threadRoutes } from "./threads.js";

export function allRoutes(world: World, interactions: Interactions): Route[] {
  return [
    ...interactionRoutes(world, interactions),
    ...channelRoutes(world),
    ...threadRoutes(world),
    ...serverRoutes(world),
    ...commandRoutes(world),
    ...accountRoutes(world),
  ];
}
