import { userMention } from "discord.js";
import { sentence } from "../../src/discord/components.js";
import type { Handled, Request } from "../../src/discord/request.js";
import { accept, type Fault, type Result, refuse } from "../../src/engine/result.js";
import type { Facts } from "../../src/kit/words.js";
import type { Cards } from "./cards.js";
import { askedFor } from "./creation.js";
import type { Director } from "./director.js";
import { isClosed } from "./ending.js";
import { hostRefusal } from "./host.js";
import type { Parts } from "./parts.js";
import type { Register, Whereabouts } from "./register.js";
import { lackingPermissions, whyNotCreate } from "./requirements.js";
import { cancel, checkIn, join, leave, remove, type Step } from "./rules/steps.js";
import { isOver, type Tournament } from "./rules/tournament.js";
import { isTimestamp } from "./rules/typed-time.js";
import type { SignUps } from "./sign-ups.js";
import { cardLink } from "./views/card.js";

/** A pairing's thread counts as the channel that it hangs in. */
function whereOf({ roomId }: Request, id?: string): Whereabouts {
  return { channelId: roomId, id };
}

function mayControl({ actor }: Request, { organiser }: Tournament): boolean {
  return actor.isModerator || actor.id === organiser;
}

function displayName({ interaction: { member } }: Request): string {
  return member?.nick ?? member?.user.global_name ?? member?.user.username ?? "";
}

/** Answers organisers and entrants. It only changes what is stored; the director acts on that. */
export class Desk {
  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly cards: Cards,
    private readonly signUps: SignUps,
    private readonly director: Director,
  ) {}

  readonly command = async (request: Request): Handled => {
    const { guildId } = request.place;
    if (guildId === undefined) return { reason: "server-only" };
    switch (request.options.subcommand) {
      case "create":
        return this.create(request, guildId);
      case "start":
        return this.start(request);
      case "leave":
        return this.leave(request);
      case "remove":
        return this.remove(request);
      case "cancel":
        return this.cancel(request);
      default:
        return { reason: "outdated" };
    }
  };

  readonly join = async (request: Request, [id]: readonly string[]): Handled => {
    request.reply.plan("update");
    const tournament = await this.register.recall(whereOf(request, id));
    const refusal = tournament && (await hostRefusal(this.parts, tournament, [request.memberId]));
    return refusal ?? this.signUp(request, id, (held) => join(held, request.memberId, displayName(request)));
  };

  /** A card that has not caught up with the start yet must not withdraw anybody. */
  readonly unjoin = (request: Request, [id]: readonly string[]): Handled =>
    this.signUp(request, id, (held) =>
      held.stage === "playing" ? refuse({ reason: "tournament-begun" }) : leave(held, request.memberId),
    );

  readonly checkIn = async (request: Request, [id, round, board]: readonly string[]): Handled => {
    const slot = { round: Number(round), board: Number(board) };
    const noted = await this.register.step(whereOf(request, id), (held) =>
      checkIn(held, slot, request.memberId),
    );
    return noted.ok ? request.answer("private", sentence(request.words.say("tournament-checked-in"))) : noted;
  };

  private async create(request: Request, guildId: string): Handled {
    const { preferences, reporter } = this.parts;
    const { options, reply, roomId: channelId, words } = request;
    const settings = await preferences.server(guildId);
    const refusal = whyNotCreate(request, settings);
    if (refusal) return refusal;
    const asked = await askedFor(this.parts, request, guildId, settings);
    if (!asked.ok) return asked;
    const fresh = asked.value;
    const forbidden = await hostRefusal(this.parts, fresh, []);
    if (forbidden) return forbidden;

    const busy = (held: Tournament) => refuse({ reason: "tournament-here", facts: { link: cardLink(held) } });
    const last = await this.register.read({ channelId });
    if (last && !isOver(last)) return busy(last);
    if (last && !isClosed(last)) await this.director.visit(channelId);
    // A visit meanwhile would find no card, and post a second one.
    return this.director.between(channelId, async () => {
      const created = await this.register.replace(channelId, (held) =>
        held && !isClosed(held) ? busy(held) : accept(fresh),
      );
      if (!created.ok) return created;
      void this.director.visit(channelId);
      reply.plan("post");
      const cardId = await reply
        .send("post", await this.cards.card(fresh))
        .catch((error) => reporter.failed("discord", error));
      if (!reply.wasMadePrivate)
        await this.register
          .update(fresh, (held) => ({ ...held, cardId }))
          .catch((error) => reporter.caught(error));
      const typed = options.text("starts-at");
      const needsZone = fresh.repeat !== undefined || (typed !== undefined && !isTimestamp(typed));
      if (needsZone && !settings.timeZone)
        await request.answer("private", sentence(words.say("tournament-no-time-zone")));
      return undefined;
    });
  }

  private async start(request: Request): Handled {
    const allowed = await this.control(request, accept);
    if (!allowed.ok) return allowed;
    const lacking = allowed.value.stage === "sign-up" && lackingPermissions(request);
    return lacking || this.tell(request, await this.signUps.begin(allowed.value), "tournament-started");
  }

  private async leave(request: Request): Handled {
    const left = await this.register.step(whereOf(request), (held) => leave(held, request.memberId));
    if (!left.ok) return left;
    void this.director.visit(request.roomId);
    return request.answer("private", sentence(request.words.say("tournament-left")));
  }

  private async remove(request: Request): Handled {
    const memberId = request.options.text("member") ?? "";
    const removed = await this.control(request, (held) => remove(held, memberId, request.memberId));
    if (!removed.ok && removed.reason === "tournament-not-entered")
      return { reason: "tournament-member-not-entered" };
    return this.tell(request, removed, "tournament-removed", { removed: userMention(memberId) });
  }

  private async cancel(request: Request): Handled {
    const cancelled = await this.control(request, (held) => cancel(held, request.memberId));
    return this.tell(
      request,
      cancelled,
      cancelled.ok && cancelled.value.repeat ? "tournament-repeat-cancelled" : "tournament-cancelled",
    );
  }

  /** The answer is the card itself, which costs no request of the channel's. Presses may cross, so a visit follows. */
  private async signUp(
    request: Request,
    id: string | undefined,
    decide: (held: Tournament) => Step,
  ): Handled {
    request.reply.plan("update");
    const changed = await this.register.step(whereOf(request, id), decide);
    if (!changed.ok) return changed;
    await request.answer("update", await this.cards.card(changed.value));
    this.cards.markStale(request.roomId);
    this.director.visitSoon(request.roomId);
    return undefined;
  }

  private control(request: Request, decide: (held: Tournament) => Step): Promise<Result<Tournament>> {
    return this.register.step<Fault>(whereOf(request), (held) =>
      mayControl(request, held) ? decide(held) : refuse({ reason: "tournament-not-organiser" }),
    );
  }

  /** Says in public what an organiser has done. */
  private async tell(request: Request, done: Result<Tournament>, key: string, facts: Facts = {}): Handled {
    if (!done.ok) return done;
    const { guildId, language, channelId } = done.value;
    request.reply.plan("post");
    void this.director.visit(channelId);
    const words = await this.parts.illustrator.publicWords(guildId, language);
    const text = words.say(key, {
      ...facts,
      member: userMention(request.memberId),
      link: cardLink(done.value),
    });
    return request.answer("post", sentence(text));
  }
}
