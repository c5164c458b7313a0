import type { Request } from "./request.js";
import type { Message } from "./transport/message.js";
import type { Manner } from "./transport/reply.js";

/** Sends an answer on which nothing else depends. If Discord will not take it, that is only reported. */
export async function respond(
  { reply, services }: Request,
  manner: Manner,
  message: Message,
): Promise<undefined> {
  await reply.send(manner, message).catch((error) => services.reporter.failed("discord", error));
  return undefined;
}
