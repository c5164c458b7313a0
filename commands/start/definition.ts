import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
} from "discord.js";
import type { CommandDefinition, Definer, Naming } from "../../src/discord/definitions.js";
import type { OptionSpec } from "../../src/engine/game.js";
import type { PlayableGame } from "../../src/kit/view.js";
import { optionWords, sideWords } from "../../src/kit/words.js";
import { PACES } from "../../src/tables/table.js";
import { SERIES_LENGTHS } from "../series/score.js";

const { Boolean: Switch, Integer, Subcommand, User } = ApplicationCommandOptionType;

function numbers(
  define: Definer,
  naming: Naming,
  values: readonly number[],
): APIApplicationCommandBasicOption {
  return {
    ...define.named(naming),
    type: Integer,
    choices: values.map((value) => ({ name: String(value), value })),
  };
}

function ownOption(define: Definer, game: PlayableGame, spec: OptionSpec): APIApplicationCommandBasicOption {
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

function subcommand(define: Definer, game: PlayableGame): APIApplicationCommandSubcommandOption {
  return {
    ...define.named((words) => ({
      name: words.of(game).say("command"),
      description: words.of(game).say("summary"),
    })),
    name: game.id,
    type: Subcommand,
    options: [
      { ...define.named("command-start-opponent"), type: User },
      { ...define.named("command-start-open"), type: Switch },
      define.choice("command-start-level", game.bot.levels, (words, level) => words.say(`level-${level}`)),
      define.choice("command-start-side", game.sides, (words, side) => sideWords(words.of(game), side).name),
      ...game.options.map((spec) => ownOption(define, game, spec)),
      define.text("command-start-position"),
      define.choice("command-start-pace", PACES, (words, pace) => words.say(`pace-${pace}`)),
      { ...define.named("command-start-rated"), type: Switch },
      numbers(define, "command-start-games", SERIES_LENGTHS),
    ],
  };
}

export function defineStart(define: Definer): CommandDefinition {
  return {
    ...define.command("start"),
    options: Array.from(define.games.values(), (game) => subcommand(define, game)),
  };
}
