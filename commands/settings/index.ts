import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType, ChannelType } from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, lines, rowsOf, sentence } from "../../src/discord/components.js";
import type { CommandDefinition, Definer } from "../../src/discord/definitions.js";
import type { Feature, RunningFeatures } from "../../src/discord/feature.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { Records } from "../../src/hall/records.js";
import { THEMES } from "../../src/render/themes.js";
import { IDLE_MINUTES } from "../../src/tables/clocks.js";
import { memberSettings } from "./member.js";
import { togglePlayersRole } from "./roles.js";
import { type ServerNeeds, serverSettings } from "./server.js";
import { timeZonesLike } from "./time-zones.js";

const { Boolean: Switch, Channel, Integer, Role, Subcommand } = ApplicationCommandOptionType;
const FOR_POSTS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;
const FOR_GAMES = [...FOR_POSTS, ChannelType.GuildVoice, ChannelType.GuildForum] as const;

interface Needs extends ServerNeeds {
  readonly features: RunningFeatures;
  readonly records: Records;
}

function defineSettings(define: Definer): CommandDefinition {
  const channel = (
    key: string,
    types: readonly (typeof FOR_GAMES)[number][] = FOR_GAMES,
  ): APIApplicationCommandBasicOption => ({
    ...define.named(key),
    type: Channel,
    channel_types: [...types],
  });
  return {
    ...define.command("settings"),
    options: [
      {
        ...define.named("command-settings-me"),
        type: Subcommand,
        options: [
          define.choice("command-settings-me-boards", ["image", "text"], (words, kind) =>
            words.say(`command-settings-me-boards-${kind}`),
          ),
          { ...define.named("command-settings-me-pings"), type: Switch },
        ],
      },
      {
        ...define.named("command-settings-server"),
        type: Subcommand,
        options: [
          define.choice(
            "command-settings-server-language",
            [...define.catalogue.languages, "automatic"],
            (words, language) =>
              language === "automatic"
                ? words.say("command-settings-server-language-automatic")
                : define.catalogue.in(language).say("language-name"),
          ),
          {
            ...define.named("command-settings-server-idle-minutes"),
            type: Integer,
            min_value: IDLE_MINUTES.least,
            max_value: IDLE_MINUTES.most,
          },
          channel("command-settings-server-allow-channel"),
          channel("command-settings-server-remove-channel"),
          { ...define.named("command-settings-server-all-channels"), type: Switch },
          define.choice("command-settings-server-theme", THEMES, (words, theme) =>
            words.say(`command-settings-server-theme-${theme}`),
          ),
          channel("command-settings-server-daily-channel", FOR_POSTS),
          { ...define.named("command-settings-server-daily-post"), type: Switch },
          define.choice("command-settings-server-tournaments", ["everyone", "moderators"], (words, who) =>
            words.say(`command-settings-server-tournaments-${who}`),
          ),
          { ...define.text("command-settings-server-time-zone"), autocomplete: true },
          { ...define.named("command-settings-server-players-role"), type: Role },
          { ...define.named("command-settings-server-champion-role"), type: Role },
          define.choice(
            "command-settings-server-clear-role",
            ["players-role", "champion-role"],
            (words, option) => words.say(`command-settings-server-${option}`),
          ),
        ],
      },
      { ...define.named("command-settings-erase"), type: Subcommand },
    ],
  };
}

function confirmErase(request: Request): Handled {
  const { words } = request;
  const rows = rowsOf(
    button(words.say("button-erase"), buttonId("erase"), "red"),
    button(words.say("button-keep"), buttonId("keep")),
  );
  return request.answer(
    "private",
    sentence(lines(words.say("settings-confirm-erase"), `-# ${words.say("settings-erase-keeps")}`), rows),
  );
}

export const settings: Feature<Needs> = {
  name: "settings",
  words: new URL("./words/", import.meta.url),
  define: (define) => [defineSettings(define)],
  serve: (needs) => ({
    commands: {
      settings(request) {
        const { subcommand } = request.options;
        if (subcommand === "erase") return confirmErase(request);
        return subcommand === "server"
          ? serverSettings(needs, request)
          : memberSettings(needs.preferences, request);
      },
    },
    suggestions: {
      settings: async ({ options }) =>
        timeZonesLike(options.text("time-zone") ?? "").map((zone) => ({ name: zone, value: zone })),
    },
    buttons: {
      "players-role": (request) => togglePlayersRole(needs, request),
      async erase(request) {
        request.reply.plan("update");
        for (const feature of needs.features.values()) await feature.forget?.(request.memberId);
        await needs.records.erase(request.memberId);
        return request.answer("update", sentence(request.words.say("settings-erased")));
      },
      keep: (request) => request.answer("update", sentence(request.words.say("settings-kept"))),
    },
  }),
};
