import { WebSocketServer } from "ws";
import { isLocalRequest, listenOnLoopback } from "../loopback.js";
import { StandIn } from "./driver.js";
import { Interactions } from "./interactions.js";
import { Rest } from "./rest.js";
import { type StandInOptions, World } from "./world.js";

export type { Button, Message, Select, UserSelect } from "../shared/messages.js";
export type { OptionValue, OptionValues } from "./command-data.js";
export type { Answer, Manner, StandIn } from "./driver.js";
export { ClientRefusal } from "./errors.js";
export type { Fault, RouteName } from "./faults.js";
export type { Conditions } from "./network.js";
export { type Channel, ChannelKind, type Member, type Role, type Server, shardOf } from "./places.js";
export * from "./reading.js";
export type { Violation } from "./records.js";
export type { BodyValidator, StandInOptions } from "./world.js";

/** Discord closes a connection that sends a larger frame. */
const LARGEST_FRAME = 4096;
const IDLE_CONNECTION_LIFE = 400_000;

/** Starts a strict local imitation of Discord's REST API and gateway. It knows nothing of any one bot. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { server, origin, close } = await listenOnLoopback(options.port ?? 0);
  server.keepAliveTimeout = IDLE_CONNECTION_LIFE;
  const world = new World(origin, options);
  const interactions = new Interactions(world);
  const rest = new Rest(world, interactions);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_FRAME });
  server.on("request", (request, response) => rest.serve(request, response));
  server.on("upgrade", (request, socket, head) => {
    if (isLocalRequest(request))
      sockets.handleUpgrade(request, socket, head, (each) => world.gateway.accept(each));
    else socket.destroy();
  });
  return new StandIn(world, interactions, () => {
    interactions.abandonAll();
    for (const socket of sockets.clients) socket.terminate();
    return close();
  });
}
