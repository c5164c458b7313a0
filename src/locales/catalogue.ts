import { existsSync, readdirSync } from "node:fs";
import { negotiateLanguages } from "@fluent/langneg";
import { readText } from "../base/text-file.js";
import type { PlayableGame } from "../kit/view.js";
import type { Phrasebook, Words } from "../kit/words.js";
import { type CommandWriter, fluentSentences, plainSentences, type Sentences } from "./fluent.js";
import { baseOf, type HostWords, readHostWords } from "./host-words.js";
import { type Source, unusedSentences } from "./word-checks.js";

export const ENGLISH = "en";
/** The sentences that belong to no game and no feature. */
export const SHARED_PHRASEBOOKS = [new URL("./", import.meta.url), new URL("../kit/words/", import.meta.url)];

type Worded = Pick<PlayableGame, "id" | "words">;

/** One language's words that belong to no game, and the way to those that do. */
export interface SharedWords extends Words {
  /** Discord's locales that read this language. The first is the one for `Intl`. */
  readonly locales: readonly string[];
  /** The game's own words, and behind them the shared ones. */
  of(game: Worded): Words;
  /** A command's name as it is registered in this language, without the slash. */
  command(name: string): string;
  /** A command as a sentence shows it, or nothing if it is not offered. */
  mention(name: string): string | undefined;
}

export interface CatalogueOptions {
  /** The features' sentences. */
  readonly phrasebooks?: readonly Phrasebook[] | undefined;
  /** A folder of the host's own sentences. */
  readonly overrides?: string | undefined;
  /** The games that it may hold sentences for. */
  readonly games?: readonly Worded[] | undefined;
  /** What stands before the name of every command. */
  readonly prefix?: string | undefined;
  /** The commands that are offered, if not all are. A sentence that points to another is left out. */
  readonly commands?: readonly string[] | undefined;
}

function languagesIn(folder: URL): string[] {
  return readdirSync(folder).flatMap((file) => /^([a-z]{2,3}(?:-[A-Z]{2})?)\.ftl$/.exec(file)?.[1] ?? []);
}

function sourceIn(book: Phrasebook, language: string): Source | undefined {
  if (!(book instanceof URL)) return book[language];
  const file = new URL(`${language}.ftl`, book.href.endsWith("/") ? book : `${book.href}/`);
  return existsSync(file) ? readText(file) : undefined;
}

function localesIn(sources: readonly (Source | undefined)[], language: string): string[] {
  const texts = sources.filter((source) => typeof source === "string");
  return (fluentSentences(texts, language).say("language-locales") ?? language).split(/[\s,]+/);
}

