import { channelMention } from "discord.js";
import { accept, type Result, refuse } from "../engine/result.js";
import type { Preferences } from "../hall/preferences.js";
import type { Host } from "../tables/seating.js";
import type { AnyRefusal, Request } from "./request.js";

/** The host of a new game, if the server lets games start here. A thread goes by its channel. */
export async function allowedHost(
  request: Request,
  preferences: Preferences,
): Promise<Result<Host, AnyRefusal>> {
  const { place, roomId, memberId, words } = request;
  const { channels, idleMinutes } = await preferences.server(place.guildId);
  if (channels.length === 0 || channels.includes(place.key) || channels.includes(roomId)) {
    return accept({ place, memberId, language: words.language, idleMinutes });
  }
  return refuse({ reason: "channel-not-allowed", facts: { channels: channels.map(channelMention) } });
}
