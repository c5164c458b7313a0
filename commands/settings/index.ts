import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ChannelType,
  channelMention,
  PermissionFlagsBits,
} from "discord.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, given, lines, rowsOf, sentence } from "../../src/discord/components.js";
import type { CommandDefinition, Definer } from "../../src/discord/definitions.js";
import type { Feature, RunningFeatures } from "../../src/discord/feature.js";
import { memberMay } from "../../src/discord/permissions.js";
import type { Handled, Options, Request } from "../../src/discord/request.js";
import type { Preferences, ServerSettings } from "../../src/hall/preferences.js";
import type { Records } from "../../src/hall/records.js";
import type { Catalogue } from "../../src/locales/catalogue.js";
import { IDLE_MINUTES } from "../../src/tables/clocks.js";

const { Boolean: Switch, Channel, Integer, Subcommand } = ApplicationCommandOptionType;
const MAX_CHANNELS = 25;

interface Needs {
  readonly catalogue: Catalogue;
  readonly features: RunningFeatures;
  readonly preferences: Preferences;
  readonly records: Records;
}

function defineSettings(define: Definer): CommandDefinition {
  const channel = (key: string): APIApplicationCommandBasicOption => ({
    ...define.named(key),
    type: Channel,
    channel_types: [
      ChannelType.GuildText,
      ChannelType.GuildVoice,
      ChannelType.GuildAnnouncement,
      ChannelType.GuildForum,
    ],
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
        ],
      },
      { ...define.named("command-settings-erase"), type: Subcommand },
    ],
  };
}

function show(request: Request, wasSaved: boolean, title: string, values: readonly string[]): Handled {
  const text = lines(
    wasSaved && request.words.say("settings-saved"),
    `**${title}**`,
    ...values.map((value) => `- ${value}`),
  );
  return request.answer("private", sentence(text));
}

async function memberSettings({ preferences }: Needs, request: Request): Handled {
  const {
    memberId,
    words,
    options: { values },
  } = request;
  const old = await preferences.member(memberId);
  const next = {
    ...old,
    textBoards: values.boards === undefined ? old.textBoards : values.boards === "text",
    turnPings: values.pings === undefined ? old.turnPings : values.pings === true,
  };
  const isChange = Object.keys(values).length > 0;
  if (isChange) await preferences.saveMember(memberId, next);
  return show(request, isChange, words.say("settings-mine"), [
    words.say("settings-boards", { asText: next.textBoards }),
    words.say("settings-pings", { on: next.turnPings }),
  ]);
}

function withChanges(
  old: ServerSettings,
  { values, text }: Options,
  { languages }: Catalogue,
): ServerSettings {
  const kept = values["all-channels"] === true ? [] : old.channels;
  const channels = new Set(given([...kept, text("allow-channel")]));
  channels.delete(text("remove-channel") ?? "");
  return {
    ...old,
    language:
      values.language === undefined ? old.language : languages.find((known) => known === values.language),
    idleMinutes: Number(values["idle-minutes"] ?? old.idleMinutes),
    channels: [...channels],
  };
}

async function serverSettings({ catalogue, preferences }: Needs, request: Request): Handled {
  const {
    interaction,
    options,
    place: { guildId },
    words,
  } = request;
  if (guildId === undefined) return { reason: "server-only" };
  const isChange = Object.keys(options.values).length > 0;
  if (isChange && !memberMay(interaction, PermissionFlagsBits.ManageGuild))
    return { reason: "needs-manage-server" };
  const next = withChanges(await preferences.server(guildId), options, catalogue);
  if (next.channels.length > MAX_CHANNELS)
    return { reason: "too-many-channels", facts: { limit: MAX_CHANNELS } };
  if (!(next.idleMinutes >= IDLE_MINUTES.least && next.idleMinutes <= IDLE_MINUTES.most))
    return { reason: "outdated" };
  if (isChange) await preferences.saveServer(guildId, next);
  const language = next.language
    ? catalogue.in(next.language).say("language-name")
    : words.say("command-settings-server-language-automatic");
  return show(request, isChange, words.say("settings-server"), [
    words.say("settings-language", { language }),
    words.say("settings-channels", { channels: next.channels.map(channelMention) }),
    words.say("settings-idle", { minutes: next.idleMinutes }),
  ]);
}

function confirmErase(request: Request): Handled {
  const { words } = request;
  const rows = rowsOf(
    button(words.say("button-erase"), buttonId("erase"), "red"),
    button(words.say("button-keep"), buttonId("keep")),
  );
  return request.answer("private", sentence(words.say("settings-confirm-erase"), rows));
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
        return subcommand === "server" ? serverSettings(needs, request) : memberSettings(needs, request);
      },
    },
    buttons: {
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
