import { ApplicationCommandOptionType, ApplicationIntegrationType, InteractionContextType } from "discord.js";
import type { CommandDefinition, Definer } from "../../src/discord/definitions.js";
import { PACES } from "../../src/tables/table.js";
import { FORMATS, MAX_NAME_LENGTH, MAX_SWISS_ROUNDS } from "./rules/tournament.js";

const { Subcommand, Integer, User } = ApplicationCommandOptionType;

/** A week. */
const MAX_STARTS_IN = 7 * 24 * 60;

export function definition(define: Definer): CommandDefinition {
  const named = (name: string) => define.named(`command-tournament-${name}`);
  const subcommand = (name: string) => ({ ...named(name), type: Subcommand }) as const;
  const format = define.choice("command-tournament-format", FORMATS, (words, id) =>
    words.say(`tournament-format-${id}`),
  );
  return {
    ...define.command("tournament"),
    // It needs threads and messages of its own, which only a bot in the server can make.
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild],
    options: [
      {
        ...subcommand("create"),
        options: [
          { ...define.game("command-tournament-game"), required: true },
          { ...format, required: true },
          define.choice("command-tournament-pace", PACES, (words, pace) => words.say(`pace-${pace}`)),
          { ...named("rounds"), type: Integer, min_value: 1, max_value: MAX_SWISS_ROUNDS },
          { ...named("starts-in"), type: Integer, min_value: 1, max_value: MAX_STARTS_IN },
          define.text("command-tournament-starts-at"),
          define.choice("command-tournament-repeat", ["daily", "weekly"], (words, every) =>
            words.say("tournament-every", { every }),
          ),
          { ...define.text("command-tournament-name"), max_length: MAX_NAME_LENGTH },
        ],
      },
      subcommand("start"),
      subcommand("standings"),
      subcommand("history"),
      subcommand("leave"),
      { ...subcommand("remove"), options: [{ ...named("member"), type: User, required: true }] },
      subcommand("cancel"),
    ],
  };
}
