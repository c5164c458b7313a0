import { channelMention, userMention } from "discord.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import { buttonId, readTableRef } from "../../src/discord/button-id.js";
import { button, given, sentence } from "../../src/discord/components.js";
import { featureOf, hintBar } from "../../src/discord/feature.js";
import { questionAbout } from "../../src/discord/host-check.js";
import { busyMessage } from "../../src/discord/refusal-message.js";
import type { AnyRefusal, Handled, Request } from "../../src/discord/request.js";
import { refusalIn } from "../../src/discord/request.js";
import type { Level } from "../../src/engine/game.js";
import { type Result, refuse } from "../../src/engine/result.js";
import type { Records } from "../../src/hall/records.js";
import { SYSTEM } from "../../src/tables/action.js";
import { isIdle } from "../../src/tables/clocks.js";
import { walkover } from "../../src/tables/endings.js";
import type { Host } from "../../src/tables/seating.js";
import { type Invitation, rematchOf } from "../../src/tables/seating.js";
import type { MatchTable } from "../../src/tables/table.js";
import { rematchOccasion } from "../series/score.js";
import { KeptInvitations, type Taken } from "./kept-invitations.js";
import { type OpenChallengeNeeds, OpenChallenges } from "./open-challenges.js";
import { memberMayAccept } from "./pairing.js";
import { nameIn } from "./rival.js";
import { openThread, permitsThread, takesThreads } from "./threads.js";

/** Starts matches for every feature that lets a member ask for one. */
export class Starter {
  readonly open: OpenChallenges;
  private readonly kept: KeptInvitations;

  constructor(private readonly needs: OpenChallengeNeeds & { readonly records: Records }) {
    this.open = new OpenChallenges(needs);
    this.kept = new KeptInvitations(needs);
  }

  /** Posts a match or a challenge in the request's channel, or says what can be done if that is busy. */
  async start(request: Request, invitation: Invitation): Handled {
    return this.withAlternatives(request, invitation, await this.begin(request, invitation));
  }

  /** As `start`, but a busy channel is a refusal like any other. */
  async begin(request: Request, invitation: Invitation, replaces = false): Handled {
    const { actAndShow, hall } = this.needs;
    const { place, reply } = request;
    const host = await this.checkedHost(request, invitation);
    if (!host.ok) return host;
    if (!invitation.rival && place.guildId)
      return this.open.offer(request, place.guildId, host.value, invitation);
    const started = await actAndShow(request, "post", place, {
      kind: "start",
      host: host.value,
      invitation,
      replaces,
    });
    if (!started.ok) return started;
    const { after } = started.value;
    if (after?.kind !== "challenge" || !reply.wasMadePrivate) return undefined;
    await hall.act(place, { kind: "clear", by: SYSTEM, at: { id: after.id } });
    return { reason: "challenge-unseen" };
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
      : { occasion: await rematchOccasion(this.needs.records, ended, request.memberId) };
    return this.start(request, { ...rematch.value, ...changes });
  }

  /** For the buttons that `start` offers in a busy channel. */
  async startKept(request: Request, key: string, where: "thread" | "instead"): Handled {
    if (where === "thread") request.reply.plan("update");
    const taken = await this.kept.take(key);
    if (!taken.ok) return taken;
    const refusal = await (where === "thread"
      ? this.startInThread(request, taken.value)
      : this.begin(request, taken.value.invitation, true));
    if (refusal) await taken.value.putBack();
    return refusal;
  }

  /** For a challenge's buttons. */
  answerChallenge(
    request: Request,
    fields: readonly string[],
    kind: "accept" | "decline" | "withdraw",
  ): Handled {
    const { actAndShow, askHost, hall, preferences } = this.needs;
    const { memberId, place, reply } = request;
    const { id } = readTableRef(fields);
    reply.plan("update");
    return this.open.answer(request, id, kind, async () => {
      const table = kind === "accept" ? await hall.read(place) : undefined;
      const isTaking = table?.kind === "challenge" && table.id === id && memberMayAccept(table, memberId);
      const forbidden = isTaking && (await askHost(questionAbout(table, [table.challenger, memberId])));
      if (forbidden) return forbidden;
      const { idleMinutes } = await preferences.server(place.guildId);
      return refusalIn(await actAndShow(request, "update", place, { kind, idleMinutes, at: { id } }));
    });
  }

  /** Answers a refusal that is a busy channel with what can be done about it, and gives any other back. */
  async withAlternatives(request: Request, invitation: Invitation, refusal: AnyRefusal | undefined): Handled {
    if (!refusal || !("table" in refusal)) return refusal;
    const { table } = refusal;
    const { roomId, words } = request;
    const mayThread = permitsThread(request) && (await takesThreads(this.needs, roomId));
    const mayReplace = isIdle(table, this.needs.clock());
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
    return request.answer(
      "private",
      busyMessage(table, words, cures, offers, await this.needs.boards.linkTo(table)),
    );
  }

  /** All that can forbid a match, wherever it is to be played. */
  private async checkedHost(
    request: Request,
    { setup, rival, tag }: Invitation,
  ): Promise<Result<Host, AnyRefusal>> {
    const { askHost, features, preferences } = this.needs;
    const { memberId, place } = request;
    const host = await allowedHost(request, preferences);
    if (!host.ok) return host;
    const { game, options, position } = setup;
    const typed =
      position !== undefined && rival?.kind === "bot" ? game.parsePosition(position, options) : undefined;
    const players = given([memberId, rival?.kind === "member" && rival.id]);
    const refusal =
      (typed?.ok && (await hintBar(features, memberId, game, typed.value))) ||
      (await askHost(questionAbout({ ...place, setup, tag }, players)));
    return refusal ? refuse(refusal) : host;
  }

  private async startInThread(request: Request, { invitation, rivalName }: Taken): Handled {
    const { boards, hall, illustrator } = this.needs;
    const {
      memberId,
      place: { guildId },
      words,
    } = request;
    const host = await this.checkedHost(request, invitation);
    if (!host.ok) return host;
    const shared = await illustrator.publicWords(guildId, words.language);
    const game = shared.of(invitation.setup.game).say("name");
    const players = given([nameIn(request, memberId), invitation.rival?.kind === "bot" ? "Gato" : rivalName]);
    const threadId = permitsThread(request)
      ? await openThread(this.needs, request.roomId, game, players)
      : undefined;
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
    if (table.kind !== "challenge" || !table.target) return undefined;
    // The challenge itself has pinged its target, in the thread.
    const facts = { challenger: userMention(memberId), game, thread };
    const text = shared.say("note-thread-challenge", { ...facts, target: userMention(table.target) });
    return request.answer("post", { ...sentence(text), names: [memberId, table.target] });
  }
}
