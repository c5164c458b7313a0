import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  InteractionContextType,
} from "discord.js";
import { type Command, choiceOption, localised, textOption } from "../src/discord/command.js";
import { startHere } from "../src/discord/flows/start.js";
import { type Options, optionsOf, type Request } from "../src/discord/request.js";
import { sideWords } from "../src/discord/views/phrases.js";
import { DEFAULT_LEVEL, type Level, type OptionSpec } from "../src/engine/game.js";
import { accept, present, type Result, refuse } from "../src/engine/result.js";
import { GAME_IDS, type GameId, isGameId } from "../src/games/index.js";
import { gameOf } from "../src/games/playable.js";
import { type Catalogue, gameWords } from "../src/locales/index.js";
import type { Refusal } from "../src/tables/refusal.js";
import type { Rival } from "../src/tables/seating.js";
import { readSetup } from "../src/tables/setup.js";

function ownOption(id: GameId, spec: OptionSpec): APIApplicationCommandBasicOption {
  const named = (words: Catalogue): { name: string; description: string } =>
    present(gameWords(words, id).options[spec.name], `words for the option ${spec.name}`);
  switch (spec.kind) {
    case "text":
      return textOption(named);
    case "boolean":
      return { ...localised(named), type: ApplicationCommandOptionType.Boolean };
    case "integer":
      return {
        ...localised(named),
        type: ApplicationCommandOptionType.Integer,
        min_value: spec.min,
        max_value: spec.max,
      };
    case "choice":
      return {
        ...localised(named),
        type: ApplicationCommandOptionType.Integer,
        choices: spec.values.map((value) => ({ name: String(value), value })),
      };
  }
}

function subcommand(id: GameId): APIApplicationCommandSubcommandOption {
  const game = gameOf(id);
  return {
    ...localised(({ games }) => ({ name: games[id].command, description: games[id].summary })),
    type: ApplicationCommandOptionType.Subcommand,
    options: [
      { ...localised(({ commands }) => commands.start.opponent), type: ApplicationCommandOptionType.User },
      { ...localised(({ commands }) => commands.start.open), type: ApplicationCommandOptionType.Boolean },
      choiceOption(
        ({ commands }) => commands.start.level,
        game.bot.levels,
        ({ levels }, level) => levels[level],
      ),
      choiceOption(
        ({ commands }) => commands.start.side,
        game.sides,
        (words, side) => sideWords(words, id, side).name,
      ),
      ...game.options.map((spec) => ownOption(id, spec)),
      textOption(({ commands }) => commands.start.position),
    ],
  };
}

/** No rival means that anyone may accept. */
function readRival(
  { interaction, memberId, services }: Request,
  options: Options,
  level: Level,
): Result<Rival | undefined, Refusal> {
  const id = options.text("opponent");
  const isOpen = options.values.open === true;
  if (isOpen && id !== undefined) return refuse({ reason: "open-with-opponent" });
  if (!isOpen && (id === undefined || id === services.ownId())) return accept({ kind: "bot", level });
  const resolved = interaction.data && "resolved" in interaction.data ? interaction.data.resolved : undefined;
  if (id && resolved && "users" in resolved && resolved.users?.[id]?.bot)
    return refuse({ reason: "other-bot" });
  if (interaction.context === InteractionContextType.BotDM && id !== memberId)
    return refuse({ reason: "nobody-here" });
  return accept(id === undefined ? undefined : { kind: "member", id });
}

export const start: Command = {
  definition: { ...localised(({ commands }) => commands.start), options: GAME_IDS.map(subcommand) },

  async run(request) {
    const options = optionsOf(request);
    const id = options.subcommand;
    if (!isGameId(id)) return { reason: "outdated" };
    const game = gameOf(id);
    const level = game.bot.levels.find((known) => known === (options.text("level") ?? DEFAULT_LEVEL));
    const side = options.text("side");
    if (!level || (side !== undefined && !game.sides.includes(side))) return { reason: "outdated" };
    const rival = readRival(request, options, level);
    if (!rival.ok) return rival;
    const given = Object.fromEntries(game.options.map(({ key, name }) => [key, options.values[name]]));
    const setup = readSetup(id, given, options.text("position"));
    return setup.ok ? startHere(request, { setup: setup.value, rival: rival.value, side }) : setup;
  },
};
