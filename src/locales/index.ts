import type { GameId } from "../games/index.js";
import { en } from "./en/index.js";
import { es } from "./es/index.js";
import type { GameWords } from "./game-words.js";
import type { Language } from "./language.js";
import { pt } from "./pt/index.js";

/** English sets the shape, so a key that another language lacks is a type error. */
export type Catalogue = typeof en;

export const catalogues: Readonly<Record<Language, Catalogue>> = { en, es, pt };

export function gameWords(words: Catalogue, id: GameId): GameWords {
  return words.games[id];
}
