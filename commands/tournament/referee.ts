import { userMention } from "discord.js";
import { KeyedQueue } from "../../src/base/keyed-queue.js";
import { buttonId } from "../../src/discord/button-id.js";
import { button, rowsOf, sentence } from "../../src/discord/components.js";
import type { AnyRefusal } from "../../src/discord/request.js";
import type { Message } from "../../src/discord/transport/message.js";
import { memberIn, seatOf } from "../../src/engine/match.js";
import type { Words } from "../../src/kit/words.js";
import { type Action, SYSTEM } from "../../src/tables/action.js";
import { isLive, type MatchTable, type Place } from "../../src/tables/table.js";
import { hostRefusal } from "./host.js";
import type { Notices } from "./notices.js";
import type { Pacer } from "./pacer.js";
import type { Parts } from "./parts.js";
import type { Register, Whereabouts } from "./register.js";
import { withoutPlay, withResult } from "./rules/steps.js";
import { fixtureOf, matchIdOf, nextTable, resultOf, sideOf, VOID } from "./rules/tables.js";
import {
  CORNERS,
  entrantOf,
  type GameResult,
  isOver,
  type Pairing,
  type Player,
  pairingAt,
  type Slot,
  type Tournament,
  type Venue,
  winnerOf,
  withPairing,
} from "./rules/tournament.js";
import { writtenName } from "./views/names.js";

/** The last two are worth another try later: Discord or the hall refused something, or the host bot gave no answer. */
export type Progress = "more" | "done" | "stuck" | "host-silent";

/** A pairing that has a thread, as it stands. */
interface Situation {
  readonly tournament: Tournament;
  readonly slot: Slot;
  readonly pairing: Pairing;
  readonly venue: Venue;
  readonly place: Place;
}

/**
 * Sees to one pairing's games. Each step looks at what is stored, does the one thing that is missing and notes
 * it, so it can be cut off anywhere and run again.
 */
