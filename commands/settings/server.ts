import { ApplicationIntegrationType, channelMention, PermissionFlagsBits, roleMention } from "discord.js";
import { given } from "../../src/discord/components.js";
import { memberMay } from "../../src/discord/permissions.js";
import type { AnyRefusal, Handled, Options, Request } from "../../src/discord/request.js";
import type { RoleNeeds } from "../../src/discord/roles.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { Preferences, ServerSettings } from "../../src/hall/preferences.js";
import type { Catalogue, SharedWords } from "../../src/locales/catalogue.js";
import { themeNamed } from "../../src/render/themes.js";
import { IDLE_MINUTES } from "../../src/tables/clocks.js";
import { rolesAfter } from "./roles.js";
import { showSummary } from "./summary.js";
import { timeZoneNamed } from "./time-zones.js";

const MAX_CHANNELS = 25;

export interface ServerNeeds extends RoleNeeds {
  readonly catalogue: Catalogue;
  readonly preferences: Preferences;
}

/** An empty list opens every channel, so only `all-channels` may leave one. */
function channelsAfter(old: readonly string[], { values, text }: Options): Result<string[], AnyRefusal> {
  const [everywhere, added, removed] = [
    values["all-channels"],
    text("allow-channel"),
    text("remove-channel"),
  ];
  if (removed !== undefined) {
    if (removed === added) return refuse({ reason: "channel-both-ways" });
    if (old.length === 0) return refuse({ reason: "no-channel-list" });
    if (!old.includes(removed)) {
      return refuse({
        reason: "channel-not-listed",
        facts: { channel: channelMention(removed), channels: old.map(channelMention) },
      });
    }
  }
  const channels = [...new Set(given([...(everywhere === true ? [] : old), added]))].filter(
    (id) => id !== removed,
  );
  if (channels.length > MAX_CHANNELS)
    return refuse({ reason: "too-many-channels", facts: { limit: MAX_CHANNELS } });
  if (channels.length === 0 && everywhere !== true) {
    if (removed !== undefined)
      return refuse({ reason: "last-channel", facts: { channel: channelMention(removed) } });
    if (everywhere === false) return refuse({ reason: "no-channel-list" });
  }
  return accept(channels);
}

function dailyChannelAfter(
  old: string | undefined,
  { interaction, options }: Request,
): Result<string | undefined, AnyRefusal> {
  const [isWanted, chosen] = [options.values["daily-post"], options.text("daily-channel")];
  if (isWanted === false)
    return chosen === undefined ? accept(undefined) : refuse({ reason: "daily-both-ways" });
  if (isWanted === true && (chosen ?? old) === undefined) return refuse({ reason: "daily-needs-channel" });
  const isInServer = ApplicationIntegrationType.GuildInstall in interaction.authorizing_integration_owners;
  return chosen === undefined || isInServer ? accept(chosen ?? old) : refuse({ reason: "daily-needs-gato" });
}

/** Discord takes any channel that the member can see, if its mention is pasted in. */
function isOfAnotherServer({ interaction: { data, guild_id } }: Request, channelId: string): boolean {
  const resolved = data && "resolved" in data ? data.resolved : undefined;
  const channel = resolved && "channels" in resolved ? resolved.channels?.[channelId] : undefined;
  return !channel || ("guild_id" in channel && channel.guild_id !== guild_id);
}

function withChanges(
  old: ServerSettings,
  request: Request,
  { languages }: Catalogue,
): Result<ServerSettings, AnyRefusal> {
  const { values, text } = request.options;
  if (given([text("allow-channel"), text("daily-channel")]).some((id) => isOfAnotherServer(request, id)))
    return refuse({ reason: "channel-elsewhere" });
  const typedZone = text("time-zone");
  const timeZone = typedZone === undefined ? old.timeZone : timeZoneNamed(typedZone);
  if (typedZone !== undefined && !timeZone) return refuse({ reason: "unknown-time-zone" });
  const channels = channelsAfter(old.channels, request.options);
  if (!channels.ok) return channels;
  const dailyChannel = dailyChannelAfter(old.dailyChannel, request);
  if (!dailyChannel.ok) return dailyChannel;
  const idleMinutes = Number(values["idle-minutes"] ?? old.idleMinutes);
  if (!(idleMinutes >= IDLE_MINUTES.least && idleMinutes <= IDLE_MINUTES.most))
    return refuse({ reason: "outdated" });
  return accept({
    ...old,
    language:
      values.language === undefined ? old.language : languages.find((known) => known === values.language),
    idleMinutes,
    timeZone,
    channels: channels.value,
    theme: values.theme === undefined ? old.theme : themeNamed(text("theme")),
    dailyChannel: dailyChannel.value,
    moderatedTournaments:
      values.tournaments === undefined ? old.moderatedTournaments : values.tournaments === "moderators",
  });
}

function linesOf(settings: ServerSettings, catalogue: Catalogue, words: SharedWords): string[] {
  const { channels, idleMinutes, dailyChannel, moderatedTournaments = false } = settings;
  const { timeZone = "UTC", playersRole, championRole } = settings;
  const language = settings.language
    ? catalogue.in(settings.language).say("language-name")
    : words.say("command-settings-server-language-automatic");
  return [
    words.say("settings-language", { language }),
    words.say("settings-theme", {
      theme: words.say(`command-settings-server-theme-${themeNamed(settings.theme)}`),
    }),
    words.say("settings-channels", { channels: channels.map(channelMention) }),
    words.say("settings-idle", { minutes: idleMinutes }),
    dailyChannel
      ? words.say("settings-daily", { channel: channelMention(dailyChannel) })
      : words.say("settings-no-daily"),
    words.say("settings-tournaments", { moderated: moderatedTournaments }),
    words.say("settings-time-zone", { zone: `\`${timeZone}\`` }),
    words.say("settings-players-role", { role: playersRole ? roleMention(playersRole) : "–" }),
    words.say("settings-champion-role", { role: championRole ? roleMention(championRole) : "–" }),
  ];
}

export async function serverSettings(needs: ServerNeeds, request: Request): Handled {
  const { catalogue, preferences } = needs;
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
  request.reply.plan("private");
  const old = await preferences.server(guildId);
  const changed = withChanges(old, request, catalogue);
  if (!changed.ok) return changed;
  const roles = await rolesAfter(needs, guildId, old, options);
  if (!roles.ok) return roles;
  const { isUnpingable, ...chosen } = roles.value;
  const next = { ...changed.value, ...chosen };
  if (isChange) await preferences.saveServer(guildId, next);
  return showSummary(request, {
    title: words.say("settings-server"),
    before: linesOf(old, catalogue, words),
    after: linesOf(next, catalogue, words),
    notes: [
      "daily-channel" in options.values && words.say("settings-daily-needs"),
      isUnpingable && words.say("settings-role-unpingable"),
    ],
  });
}
