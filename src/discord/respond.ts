import type { Message } from "./message.js";
import type { Manner } from "./reply.js";
import type { Request } from "./request.js";

/** Sends an answer on which nothing else depends. If Discord will not take it, that is only reported. */
export async function respond(
  { reply, services }: Request,
  manner: Manner,
  message: Message,
): Promise<undefined> {
  await reply.send(manner, message).catch((error) => services.reporter.failed("discord", error));
  return undefined;
}

/** What `work` gives within `milliseconds`, or nothing. The work itself goes on. */
export async function within<Value>(
  milliseconds: number,
  work: Promise<Value>,
): Promise<{ value: Value } | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, Math.max(0, milliseconds), undefined);
  });
  try {
    return await Promise.race([work.then((value) => ({ value })), timeUp]);
  } finally {
    clearTimeout(timer);
  }
}
