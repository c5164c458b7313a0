import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType, ChannelType } from "discord.js";
import { type Command, choiceOption, localised } from "../src/discord/command.js";
import { confirmErase, memberSettings, serverSettings } from "../src/discord/flows/settings.js";
import { optionsOf } from "../src/discord/request.js";
import type { Catalogue } from "../src/locales/index.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../src/locales/language.js";
import { IDLE_MINUTES } from "../src/tables/clocks.js";

const { Boolean: Switch, Channel, Integer, Subcommand } = ApplicationCommandOptionType;

const me = ({ commands }: Catalogue): Catalogue["commands"]["settings"]["me"] => commands.settings.me;
const server = ({ commands }: Catalogue): Catalogue["commands"]["settings"]["server"] =>
  commands.settings.server;

function channelOption(name: "allowChannel" | "removeChannel"): APIApplicationCommandBasicOption {
  return {
    ...localised((words) => server(words)[name]),
    type: Channel,
    channel_types: [
      ChannelType.GuildText,
      ChannelType.GuildVoice,
      ChannelType.GuildAnnouncement,
      ChannelType.GuildForum,
    ],
  };
}

export const settings: Command = {
  definition: {
    ...localised(({ commands }) => commands.settings),
    options: [
      {
        ...localised(me),
        type: Subcommand,
        options: [
          choiceOption(
            (words) => me(words).boards,
            ["image", "text"],
            (words, kind) => me(words).boards[kind],
          ),
          { ...localised((words) => me(words).pings), type: Switch },
        ],
      },
      {
        ...localised(server),
        type: Subcommand,
        options: [
          choiceOption(
            (words) => server(words).language,
            [...LANGUAGES, "automatic"],
            (words, language) =>
              language === "automatic" ? server(words).language.automatic : LANGUAGE_NAMES[language],
          ),
          {
            ...localised((words) => server(words).idleMinutes),
            type: Integer,
            min_value: IDLE_MINUTES.least,
            max_value: IDLE_MINUTES.most,
          },
          channelOption("allowChannel"),
          channelOption("removeChannel"),
          { ...localised((words) => server(words).allChannels), type: Switch },
        ],
      },
      { ...localised(({ commands }) => commands.settings.erase), type: Subcommand },
    ],
  },

  run(request) {
    const options = optionsOf(request);
    if (options.subcommand === "erase") return confirmErase(request);
    return options.subcommand === "server"
      ? serverSettings(request, options)
      : memberSettings(request, options);
  },
};
