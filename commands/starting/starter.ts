import { ChannelType, channelMention, PermissionFlagsBits, userMention } from "discord.js";
import type { Clock } from "../../src/base/time.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import type { ActAndShow } from "../../src/discord/board/act.js";
import type { Boards } from "../../src/discord/board/boards.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, given, sentence } from "../../src/discord/components.js";
import { featureOf, hintBar, type RunningFeatures } from "../../src/discord/feature.js";
import type { Illustrator } from "../../src/discord/illustrator.js";
import { gatoMay, memberMay } from "../../src/discord/permissions.js";
import { busyMessage } from "../../src/discord/refusal-message.js";
import type { Reporter } from "../../src/discord/reporter.js";
import type { Handled, Request } from "../../src/discord/request.js";
import type { DiscordApi } from "../../src/discord/transport/api.js";
import type { Level } from "../../src/engine/game.js";
import type { Documents } from "../../src/hall/documents.js";
import type { Hall } from "../../src/hall/hall.js";
import type { Preferences } from "../../src/hall/preferences.js";
import type { Games } from "../../src/kit/view.js";
import { SYSTEM } from "../../src/tables/action.js";
import { isIdle } from "../../src/tables/clocks.js";
import { walkover } from "../../src/tables/endings.js";
import { type Invitation, rematchOf } from "../../src/tables/seating.js";
import type { MatchTable, Table } from "../../src/tables/table.js";
import { rematchOccasion } from "../series/score.js";
import { KeptInvitations, type Taken } from "./kept-invitations.js";
import { nameIn } from "./rival.js";

const FOR_THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

export interface StarterNeeds {
  readonly actAndShow: ActAndShow;
  readonly api: DiscordApi;
  readonly boards: Boards;
  readonly clock: Clock;
  readonly documents: Documents;
  readonly features: RunningFeatures;
  readonly games: Games;
  readonly hall: Hall;
  readonly illustrator: Illustrator;
  readonly preferences: Preferences;
  readonly reporter: Reporter;
}

/** Starts matches for every feature that lets a member ask for one. */
export class Starter {
  private readonly kept: KeptInvitations;

  constructor(private readonly needs: StarterNeeds) {
    this.kept = new KeptInvitations(needs);
  }

  /** Posts a match or a challenge in the request's channel, or says what can be done if that is busy. */
  async start(request: Request, invitation: Invitation): Handled {
    const { game, options, position } = invitation.setup;
    const given =
      position !== undefined && invitation.rival?.kind === "bot"
        ? game.parsePosition(position, options)
        : undefined;
    const bar = given?.ok
      ? await hintBar(this.needs.features, request.memberId, game, given.value)
      : undefined;
    const refusal = bar ?? (await this.startHere(request, invitation, false));
    return refusal && "table" in refusal
      ? this.offerAlternatives(request, refusal.table, invitation)
      : refusal;
  }

  /** The same again, or against `level`. */
  async again(request: Request, ended: MatchTable, level?: Level): Handled {
    const own = featureOf(this.needs.features, ended)?.again?.(request, ended);
    if (own) return own;
    const rematch = rematchOf(ended, request.memberId);
    if (!rematch.ok) return rematch;
    const isHarder = level !== undefined && rematch.value.rival?.kind === "bot";
    const changes = isHarder
      ? { rival: { kind: "bot", level } as const }
      : { occasion: rematchOccasion(ended) };
    return this.start(request, { ...rematch.value, ...changes });
  }

  /** For the buttons that `start` offers in a busy channel. */
  async startKept(request: Request, key: string, where: "thread" | "instead"): Handled {
    if (where === "thread") request.reply.plan("update");
    const taken = await this.kept.take(key);
    if (!taken.ok) return taken;
    const refusal = await (where === "thread"
      ? this.startInThread(request, taken.value)
      : this.startHere(request, taken.value.invitation, true));
    if (refusal) await taken.value.putBack();
    return refusal;
  }

