import { Catalogue } from "../../src/locales/catalogue.js";

const catalogue = new Catalogue({
  phrasebooks: ["start", "table"].map((name) => new URL(`../../commands/${name}/words/`, import.meta.url)),
});

export const LANGUAGES = catalogue.languages;

export function wordsOf(game, language = "en") {
  return catalogue.in(language).of(game);
}
