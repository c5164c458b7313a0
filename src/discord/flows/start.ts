import { ChannelType, channelMention } from "discord.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import { gameWords } from "../../locales/index.js";
import { isIdle } from "../../tables/clocks.js";
import { botOwesMove } from "../../tables/players.js";
import type { Refusal } from "../../tables/refusal.js";
import { type Host, type Invitation, rematchOf } from "../../tables/seating.js";
import { playAgain, start } from "../../tables/starting.js";
import type { MatchTable, Table } from "../../tables/table.js";
import { hasChannelAccess } from "../displays.js";
import { perform } from "../perform.js";
import { type Handled, type Request, roomOf } from "../request.js";
import { respond } from "../respond.js";
import { button, sentence } from "../views/components.js";
import { busyMessage } from "../views/refusal.js";
import { invitationId } from "./invitation.js";

export async function hostOf({ services, place, memberId, language }: Request): Promise<Host> {
  const { idleMinutes } = await services.store.preferences.server(place.guildId);
  return { place, memberId, language, idleMinutes };
}

/** The host of a new game, if the server lets games start here. A thread goes by its channel. */
export async function allowedHost(request: Request): Promise<Result<Host, Refusal>> {
  const { channels } = await request.services.store.preferences.server(request.place.guildId);
  const isAllowed =
    channels.length === 0 || channels.includes(request.place.key) || channels.includes(roomOf(request));
  return isAllowed ? accept(await hostOf(request)) : refuse({ reason: "channel-not-allowed", channels });
}

function canOpenThread({ interaction, place }: Request): boolean {
  const type = interaction.channel?.type;
  const holdsThreads =
    type === ChannelType.GuildText || type === ChannelType.PublicThread || type === ChannelType.PrivateThread;
  return place.guildId !== undefined && holdsThreads && hasChannelAccess(interaction);
}

function offerAlternatives(request: Request, table: Table, invitation: Invitation): Handled {
  const { buttons, refusals } = request.words;
  const { position } = invitation.setup;
  const thread =
    canOpenThread(request) && button(buttons.thread, invitationId("thread", invitation), "green");
  const replace =
    isIdle(table, request.services.clock()) &&
    button(buttons.replace, invitationId("replace", invitation), "red");
  const cures = [
    replace && refusals.mayReplace,
    thread && refusals.useThread,
    !replace && !thread && refusals.waitOrReset,
    // Last, where `readInvitation` looks for it.
    (thread || replace) && position && refusals.yourPosition(position),
  ];
  return respond(request, "private", busyMessage(table, request.words, cures, [thread, replace]));
}

/** Starts a game in the request's channel by `seat`, or says what can be done if the channel is busy. */
export async function startHere(request: Request, invitation: Invitation, seat = start): Handled {
  const host = await allowedHost(request);
  if (!host.ok) return host;
  const refusal = await perform(request, request.place, "post", (table, now) =>
    seat(table, host.value, invitation, now),
  );
  return refusal?.reason === "channel-busy" ? offerAlternatives(request, refusal.table, invitation) : refusal;
}

export async function startAgain(request: Request, finished: MatchTable): Handled {
  const rematch = rematchOf(finished, request.memberId);
  return rematch.ok ? startHere(request, rematch.value, playAgain) : rematch;
}

export async function startInThread(request: Request, invitation: Invitation): Handled {
  const { api, boards, painter, reporter, tables } = request.services;
  const host = await allowedHost(request);
  if (!host.ok) return host;
  const { guildId } = request.place;
  const { name } = gameWords(
    await painter.publicWords({ guildId, language: request.language }),
    invitation.setup.game,
  );
  const threadId = await api
    .createThread(roomOf(request), name)
    .catch((error) => reporter.failed("discord", error));
  if (threadId === undefined) return { reason: "thread-failed" };

  const place = { key: threadId, guildId };
  const started = await tables.act(place, (table, now) =>
    start(table, { ...host.value, place }, invitation, now),
  );
  if (!started.ok) return started;
  const table = started.value.after;
  if (!(await boards.refresh(table))) {
    await tables.act(place, () => accept(undefined));
    return { reason: "thread-failed" };
  }
  if (botOwesMove(table)) reporter.background(boards.playOwedMove(table));
  return respond(request, "update", sentence(request.words.notes.threadOpened(channelMention(threadId))));
}
