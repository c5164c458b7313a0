import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
} from "discord.js";
import type { CommandDefinition, Definer, Naming } from "../../src/discord/definitions.js";
import { fitsDiscord, MAX_SUBCOMMANDS } from "../../src/discord/transport/command-limits.js";
import type { Level, OptionSpec } from "../../src/engine/game.js";
import type { PlayableGame } from "../../src/kit/view.js";
import { optionWords, sideWords } from "../../src/kit/words.js";
import { PACES } from "../../src/tables/table.js";
import { SERIES_LENGTHS } from "../series/score.js";

const { Boolean: Switch, Integer, Subcommand, User } = ApplicationCommandOptionType;

/** The subcommand of the games for which Discord's limits leave no room. */
export const MORE = "more";

type Option = APIApplicationCommandBasicOption;
/** How the options that all games share are named and described, by their English name. */
type Wording = (option: string) => Naming;

const described: Wording = (option) => `command-start-${option}`;

/** Every game repeats the shared descriptions, so they are the first thing to give up for room. */
const onlyNamed: Wording = (option) => (words) => {
  const name = words.say(`command-start-${option}`);
  return { name, description: name };
};

function numbers(define: Definer, naming: Naming, values: readonly number[]): Option {
  return {
    ...define.named(naming),
    type: Integer,
    choices: values.map((value) => ({ name: String(value), value })),
  };
}

function ownOption(define: Definer, game: PlayableGame, spec: OptionSpec): Option {
  const naming: Naming = (words) => optionWords(words.of(game), spec.name);
  switch (spec.kind) {
    case "text":
      return { ...define.text(naming), name: spec.name };
    case "boolean":
      return { ...define.named(naming), name: spec.name, type: Switch };
    case "integer":
      return {
        ...define.named(naming),
        name: spec.name,
        type: Integer,
        min_value: spec.min,
        max_value: spec.max,
      };
    case "choice":
      return { ...numbers(define, naming, spec.values), name: spec.name };
  }
}

/** `particular` are the side and the game's own options. */
function optionsAround(
  particular: readonly Option[],
  define: Definer,
  wording: Wording,
  levels: readonly Level[],
): Option[] {
  return [
    { ...define.named(wording("opponent")), type: User },
    { ...define.named(wording("open")), type: Switch },
    define.choice(wording("level"), levels, (words, level) => words.say(`level-${level}`)),
    ...particular,
    define.text(wording("position")),
    define.choice(wording("pace"), PACES, (words, pace) => words.say(`command-start-pace-${pace}`)),
    { ...define.named(wording("rated")), type: Switch },
    numbers(define, wording("games"), SERIES_LENGTHS),
  ];
}

function subcommand(
  define: Definer,
  wording: Wording,
  game: PlayableGame,
): APIApplicationCommandSubcommandOption {
  const side = define.choice(wording("side"), game.sides, (words, id) => sideWords(words.of(game), id).name);
  const own = game.options.map((spec) => ownOption(define, game, spec));
  return {
    ...define.named((words) => ({
      name: words.of(game).say("command"),
      description: words.of(game).say("summary"),
    })),
    name: game.id,
    type: Subcommand,
    options: optionsAround([side, ...own], define, wording, game.bot.levels),
  };
}

function more(define: Definer): APIApplicationCommandSubcommandOption {
  const levels = new Set([...define.games.values()].flatMap(({ bot }) => bot.levels));
  const side = { ...define.text(described("side")), autocomplete: true };
  return {
    ...define.named("command-start-more"),
    type: Subcommand,
    options: [
      { ...define.text("command-start-game"), required: true, autocomplete: true },
      ...optionsAround([side], define, described, [...levels]),
    ],
  };
}

/** Games have a subcommand each, in their order, for as long as Discord's limits allow. */
export function defineStart(define: Definer): CommandDefinition {
  const commandOf = (options: APIApplicationCommandSubcommandOption[]): CommandDefinition => ({
    ...define.command("start"),
    options,
  });
  // One more than Discord takes is enough to tell that they do not all fit.
  const games = [...define.games.values()].slice(0, MAX_SUBCOMMANDS + 1);
  const whole = commandOf(games.map((game) => subcommand(define, described, game)));
  if (fitsDiscord(whole)) return whole;
  const own = games.map((game) => subcommand(define, onlyNamed, game));
  if (fitsDiscord(commandOf(own))) return commandOf(own);
  const rest = more(define);
  const fitting = own.filter(({ name }) => name !== MORE);
  while (fitting.length > 0 && !fitsDiscord(commandOf([...fitting, rest]))) fitting.pop();
  return commandOf([...fitting, rest]);
}

/** The ids of the games that have a subcommand of their own. */
export function gamesWithSubcommands(define: Definer): Set<string> {
  return new Set(defineStart(define).options?.map(({ name }) => name));
}
