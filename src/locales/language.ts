export const LANGUAGES = ["en", "es", "pt"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language for one of Discord's locales, such as `es-419`; English where Gato has no other. */
export function languageOf(locale: string | undefined): Language {
  return LANGUAGES.find((language) => language === locale?.split("-")[0]) ?? "en";
}

/** Each in its own language, so that it can be found whatever the menu is in. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  es: "Español",
  pt: "Português (Brasil)",
};
