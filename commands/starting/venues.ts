import { given } from "../../src/discord/components.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";
import { canSee } from "../../src/discord/visibility.js";
import type { Waiting } from "./lobby.js";
import type { Origin } from "./origin.js";

/** A channel to play in, or one to open a thread in. */
export interface Venue {
  readonly channelId: string;
  readonly isNewThread: boolean;
}

/**
 * Where both members could play, best first: the taker's channel, the sender's, and then a new thread in either.
 * `here` is absent if games may not start where the taker is.
 */
export async function venuesFor(
  api: DiscordApi,
  { challenge: { guildId, challenger }, origin: there }: Waiting,
  takerId: string,
  here: Origin | undefined,
): Promise<Venue[]> {
  const isSame = here?.channelId === there.channelId;
  const [senderSeesHere, takerSeesThere] = await Promise.all([
    here && canSee(api, guildId, challenger, here.channelId),
    !isSame && there.mayPost && canSee(api, guildId, takerId, there.channelId),
  ]);
  // Where Gato cannot tell, the only channel known to be open to the sender is the one in which they asked.
  const origins = given([(senderSeesHere ?? isSame) && here, takerSeesThere && there]);
  return [
    ...origins.map(({ channelId }) => ({ channelId, isNewThread: false })),
    ...origins
      .filter(({ mayThread }) => mayThread)
      .map(({ roomId }) => ({ channelId: roomId, isNewThread: true })),
  ];
}
