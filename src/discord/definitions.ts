import {
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { MAX_TEXT_LENGTH } from "../engine/notation.js";
import type { Games } from "../kit/view.js";
import { type Catalogue, ENGLISH, type SharedWords } from "../locales/catalogue.js";
import { MAX_CHOICES } from "./components.js";

export type CommandDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** A key whose message is the name and whose `.description` describes it, or a way to find both. */
export type Naming =
  string | ((words: SharedWords) => { readonly name: string; readonly description: string });

export interface Named {
  readonly name: string;
  readonly description: string;
  readonly name_localizations: LocalizationMap;
  readonly description_localizations: LocalizationMap;
}

/** Writes the parts of commands in every language. Interactions always carry the English name. */
export class Definer {
  constructor(
    readonly catalogue: Catalogue,
    readonly games: Games,
  ) {}

  /** A command by its English name, from the message `command-<name>`. */
  command(name: string): Named {
    return this.named((words) => ({
      name: words.command(name),
      description: words.say(`command-${name}.description`),
    }));
  }

  /** An option or a subcommand. */
  named(naming: Naming): Named {
    const pick: Exclude<Naming, string> =
      typeof naming === "string"
        ? (words) => ({ name: words.say(naming), description: words.say(`${naming}.description`) })
        : naming;
    const { name, description } = pick(this.catalogue.in(ENGLISH));
    return {
      name,
      description,
      name_localizations: this.translations((words) => pick(words).name),
      description_localizations: this.translations((words) => pick(words).description),
    };
  }

  choice<Value extends string>(
    naming: Naming,
    values: readonly Value[],
    label: (words: SharedWords, value: Value) => string,
  ): APIApplicationCommandStringOption {
    return {
      ...this.named(naming),
      type: ApplicationCommandOptionType.String,
      choices: values.map((value) => ({
        value,
        name: label(this.catalogue.in(ENGLISH), value),
        name_localizations: this.translations((words) => label(words, value)),
      })),
    };
  }

  /** An option named `game`. Read it with `gameIn`, and answer its autocomplete with `suggestGames`. */
  game(naming: Naming): APIApplicationCommandStringOption {
    if (this.games.size > MAX_CHOICES) return { ...this.text(naming), autocomplete: true };
    return this.choice(naming, [...this.games.keys()], (words, id) => {
      const game = this.games.get(id);
      return game ? words.of(game).say("name") : id;
    });
  }

  text(
    naming: Naming,
  ): Named & { readonly type: ApplicationCommandOptionType.String; readonly max_length: number } {
    return { ...this.named(naming), type: ApplicationCommandOptionType.String, max_length: MAX_TEXT_LENGTH };
  }

  private translations(pick: (words: SharedWords) => string): LocalizationMap {
    const texts = new Map(this.catalogue.all.map((words) => [words, pick(words)]));
    return Object.fromEntries(
      Object.values(Locale).flatMap((locale) => {
        const words = this.catalogue.forLocale(locale);
        return words.language === ENGLISH ? [] : [[locale, texts.get(words)]];
      }),
    );
  }
}
