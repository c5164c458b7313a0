import { channelMention, userMention } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { allowedHost } from "../../src/discord/allowed-host.js";
import type { ActAndShow } from "../../src/discord/board/act.js";
import type { Boards } from "../../src/discord/board/boards.js";
import { given, sentence } from "../../src/discord/components.js";
import { type AskHost, questionAbout } from "../../src/discord/host-check.js";
import type { AnyRefusal, Handled, Request } from "../../src/discord/request.js";
import { accept, type Result, refuse } from "../../src/engine/result.js";
import type { CancelReason } from "../../src/hall/event-types.js";
import { momentAt } from "../../src/hall/moment.js";
import type { Facts } from "../../src/kit/words.js";
import type { SharedWords } from "../../src/locales/catalogue.js";
import { SYSTEM } from "../../src/tables/action.js";
import { deadlineOf, occupiesPlace } from "../../src/tables/clocks.js";
import { type Host, type Invitation, seatInvitation } from "../../src/tables/seating.js";
import type { Challenge, Table } from "../../src/tables/table.js";
import { type CardNeeds, Cards, isCard } from "./cards.js";
import { Lobby, type LobbyNeeds, type Waiting } from "./lobby.js";
import { originOf } from "./origin.js";
import { canPair, hasSameTerms, pairedTable, type Taker } from "./pairing.js";
import { nameIn } from "./rival.js";
import { openThread } from "./threads.js";
import { type Venue, venuesFor } from "./venues.js";

/** For one member in one server. */
const MOST_WAITING = 3;
/** Each try reads Discord, and the member is waiting for an answer. */
const MOST_TRIES = 3;

/** After these, the member may still be paired with someone else. */
const NOT_WITH_THEM = ["nowhere-to-play", "by-host", "not-allowed"];

export interface OpenChallengeNeeds extends CardNeeds, LobbyNeeds {
  readonly actAndShow: ActAndShow;
  readonly askHost: AskHost;
  readonly boards: Boards;
}

/** Challenges that wait for anyone in a server. One thing happens to a server's at a time. */
export class OpenChallenges {
  readonly lobby: Lobby;
  private readonly cards: Cards;
  private readonly servers = new KeyedQueue();

  constructor(private readonly needs: OpenChallengeNeeds) {
    this.lobby = new Lobby(needs);
    this.cards = new Cards(needs);
  }

  /** Pairs the member with whoever has waited longest for the same match, or else posts their challenge. */
  offer(request: Request, guildId: string, host: Host, invitation: Invitation): Handled {
    return this.servers.run(guildId, async () => {
      const table = seatInvitation(host, invitation, momentAt(this.needs.clock())) as Challenge;
      const challenge = { ...table, guildId };
      const all = await this.lobby.in(guildId);
      const taker = { memberId: request.memberId, side: challenge.side };
      for (const waiting of all.filter((each) => canPair(each.challenge, challenge)).slice(0, MOST_TRIES)) {
        const refusal = await this.pair(request, waiting, taker);
        if (!refusal || !NOT_WITH_THEM.includes(refusal.reason)) return refusal;
      }
      const own = all.filter((each) => each.challenge.challenger === request.memberId);
      if (own.some((each) => each.challenge.tag === challenge.tag && hasSameTerms(each.challenge, challenge)))
        return { reason: "already-waiting" };
      if (own.length >= MOST_WAITING) return { reason: "too-many-waiting", facts: { limit: MOST_WAITING } };
      return this.post(request, { challenge, origin: originOf(request) });
    });
  }

  /** For a button of the challenge with this id. `otherwise` answers if no such challenge is waiting. */
  async answer(
    request: Request,
    id: string,
    kind: "accept" | "decline" | "withdraw",
    otherwise: () => Handled,
  ): Handled {
    const { actor, memberId, place, words } = request;
    const find = async (): Promise<Waiting | undefined> =>
      (await this.lobby.in(place.guildId)).find(({ challenge }) => challenge.id === id);
    if (!place.guildId || !(await find())) return otherwise();
    return this.servers.run(place.guildId, async () => {
      const waiting = await find();
      if (!waiting) return { reason: "challenge-closed" };
      const isSender = waiting.challenge.challenger === memberId;
      if (kind === "accept")
        return isSender ? { reason: "own-challenge" } : this.pair(request, waiting, { memberId });
      if (!isSender && !actor.isModerator) return { reason: "not-challenger" };
      await this.lobby.cancel(waiting.challenge, "cleared");
      const note = (each: SharedWords): string =>
        each.say("challenge-withdrawn", { member: userMention(memberId) });
      await this.cards.close(waiting, note, request);
      return isCard(request, waiting) ? undefined : request.answer("private", sentence(note(words)));
    });
  }

  expire(): Promise<void> {
    return this.cancelAll("expired", (challenge) => this.needs.clock() >= deadlineOf(challenge));
  }

  forget(memberId: string): Promise<void> {
    return this.cancelAll("cleared", ({ challenger }) => challenger === memberId);
  }

