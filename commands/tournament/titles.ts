import { type StoreNeeds, tryWrite } from "./documents.js";
import { podiumOf } from "./rules/standings.js";
import type { Tournament } from "./rules/tournament.js";

const TITLE = "tournament-title";

/** A title outlasts its tournament, and goes when its holder is erased. Each is given only once. */
export async function giveTitles(needs: StoreNeeds, tournament: Tournament): Promise<void> {
  const { id, guildId, game, entrants } = tournament;
  for (const [index, player] of (podiumOf(tournament)[0] ?? []).entries()) {
    const memberId = entrants[player]?.memberId;
    const key = index === 0 ? id : `${id}-${index}`;
    if (memberId)
      await tryWrite(needs, { kind: TITLE, key, guildId, revision: 0, data: game, members: [memberId] });
  }
}

/** The game of each title, in one server or in all. */
export async function titlesOf(
  { clock, documents }: StoreNeeds,
  memberId: string,
  guildId: string | undefined,
): Promise<string[]> {
  const titles = await documents.naming(TITLE, memberId, clock());
  return titles.filter((title) => !guildId || title.guildId === guildId).map(({ data }) => String(data));
}