function nameOf(language: string): string {
  return new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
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

/** Every language that has a file. A sentence is the host's, else Gato's, else that of a wider language. */
export class Catalogue {
  /** English first. */
  readonly languages: readonly string[];
  /** By a command's registered name. It is filled once Discord has told them. */
  readonly commandIds = new Map<string, string>();
  private readonly own: readonly string[];
  private readonly host: HostWords;
  private readonly byLocale = new Map<string, SharedWords>();
  private readonly loaded = new Map<string, SharedWords & { readonly layers: readonly Sentences[] }>();

  constructor(private readonly options: CatalogueOptions = {}) {
    const { overrides, games = [] } = options;
    this.own = [...new Set(SHARED_PHRASEBOOKS.flatMap(languagesIn))];
    const ownLocales = () => this.own.flatMap((language) => localesIn(this.sharedIn(language), language));
    const ids = games.map(({ id }) => id);
    this.host =
      overrides === undefined ? { files: [], problems: [] } : readHostWords(overrides, ids, ownLocales());
    const hosts = this.host.files.map(({ language }) => language);
    this.languages = [...new Set([ENGLISH, ...[...this.own, ...hosts].sort()])];
  }

  /** What in the host's folder is not used, each with its place and the cure. `locales` are Discord's. */
  problems(locales: readonly string[]): string[] {
    const { files, problems } = this.host;
    if (files.length === 0) return [...problems];
    const read = new Set(locales.flatMap((locale) => this.lineageOf(this.forLocale(locale).language)));
    // A language that names itself is meant to be chosen in /settings.
    const isNamed = (language: string) =>
      fluentSentences(this.hostsIn(language), language).has("language-name");
    const unread = files.filter(({ language }) => !read.has(language) && !isNamed(language));
    const sourcesOf = (id: string | undefined): Source[] => {
      const game = this.options.games?.find((each) => each.id === id);
      return this.own.flatMap((language) =>
        [...this.sharedIn(language), game && sourceIn(game.words, language)].filter(
          (source) => source !== undefined,
        ),
      );
    };
    return [
      ...problems,
      ...unread.map(
        ({ path, language }) =>
          `${path} is in the language "${language}", which no member's Discord can be set to: rename it, or give it a language-name for /settings.`,
      ),
      ...unusedSentences(files, sourcesOf),
    ];
  }

  get all(): SharedWords[] {
    return this.languages.map((language) => this.in(language));
  }

  /** A game's words in every language, for reading what a member types. Their own comes first. */
  everyLanguage(game: PlayableGame, own: SharedWords): Words[] {
    return [...new Set([own, ...this.all])].map((words) => words.of(game));
  }

  /** The nearest language that there is, which may be English. */
  in(language: string): SharedWords {
    return this.load(this.languages.includes(language) ? language : this.nearest(language));
  }

  /** For one of Discord's locales, such as `es-419`. */
  forLocale(locale: string = ENGLISH): SharedWords {
    const words = this.byLocale.get(locale) ?? this.load(this.readerOf(locale));
    this.byLocale.set(locale, words);
    return words;
  }

  private readerOf(locale: string): string {
    if (this.languages.includes(locale)) return locale;
    const listing = this.languages.filter((language) => this.load(language).locales.includes(locale));
    return listing.find((language) => !this.own.includes(language)) ?? listing[0] ?? this.nearest(locale);
  }

  private nearest(locale: string): string {
    // The negotiation cannot read a region in digits, as in es-419, so the bare language stands behind it.
    const [language = ENGLISH] = negotiateLanguages([locale, baseOf(locale)], this.languages);
    return language;
  }

  /** The language, then those that fill its gaps. */
  private lineageOf(language: string): string[] {
    return [...new Set([language, baseOf(language), ENGLISH])].filter((each) =>
      this.languages.includes(each),
    );
  }

  private sharedIn(language: string): (Source | undefined)[] {
    return [...SHARED_PHRASEBOOKS, ...(this.options.phrasebooks ?? [])].map((book) =>
      sourceIn(book, language),
    );
  }

  private hostsIn(language: string, game?: string): string[] {
    const files = this.host.files.filter((file) => file.language === language && file.game === game);
    return files.flatMap(({ entries }) => entries.map(({ source }) => source));
  }

  private load(language: string): SharedWords & { readonly layers: readonly Sentences[] } {
    const known = this.loaded.get(language);
    if (known) return known;
    const [sources, hosts] = [this.sharedIn(language), this.hostsIn(language)];
    const locales = localesIn([sources[0], ...hosts], language);
    const lineage = this.lineageOf(language);
    const command = (name: string): string => (this.options.prefix ?? "") + shared.say(`command-${name}`);
    const commands = this.commandWriter(command, () => shared);
    const mention = (name: string): string | undefined =>
      commands.isOffered(name) ? (commands.mention(name) ?? `\`${commands.spelt(name)}\``) : undefined;
    const layersOf = (given: readonly (Source | undefined)[], spoken: string): Sentences[] => {
      const fluent = given.filter((source) => typeof source === "string");
      const [first = spoken] = spoken === language ? locales : this.load(spoken).locales;
      // A language may be read under another's locale, and still has its own plurals.
      const locale = /^[a-z]+-(?:[A-Z]{2}|\d{3})$/.test(first) && baseOf(first) === spoken ? first : spoken;
      return [
        ...given.filter((source) => typeof source === "object").map(plainSentences),
        ...(fluent.length > 0 ? [fluentSentences(fluent, locale, commands)] : []),
      ];
    };
    const layers = [
      ...layersOf(hosts, language),
      ...layersOf(sources, language),
      ...(this.own.includes(language) ? [] : [plainSentences({ "language-name": nameOf(language) })]),
      ...(lineage[1] ? this.load(lineage[1]).layers : []),
    ];
    const shared = wordsFrom(language, layers);
    const games = new Map<string, Words>();
    const of: SharedWords["of"] = ({ id, words }) => {
      const own = (spoken: string): Sentences[] => [
        ...layersOf(this.hostsIn(spoken, id), spoken),
        ...layersOf([sourceIn(words, spoken)], spoken),
      ];
      const found =
        games.get(id) ??
        wordsFrom(language, [...lineage.flatMap(own), plainSentences({ command: id }), ...layers]);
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
}
