import type { GameId } from "../games/index.js";
import { en } from "./en/index.js";
import type { GameWords } from "./game-words.js";
import type { Language } from "./language.js";

/** English sets the shape, so a key that another language lacks is a type error. */
export type Catalogue = typeof en;

export const catalogues: Readonly<Record<Language, Catalogue>> = { en, es: en, pt: en };

export function gameWords(words: Catalogue, id: GameId): GameWords {
  return words.games[id];
}
