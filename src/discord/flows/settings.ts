import { channelMention, PermissionFlagsBits } from "discord.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../../locales/language.js";
import type { ServerSettings } from "../../store/store.js";
import { IDLE_MINUTES } from "../../tables/clocks.js";
import { customId } from "../custom-id.js";
import { type Handled, memberHas, type Options, type Request } from "../request.js";
import { respond } from "../respond.js";
import { button, given, lines, rowsOf, sentence } from "../views/components.js";

const MAX_CHANNELS = 25;

function show(request: Request, wasSaved: boolean, title: string, values: readonly string[]): Handled {
  const text = lines(
    wasSaved && request.words.settings.saved,
    `**${title}**`,
    ...values.map((value) => `- ${value}`),
  );
  return respond(request, "private", sentence(text));
}

export async function memberSettings(request: Request, { values }: Options): Handled {
  const { services, memberId, words } = request;
  const old = await services.store.preferences.member(memberId);
  const next = {
    textBoards: values.boards === undefined ? old.textBoards : values.boards === "text",
    turnPings: values.pings === undefined ? old.turnPings : values.pings === true,
  };
  const isChange = Object.keys(values).length > 0;
  if (isChange) await services.store.preferences.saveMember(memberId, next);
  const { settings } = words;
  return show(request, isChange, settings.mine, [
    settings.boards(next.textBoards),
    settings.pings(next.turnPings),
  ]);
}

function withChanges(old: ServerSettings, { values, text }: Options): ServerSettings {
  const kept = values["all-channels"] === true ? [] : old.channels;
  const channels = new Set(given([...kept, text("allow-channel")]));
  channels.delete(text("remove-channel") ?? "");
  return {
    language:
      values.language === undefined ? old.language : LANGUAGES.find((known) => known === values.language),
    idleMinutes: Number(values["idle-minutes"] ?? old.idleMinutes),
    channels: [...channels],
  };
}

export async function serverSettings(request: Request, options: Options): Handled {
  const {
    services,
    place: { guildId },
    words,
  } = request;
  if (guildId === undefined) return { reason: "server-only" };
  const isChange = Object.keys(options.values).length > 0;
  if (isChange && !memberHas(request, PermissionFlagsBits.ManageGuild))
    return { reason: "needs-manage-server" };
  const next = withChanges(await services.store.preferences.server(guildId), options);
  if (next.channels.length > MAX_CHANNELS) return { reason: "too-many-channels", limit: MAX_CHANNELS };
  if (!(next.idleMinutes >= IDLE_MINUTES.least && next.idleMinutes <= IDLE_MINUTES.most))
    return { reason: "outdated" };
  if (isChange) await services.store.preferences.saveServer(guildId, next);
  const { settings, commands } = words;
  return show(request, isChange, settings.server, [
    settings.language(
      next.language ? LANGUAGE_NAMES[next.language] : commands.settings.server.language.automatic,
    ),
    settings.channels(next.channels.map(channelMention)),
    settings.idle(next.idleMinutes),
  ]);
}

export function confirmErase(request: Request): Handled {
  const { buttons, settings } = request.words;
  const rows = rowsOf(
    button(buttons.erase, customId("erase"), "red"),
    button(buttons.keep, customId("keep")),
  );
  return respond(request, "private", sentence(settings.confirmErase, rows));
}