  private async cancelAll(reason: CancelReason, isMeant: (challenge: Challenge) => boolean): Promise<void> {
    for (const { challenge } of (await this.lobby.all()).filter((each) => isMeant(each.challenge))) {
      await this.servers.run(challenge.guildId, async () => {
        const waiting = (await this.lobby.all()).find((each) => each.challenge.id === challenge.id);
        if (!waiting) return;
        await this.lobby.cancel(challenge, reason);
        await this.cards.close(waiting, (words) =>
          words.say(reason === "expired" ? "challenge-lapsed" : "challenge-closed"),
        );
      });
    }
    await this.lobby.tidy();
  }

  private async post(request: Request, waiting: Waiting): Handled {
    await this.lobby.save(waiting);
    const messageId = await this.cards.post(request, waiting);
    if (messageId === undefined || request.reply.wasMadePrivate) {
      await this.lobby.cancel(waiting.challenge, "cleared");
      await this.cards.close({ ...waiting, messageId }, (words) => words.say("challenge-closed"));
      return { reason: messageId === undefined ? "failed" : "challenge-unseen" };
    }
    await this.lobby.save({ ...waiting, messageId }).catch((error) => this.needs.reporter.caught(error));
    return undefined;
  }

  private async pair(request: Request, waiting: Waiting, taker: Taker): Handled {
    const { api, askHost, preferences } = this.needs;
    const { challenge } = waiting;
    const mayStartHere = request.place.key === challenge.key || (await allowedHost(request, preferences)).ok;
    const venues = await venuesFor(
      api,
      waiting,
      taker.memberId,
      mayStartHere ? originOf(request) : undefined,
    );
    for (const venue of venues) {
      if (!venue.isNewThread && (await this.isBusy(venue))) continue;
      const players = [challenge.challenger, taker.memberId];
      const forbidden = await askHost(questionAbout({ ...challenge, key: venue.channelId }, players));
      if (forbidden) return forbidden;
      const seated = await this.seatIn(venue, request, waiting, taker);
      if (seated.ok) return this.announce(request, waiting, seated.value);
      if (seated.reason !== "channel-busy" && seated.reason !== "thread-failed") return seated;
    }
    return { reason: "nowhere-to-play" };
  }

  private async isBusy({ channelId }: Venue): Promise<boolean> {
    const table = await this.needs.hall.read({ key: channelId });
    return table !== undefined && occupiesPlace(table, this.needs.clock());
  }

  private async seatIn(
    venue: Venue,
    request: Request,
    waiting: Waiting,
    taker: Taker,
  ): Promise<Result<Table, AnyRefusal>> {
    const { actAndShow, boards, clock, hall, preferences, reporter } = this.needs;
    const { challenge } = waiting;
    const key = venue.isNewThread ? await this.threadFor(request, challenge, venue) : venue.channelId;
    if (key === undefined) return refuse({ reason: "thread-failed" });
    const { idleMinutes } = await preferences.server(challenge.guildId);
    const table = pairedTable(challenge, taker, { key, idleMinutes }, momentAt(clock()));
    const isHere = key === request.place.key;
    const opened = await (isHere
      ? actAndShow(request, isCard(request, waiting) ? "update" : "post", table, { kind: "open", table })
      : hall.act(table, { kind: "open", table, by: request.actor }));
    if (!opened.ok && opened.reason === "maybe-saved") this.lobby.doubt(table);
    if (!opened.ok) return opened;
    await this.lobby.seat(challenge).catch((error) => reporter.caught(error));
    if (isHere || (await boards.refresh(table))) return accept(table);
    await hall.act(table, { kind: "clear", by: SYSTEM, at: { id: table.id } });
    await this.cards.close(waiting, (words) => words.say("challenge-closed"));
    return refuse({ reason: "board-not-posted" });
  }

  private async threadFor(
    request: Request,
    challenge: Challenge,
    { channelId }: Venue,
  ): Promise<string | undefined> {
    const { api, illustrator } = this.needs;
    const words = await illustrator.publicWords(challenge.guildId, challenge.language);
    const sender = await api.userName(challenge.challenger).catch(() => undefined);
    const players = given([sender, nameIn(request, request.memberId)]);
    return openThread(this.needs, channelId, words.of(challenge.setup.game).say("name"), players);
  }

  /** The call goes where the board is, since that is the one channel which both are known to see. */
  private async announce(request: Request, waiting: Waiting, table: Table): Handled {
    const { api, illustrator, reporter } = this.needs;
    const pings = [waiting.challenge.challenger, request.memberId];
    const isHere = table.key === request.place.key;
    const [sender, taker] = pings.map(userMention);
    const facts = (words: SharedWords): Facts => ({
      sender,
      taker,
      game: words.of(table.setup.game).say("name"),
      channel: channelMention(table.key),
    });
    const where = (words: SharedWords): string => words.say("note-paired", facts(words));
    const isOnCard = isCard(request, waiting);
    if (!isHere || !isOnCard) await this.cards.close(waiting, where, request);
    if (!isHere && !isOnCard) await request.answer("private", sentence(where(request.words)));
    const words = await illustrator.publicWords(table.guildId, table.language);
    const call = { ...sentence(words.say(`note-paired-${table.kind}`, facts(words))), pings };
    if (isHere) return request.answer("post", call);
    return void (await api.post(table.key, call).catch((error) => reporter.failed("discord", error)));
  }
}
