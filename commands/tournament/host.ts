import type { AnyRefusal } from "../../src/discord/request.js";
import type { HostEvent } from "../../src/hall/events.js";
import type { Parts } from "./parts.js";
import { placesOf } from "./rules/standings.js";
import type { Tournament } from "./rules/tournament.js";

/** The refusal of the bot that Gato runs in, if it will not have these members play in this tournament. */
export function hostRefusal(
  { askHost }: Parts,
  { game, guildId, channelId }: Tournament,
  players: readonly string[],
): Promise<AnyRefusal | undefined> {
  return askHost({ game, guildId, channelId, players, tag: null });
}

/** What that bot is told of a change. */
export function eventsOf(before: Tournament | undefined, after: Tournament): HostEvent[] {
  if (after.stage !== "finished" || before?.stage === "finished") return [];
  const { id, name = null, game, guildId, entrants } = after;
  const standings = placesOf(after).flatMap(({ player, place, points }) => {
    const userId = entrants[player]?.memberId;
    return userId ? { userId, place, points } : [];
  });
  return [{ name: "tournamentEnd", guildId, data: { id, name, game, guildId, standings } }];
}
