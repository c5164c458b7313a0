import { userMention } from "discord.js";
import { MINUTE } from "../../src/base/time.js";
import { sentence } from "../../src/discord/components.js";
import type { Handled, Request } from "../../src/discord/request.js";
import { accept, type Fault, type Result, refuse } from "../../src/engine/result.js";
import type { Facts } from "../../src/kit/words.js";
import { PACES } from "../../src/tables/table.js";
import type { Cards } from "./cards.js";
import type { Director } from "./director.js";
import type { Parts } from "./parts.js";
import type { Register, Whereabouts } from "./register.js";
import { lackingPermissions, whyNotCreate } from "./requirements.js";
import { standingsOf } from "./rules/standings.js";
import { cancel, join, type Step, withdraw } from "./rules/steps.js";
import { FORMATS, isOver, playerOf, type Tournament } from "./rules/tournament.js";
import { cardLink } from "./views/card.js";
import { ROWS_A_PAGE } from "./views/sheet.js";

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
      case "standings":
        return this.standings(request, []);
      case "leave":
        return this.leave(request);
      case "remove":
        return this.remove(request);
      case "cancel":
        return this.tell(request, await this.control(request, cancel), "tournament-cancelled");
      default:
        return { reason: "outdated" };
    }
  };

  readonly join = (request: Request, [id]: readonly string[]): Handled =>
    this.signUp(request, id, (held) => join(held, request.memberId, displayName(request)));

  /** A card that has not caught up with the start yet must not withdraw anybody. */
  readonly unjoin = (request: Request, [id]: readonly string[]): Handled =>
    this.signUp(request, id, (held) =>
      held.stage === "playing"
        ? refuse({ reason: "tournament-begun" })
        : withdraw(held, request.memberId, "left"),
    );

  /** Without a page it is a new private message, open at the member's own row. */
  readonly standings = async (request: Request, [id, page]: readonly string[]): Handled => {
    const manner = page === undefined ? "private" : "update";
    request.reply.plan(manner);
    const tournament = await this.register.read(whereOf(request, id));
    if (!tournament) return { reason: "tournament-none" };
    const own = playerOf(tournament, request.memberId);
    const rank =
      tournament.format === "knockout"
        ? 0
        : standingsOf(tournament).findIndex(({ player }) => player === own);
    const shown = page === undefined ? Math.floor(rank / ROWS_A_PAGE) : Number.parseInt(page, 10) || 0;
    if (!tournament.wrappedUp) this.director.visitSoon(tournament.channelId);
    return request.answer(manner, await this.cards.page(tournament, shown, request.words));
  };

  private async create(request: Request, guildId: string): Handled {
    const { clock, games, preferences, reporter } = this.parts;
    const { options, interaction, reply, roomId: channelId } = request;
    const refusal = whyNotCreate(request, await preferences.server(guildId));
    if (refusal) return refusal;
    const game = options.text("game") ?? "";
    const format = FORMATS.find((each) => each === options.text("format"));
    if (!games.has(game) || !format) return { reason: "outdated" };
    const { rounds, "starts-in": minutes } = options.values;
    if (rounds !== undefined && format !== "swiss") return { reason: "tournament-rounds-need-swiss" };
    const fresh: Tournament = {
      ...{
        id: interaction.id,
        guildId,
        channelId,
        organiser: request.memberId,
        language: request.words.language,
      },
      ...{ game, format, stage: "sign-up", entrants: [], rounds: [] },
      pace: PACES.find((pace) => pace === options.text("pace")) ?? "normal",
      roundsAsked: typeof rounds === "number" ? rounds : undefined,
      startsAt: typeof minutes === "number" ? clock() + minutes * MINUTE : undefined,
    };

    const busy = (held: Tournament) => refuse({ reason: "tournament-here", facts: { link: cardLink(held) } });
    const last = await this.register.read({ channelId });
    if (last && !isOver(last)) return busy(last);
    if (last && !last.wrappedUp) await this.director.visit(channelId);
    // A visit meanwhile would find no card, and post a second one.
    return this.director.between(channelId, async () => {
      const created = await this.register.replace(channelId, (held) =>
        held && !held.wrappedUp ? busy(held) : accept(fresh),
      );
      if (!created.ok) return created;
      this.director.visitSoon(channelId);
      reply.plan("post");
      const cardId = await reply
        .send("post", await this.cards.card(fresh))
        .catch((error) => reporter.failed("discord", error));
      if (!reply.wasMadePrivate)
        await this.register
          .update(fresh, (held) => ({ ...held, cardId }))
          .catch((error) => reporter.caught(error));
      return undefined;
    });
  }

  private async start(request: Request): Handled {
    const allowed = await this.control(request, accept);
    if (!allowed.ok) return allowed;
    const lacking = allowed.value.stage === "sign-up" && lackingPermissions(request);
    return lacking || this.tell(request, await this.director.begin(allowed.value), "tournament-started");
  }

  private async leave(request: Request): Handled {
    const left = await this.register.step(whereOf(request), (held) =>
      withdraw(held, request.memberId, "left"),
    );
    if (!left.ok) return left;
    void this.director.visit(request.roomId);
    return request.answer("private", sentence(request.words.say("tournament-left")));
  }

  private async remove(request: Request): Handled {
    const memberId = request.options.text("member") ?? "";
    const how = memberId === request.memberId ? "left" : "removed";
    const removed = await this.control(request, (held) => withdraw(held, memberId, how));
    if (!removed.ok && removed.reason === "tournament-not-entered")
      return { reason: "tournament-member-not-entered" };
    return this.tell(request, removed, "tournament-removed", { removed: userMention(memberId) });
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
    this.cards.forget(request.roomId);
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