export class Referee {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly parts: Parts,
    private readonly register: Register,
    private readonly notices: Notices,
    private readonly pacer: Pacer,
  ) {}

  /** Takes steps until none is left to take. */
  tend(where: Whereabouts, slot: Slot): Promise<Progress> {
    return this.queue.run(`${where.channelId} ${slot.round} ${slot.board}`, async () => {
      let progress: Progress = "more";
      while (progress === "more") progress = await this.step(where, slot);
      return progress;
    });
  }

  /** Whether its game is running as it should, which can be told without the store. */
  async isInOrder(tournament: Tournament, slot: Slot): Promise<boolean> {
    const { venue, verdict, games } = pairingAt(tournament, slot);
    if (!venue || venue.isDeleted || venue.opened !== games.length || verdict || isOver(tournament))
      return false;
    const table = await this.parts.hall.read({ key: venue.threadId, guildId: tournament.guildId });
    return table?.id === matchIdOf(venue.threadId, games.length) && isLive(table) && !table.clock.paused;
  }

  private async step(where: Whereabouts, slot: Slot): Promise<Progress> {
    const tournament = await this.register.recall(where);
    const pairing = tournament && pairingAt(tournament, slot);
    if (!tournament || !pairing?.venue) return "done";
    const { venue, games } = pairing;
    const situation = {
      tournament,
      slot,
      pairing,
      venue,
      place: { key: venue.threadId, guildId: tournament.guildId },
    };
    if (pairing.verdict || isOver(tournament)) return this.vacate(situation);
    if (!this.parts.games.has(tournament.game)) return "done";

    const id = matchIdOf(venue.threadId, games.length);
    const held = await this.parts.hall.read(situation.place);
    const table = held?.id === id && held.kind === "match" ? held : await this.parts.records.match(id);
    if (table && !isLive(table)) return this.count(situation, resultOf(table));
    if (venue.isDeleted) return this.carryOver(situation, table);
    const wasOpened = venue.opened === games.length;
    if (!table) return wasOpened ? this.count(situation, VOID) : this.open(situation, held?.id);
    if (table.clock.paused) {
      if (!(await this.parts.boards.refresh(table))) return "stuck";
      // A clock that was paused in mid-game is the timekeeper's to start, once its player can be heard too.
      return wasOpened ? "done" : this.act(situation, { kind: "start-clock", by: SYSTEM, at: { id } });
    }
    if (wasOpened) return "done";
    return this.note(situation, (now) => ({ venue: now.venue && { ...now.venue, opened: games.length } }));
  }

  /** `held` gives way, since the thread is the pairing's whatever a passer-by has started there. */
  private async open(situation: Situation, held: string | undefined): Promise<Progress> {
    const { tournament, slot } = situation;
    const game = this.parts.games.get(tournament.game);
    if (!game) return "done";
    const refusal = await this.askHost(situation, situation.pairing.players);
    if (refusal) return this.callOff(situation, refusal);
    const { idleMinutes } = await this.parts.preferences.server(tournament.guildId);
    await this.askForCheckIn(situation);
    await this.pacer.turn();
    let table: MatchTable;
    try {
      table = nextTable(tournament, slot, { game, idleMinutes, now: this.parts.clock() });
    } catch (error) {
      this.parts.reporter.caught(error);
      return this.count(situation, VOID);
    }
    return this.act(situation, {
      kind: "open",
      table,
      by: SYSTEM,
      at: held === undefined ? undefined : { id: held },
    });
  }

  private askHost(
    { tournament }: Situation,
    players: readonly (Player | null)[],
  ): Promise<AnyRefusal | undefined> {
    return hostRefusal(
      this.parts,
      tournament,
      players.flatMap((player) => entrantOf(tournament, player)?.memberId ?? []),
    );
  }

  /** Asks about each player alone, so that one whom the host bot refuses does not take the other out too. */
  private async callOff(situation: Situation, refusal: AnyRefusal): Promise<Progress> {
    const { tournament, slot, pairing, venue } = situation;
    if (refusal.reason === "host-silent") return "host-silent";
    const alone = await Promise.all(pairing.players.map((player) => this.askHost(situation, [player])));
    if (alone.some((each) => each?.reason === "host-silent")) return "host-silent";
    const refused = pairing.players.flatMap((player, corner) =>
      alone[corner] && player !== null ? player : [],
    );
    await this.notices.tellOfRefusal(tournament, venue.threadId, refusal);
    await this.register.update(tournament, (held) => withoutPlay(held, slot, refused));
    return "more";
  }

  /** Whoever missed the first move of game 1 has no move in game 2 until the opponent makes one, who may have gone. */
  private async askForCheckIn(situation: Situation): Promise<void> {
    const {
      tournament,
      slot,
      pairing: { games, players },
    } = situation;
    const memberId = entrantOf(tournament, players[0])?.memberId;
    if (games.length !== 1 || games[0]?.moved.includes(0) || !memberId) return;
    const id = buttonId("tournament-here", tournament.id, slot.round, slot.board);
    await this.post(situation, "here", (words) =>
      sentence(
        words.say("tournament-check-in", { player: userMention(memberId) }),
        rowsOf(button(words.say("button-tournament-here"), id, "green")),
      ),
    );
  }

  /** The moves are stored before the table goes, and the table goes before its clock can run out. */
  private carryOver(situation: Situation, table: MatchTable | undefined): Promise<Progress> {
    if (!table) return this.note(situation, () => ({ venue: undefined }));
    const { moves } = table.match;
    if (situation.pairing.carried?.length !== moves.length)
      return this.note(situation, () => ({ carried: moves, carriedBanks: table.clock.banks }));
    return this.act(situation, { kind: "clear", by: SYSTEM, at: { id: table.id } });
  }

  /** Leaving resigns the game on the board. Being removed does not, or an organiser could hand out rated losses. */
  private async vacate(situation: Situation): Promise<Progress> {
    const { tournament, pairing, place } = situation;
    const { hall, games } = this.parts;
    if (!games.has(tournament.game)) await hall.act(place, { kind: "clear", by: SYSTEM });
    const table = await hall.read(place);
    const fixture = fixtureOf(table);
    if (table?.kind !== "match" || !fixture || !isLive(table))
      return this.note(situation, () => ({ venue: undefined }));
    const leaver = CORNERS.find(
      (corner) => entrantOf(tournament, pairing.players[corner])?.withdrawn === "left",
    );
    // Their seat still names a leaver who has erased their records.
    const { setup, match } = table;
    const id = leaver !== undefined && memberIn(seatOf(setup.game, match, sideOf(setup, fixture, leaver)));
    const ending = id
      ? ({ kind: "resign", by: { kind: "member", id } } as const)
      : ({ kind: "clear", by: SYSTEM } as const);
    await this.explain(situation);
    return this.act(situation, { ...ending, at: { id: table.id } });
  }

  /** Tells the thread why its game stops. */
  private explain(situation: Situation): Promise<void> {
    const winner = winnerOf(situation.pairing);
    return this.post(situation, "why", (words) =>
      sentence(
        winner === null
          ? words.say("tournament-stopped")
          : words.say("tournament-walkover", { name: writtenName(situation.tournament, winner, words) }),
      ),
    );
  }

  /** `tag` keeps a second try from doubling it. The pairing goes on whether or not it gets through. */
  private async post(
    { tournament, place }: Situation,
    tag: string,
    write: (words: Words) => Message,
  ): Promise<void> {
    const { api, illustrator, reporter } = this.parts;
    const words = await illustrator.publicWords(tournament.guildId, tournament.language);
    await this.pacer.turn();
    await api
      .post(place.key, write(words), `${place.key}-${tag}`)
      .catch((error) => reporter.failed("discord", error));
  }

  private async act({ place }: Situation, action: Action): Promise<Progress> {
    return (await this.parts.hall.act(place, action)).ok ? "more" : "stuck";
  }

  private async count({ tournament, slot, pairing }: Situation, result: GameResult): Promise<Progress> {
    await this.register.update(tournament, (held) => withResult(held, slot, pairing.games.length, result));
    return "more";
  }

  private async note(
    { tournament, slot }: Situation,
    change: (now: Pairing) => Partial<Pairing>,
  ): Promise<Progress> {
    await this.register.update(tournament, (held) => withPairing(held, slot, change(pairingAt(held, slot))));
    return "more";
  }
}
