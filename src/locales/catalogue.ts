import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { StartupError } from "../base/startup-error.js";
import type { PlayableGame } from "../kit/view.js";
import type { Phrasebook, Words } from "../kit/words.js";
import { type CommandWriter, fluentSentences, plainSentences, type Sentences } from "./fluent.js";

export const ENGLISH = "en";
/** The sentences that belong to no game and no feature. */
export const SHARED_PHRASEBOOKS = [new URL("./", import.meta.url), new URL("../kit/words/", import.meta.url)];

/** One language's words that belong to no game, and the way to those that do. */
export interface SharedWords extends Words {
  /** Discord's locales that read this language. The first is the one for `Intl`. */
  readonly locales: readonly string[];
  /** The game's own words, and behind them the shared ones. */
  of(game: Pick<PlayableGame, "id" | "words">): Words;
  /** A command's name as it is registered in this language, without the slash. */
  command(name: string): string;
  /** A command as a sentence shows it, or nothing if it is not offered. */
  mention(name: string): string | undefined;
}

export interface CatalogueOptions {
  /** The features' sentences. */
  readonly phrasebooks?: readonly Phrasebook[] | undefined;
  /** A folder of the host's own: `<language>.ftl`, and `<game id>/<language>.ftl`. */
  readonly overrides?: string | undefined;
  /** What stands before the name of every command. */
  readonly prefix?: string | undefined;
  /** The commands that are offered, if not all are. A sentence that points to another is left out. */
  readonly commands?: readonly string[] | undefined;
}

function languagesIn(folder: URL): string[] {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((file) => /^([a-z]{2,3}(?:-[A-Z]{2})?)\.ftl$/.exec(file)?.[1] ?? []);
}

function sourceIn(book: Phrasebook, language: string): string | Readonly<Record<string, string>> | undefined {
  if (!(book instanceof URL)) return book[language];
  const file = new URL(`${language}.ftl`, book.href.endsWith("/") ? book : `${book.href}/`);
  return existsSync(file) ? readFileSync(file, "utf8").replace(/^\uFEFF/, "") : undefined;
}

function wordsFrom(language: string, layers: readonly Sentences[]): Words {
  return {
    language,
    has: (key) => layers.some((layer) => layer.has(key)),
    say(key, facts) {
      for (const layer of layers) {
        const text = layer.say(key, facts);
        if (text !== undefined) return text;
      }
      throw new RangeError(`No sentence "${key}" can be made from the facts ${Object.keys(facts ?? {})}.`);
    },
  };
}

/** Every language that has a file. A sentence is the host's, else the language's, else the English one. */
export class Catalogue {
  /** English first. */
  readonly languages: readonly string[];
  /** By a command's registered name. It is filled once Discord has told them. */
  readonly commandIds = new Map<string, string>();
  private readonly overrides: URL | undefined;
  private readonly loaded = new Map<string, SharedWords & { readonly layers: readonly Sentences[] }>();

  constructor(private readonly options: CatalogueOptions = {}) {
    const { overrides } = options;
    this.overrides = overrides === undefined ? undefined : pathToFileURL(resolve(overrides) + sep);
    if (this.overrides && !existsSync(this.overrides)) {
      throw new StartupError(
        `There is no folder of words at ${overrides}. Correct its path, or leave it out.`,
      );
    }
    const folders = [...SHARED_PHRASEBOOKS, ...(this.overrides ? [this.overrides] : [])];
    this.languages = [...new Set([ENGLISH, ...folders.flatMap(languagesIn).sort()])];
  }

  get all(): SharedWords[] {
    return this.languages.map((language) => this.in(language));
  }

  /** A game's words in every language, for reading what a member types. Their own comes first. */
  everyLanguage(game: PlayableGame, own: SharedWords): Words[] {
    return [...new Set([own, ...this.all])].map((words) => words.of(game));
  }

  /** English for a language that Gato does not have. */
  in(language: string): SharedWords {
    return this.load(this.languages.includes(language) ? language : ENGLISH);
  }

  /** For one of Discord's locales, such as `es-419`. */
  forLocale(locale: string | undefined): SharedWords {
    for (const language of this.languages) {
      if (this.load(language).locales.includes(locale ?? "")) return this.load(language);
    }
    return this.in(ENGLISH);
  }

  private load(language: string): SharedWords & { readonly layers: readonly Sentences[] } {
    const known = this.loaded.get(language);
    if (known) return known;
    const hosts = this.overrides ? [this.overrides] : [];
    const locales = this.localesOf(language, [...SHARED_PHRASEBOOKS, ...hosts]);
    const command = (name: string): string => (this.options.prefix ?? "") + shared.say(`command-${name}`);
    const commands = this.commandWriter(command, () => shared);
    const mention = (name: string): string | undefined =>
      commands.isOffered(name) ? (commands.mention(name) ?? `\`${commands.spelt(name)}\``) : undefined;
    const layersOf = (books: readonly Phrasebook[], spoken: string): Sentences[] => {
      const sources = books.map((book) => sourceIn(book, spoken));
      const fluent = sources.filter((source) => typeof source === "string");
      const locale = (spoken === language ? locales : this.load(spoken).locales)[0] ?? spoken;
      return [
        ...sources.filter((source) => typeof source === "object").map(plainSentences),
        ...(fluent.length > 0 ? [fluentSentences(fluent, locale, commands)] : []),
      ];
    };
    const books = [...SHARED_PHRASEBOOKS, ...(this.options.phrasebooks ?? [])];
    const layers = [
      ...layersOf(hosts, language),
      ...layersOf(books, language),
      ...(language === ENGLISH ? [] : this.load(ENGLISH).layers),
    ];
    const shared = wordsFrom(language, layers);
    const games = new Map<string, Words>();
    const of: SharedWords["of"] = ({ id, words }) => {
      const own = (spoken: string): Sentences[] => [
        ...layersOf(
          hosts.map((folder) => new URL(`${id}/`, folder)),
          spoken,
        ),
        ...layersOf([words], spoken),
      ];
      const found =
        games.get(id) ??
        wordsFrom(language, [
          ...[...new Set([language, ENGLISH])].flatMap(own),
          plainSentences({ command: id }),
          ...layers,
        ]);
      games.set(id, found);
      return found;
    };
    const words = { ...shared, layers, locales, command, mention, of };
    this.loaded.set(language, words);
    return words;
  }

  private commandWriter(command: (name: string) => string, words: () => Words): CommandWriter {
    const { prefix = "", commands } = this.options;
    return {
      spelt(name, subcommand) {
        const key = `command-${name}-${subcommand}`;
        const own = subcommand && ` ${words().has(key) ? words().say(key) : subcommand}`;
        return `/${command(name)}${own ?? ""}`;
      },
      mention: (name, subcommand) => {
        const id = this.commandIds.get(prefix + name);
        return id && `</${prefix}${name}${subcommand ? ` ${subcommand}` : ""}:${id}>`;
      },
      isOffered: (name) => commands?.includes(name) ?? true,
    };
  }

  private localesOf(language: string, folders: readonly URL[]): string[] {
    const sources = folders
      .map((folder) => sourceIn(folder, language))
      .filter((text) => typeof text === "string");
    return (fluentSentences(sources, language).say("language-locales") ?? language).split(/\s+/);
  }
}
