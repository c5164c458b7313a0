import { gatoMayPost } from "../../src/discord/permissions.js";
import type { Request } from "../../src/discord/request.js";
import { permitsThread } from "./threads.js";

/** Where a member asked for a match, and what could be done there. */
export interface Origin {
  readonly channelId: string;
  /** The channel in which a thread would hang. */
  readonly roomId: string;
  readonly mayPost: boolean;
  readonly mayThread: boolean;
}

export function originOf(request: Request): Origin {
  return {
    channelId: request.place.key,
    roomId: request.roomId,
    mayPost: gatoMayPost(request.interaction),
    mayThread: permitsThread(request),
  };
}
