import type { Store } from "../store/store.js";
import type { DailySummary } from "./views/daily.js";

const PLAYERS_SHOWN = 10;

/** Nothing until the member's counted attempt has ended. Asking in a server enters them in its table. */
export async function readDailySummary(
  { daily }: Store,
  memberId: string,
  guildId: string | undefined,
  day: number,
): Promise<DailySummary | undefined> {
  const result = await daily.result(memberId, day);
  if (!result) return undefined;
  const streak = await daily.streak(memberId, day);
  if (guildId === undefined) return { day, result, streak };
  await daily.enter(guildId, memberId, day);
  return { day, result, streak, standings: await daily.standings(guildId, day, PLAYERS_SHOWN) };
}
