import { foldText } from "../../engine/notation.js";
import { catalogues, gameWords } from "../../locales/index.js";
import { isAttemptUnderWay } from "../../tables/daily.js";
import { isLive, type MatchTable, type Place } from "../../tables/table.js";
import { dailyPlace } from "../perform.js";
import type { Request } from "../request.js";

/** Where a typed command plays: in the channel, or in the member's daily attempt if the channel has no game. */
export async function placeOfPlay(request: Request): Promise<Place> {
  const { tables, clock } = request.services;
  const here = await tables.read(request.place.key);
  if (here && isLive(here)) return request.place;
  const daily = dailyPlace(request);
  return isAttemptUnderWay(await tables.read(daily.key), clock()) ? daily : request.place;
}

/** Turns a word of any language into notation, such as Spanish `no` into `nw`. The member's own comes first. */
export function translateMove({ words }: Request, { setup }: MatchTable, text: string): string {
  const word = foldText(text);
  for (const catalogue of [words, ...Object.values(catalogues)]) {
    const aliases = gameWords(catalogue, setup.game).moveAliases ?? {};
    if (Object.hasOwn(aliases, word)) return aliases[word] ?? text;
  }
  return text;
}