  private async startHere(request: Request, invitation: Invitation, replaces: boolean): Handled {
    const { actAndShow, hall, preferences } = this.needs;
    const host = await allowedHost(request, preferences);
    if (!host.ok) return host;
    const started = await actAndShow(request, "post", request.place, {
      kind: "start",
      host: host.value,
      invitation,
      replaces,
    });
    if (!started.ok) return started;
    const { after } = started.value;
    if (after?.kind !== "challenge" || !request.reply.wasMadePrivate) return undefined;
    await hall.act(request.place, { kind: "clear", by: SYSTEM, at: { id: after.id } });
    return { reason: "challenge-unseen" };
  }

  /** A thread is offered only where both the member and Gato could open one, and never out of a private one. */
  private async mayOpenThread({ interaction, roomId }: Request): Promise<boolean> {
    const type = interaction.channel?.type;
    if (type !== ChannelType.GuildText && type !== ChannelType.PublicThread) return false;
    if (!gatoMay(interaction, FOR_THREADS) || !memberMay(interaction, FOR_THREADS)) return false;
    // Asking also tells whether Gato is in the server at all, which its permissions do not.
    const { api, reporter } = this.needs;
    return (
      (await api.channelType(roomId).catch((error) => reporter.failed("discord", error))) ===
      ChannelType.GuildText
    );
  }

  private async offerAlternatives(request: Request, table: Table, invitation: Invitation): Handled {
    const { words } = request;
    const [mayThread, mayReplace] = [await this.mayOpenThread(request), isIdle(table, this.needs.clock())];
    const key = mayThread || mayReplace ? await this.kept.keep(request, invitation) : undefined;
    const { position } = invitation.setup;
    const isLoss = table.kind === "match" && walkover(table) !== undefined;
    const cures = [
      mayReplace && words.say(isLoss ? "refusal-may-replace-rated" : "refusal-may-replace"),
      mayThread && words.say("refusal-use-thread"),
      key === undefined && words.say("refusal-wait-or-reset"),
      key && position && words.say("refusal-your-position", { position }),
    ];
    const offers = [
      mayThread && button(words.say("button-thread"), buttonId("thread", key ?? ""), "green"),
      mayReplace && button(words.say("button-replace"), buttonId("replace", key ?? ""), "red"),
    ];
    return request.answer("private", busyMessage(table, words, cures, offers));
  }

  private async startInThread(request: Request, { invitation, rivalName }: Taken): Handled {
    const { api, boards, hall, illustrator, preferences, reporter } = this.needs;
    const {
      memberId,
      place: { guildId },
      words,
    } = request;
    const host = await allowedHost(request, preferences);
    if (!host.ok) return host;
    if (!(await this.mayOpenThread(request))) return { reason: "thread-failed" };
    const shared = await illustrator.publicWords(guildId, words.language);
    const game = shared.of(invitation.setup.game).say("name");
    const players = given([nameIn(request, memberId), invitation.rival?.kind === "bot" ? "Gato" : rivalName]);
    const name = `${game}: ${players.join(" – ")}`;
    const threadId = await api
      .createThread(request.roomId, name)
      .catch((error) => reporter.failed("discord", error));
    if (threadId === undefined) return { reason: "thread-failed" };

    const place = { key: threadId, guildId };
    const started = await hall.act(place, {
      kind: "start",
      by: request.actor,
      host: { ...host.value, place },
      invitation,
    });
    if (!started.ok) return started;
    const table = started.value.after;
    if (!table || !(await boards.refresh(table))) {
      await hall.act(place, { kind: "clear", by: SYSTEM });
      return { reason: "thread-failed" };
    }
    const thread = channelMention(threadId);
    await request.answer("update", sentence(words.say("note-thread-opened", { thread })));
    if (table.kind !== "challenge") return undefined;
    // The challenge itself has pinged its target, in the thread.
    const facts = { challenger: userMention(memberId), game, thread };
    const text = table.target
      ? shared.say("note-thread-challenge", { ...facts, target: userMention(table.target) })
      : shared.say("note-thread-open", facts);
    return request.answer("post", { ...sentence(text), names: given([memberId, table.target]) });
  }
}
