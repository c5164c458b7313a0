import type { Level } from "../engine/game.js";
import {
  botLevelIn,
  isBetweenPeople,
  membersOf,
  otherSide,
  replay,
  type Seat,
  sidesOf,
} from "../engine/match.js";
import { deriveSeed, pick, seededRandom } from "../engine/random.js";
import { accept, type Result, refuse } from "../engine/result.js";
import { challengeClock, matchClock, refilled } from "./clocks.js";
import type { Refusal } from "./refusal.js";
import type { Challenge, MatchTable, Occasion, Pace, Place, Setup, Table, TableBase } from "./table.js";

export type Rival =
  { readonly kind: "bot"; readonly level: Level } | { readonly kind: "member"; readonly id: string };

/** A game that a member asks for. */
export interface Invitation {
  readonly setup: Setup;
  /** Absent when anyone may accept. */
  readonly rival: Rival | undefined;
  /** The asking member's side, if they chose one. */
  readonly side?: string | undefined;
  readonly pace?: Pace | undefined;
  /** `false` makes it casual. Otherwise it is rated if it can be. */
  readonly rated?: boolean | undefined;
  readonly occasion?: Occasion | undefined;
  readonly tag?: string | undefined;
  /** The id of the match whose sides `side` swaps, which makes it no choice of the member's. */
  readonly swaps?: string | undefined;
}

/** Who asks, where, and under which settings. */
export interface Host {
  readonly place: Place;
  readonly memberId: string;
  readonly language: string;
  readonly idleMinutes: number;
}

/** When something happens, with all the chance that a new table needs, so that the rules stay pure. */
export interface Moment {
  readonly now: number;
  readonly id: string;
  readonly seed: number;
}

const LOT = -1;

function isStandard({ game, options, position }: Setup): boolean {
  return position === undefined && (game.isStandard(options) || game.favours?.(options) === null);
}

/** What keeps a match from being rated, if anything does. */
export function whyUnrated(
  { place, memberId }: Pick<Host, "place" | "memberId">,
  { setup, rival, side, swaps }: Invitation,
): "rated-needs-people" | "rated-needs-standard" | "rated-needs-lot" | undefined {
  const isPerson = rival === undefined || (rival.kind === "member" && rival.id !== memberId);
  if (place.guildId === undefined || !isPerson) return "rated-needs-people";
  if (!isStandard(setup)) return "rated-needs-standard";
  return side !== undefined && swaps === undefined ? "rated-needs-lot" : undefined;
}

function newTable(host: Host, invitation: Invitation, id: string): Omit<TableBase, "clock"> {
  const { setup, occasion, tag, pace = "normal" } = invitation;
  const rated = invitation.rated !== false && whyUnrated(host, invitation) === undefined;
  const terms = { pace, rated, tallied: true, help: !rated, binding: false };
  return {
    id,
    key: host.place.key,
    guildId: host.place.guildId,
    setup,
    terms,
    occasion,
    tag,
    language: host.language,
  };
}

function deal(
  { game, options, position }: Setup,
  seats: readonly Seat[],
  seed: number,
): { opening: string; winnable: boolean } {
  if (position !== undefined) return { opening: position, winnable: false };
  const facesBot = seats.some(({ kind }) => kind === "bot");
  const person = game.sides[seats[0]?.kind === "bot" ? 1 : 0];
  const proven = facesBot ? game.dealer?.winnable(options, person, seed) : undefined;
  return {
    opening: game.formatPosition(proven ?? game.setup(options, seed)),
    winnable: proven !== undefined,
  };
}

/** A match on a fresh board, with `seats` in the order of the game's sides. `opening` takes the place of a deal. */
export function seatPlayers(
  base: TableBase,
  seats: readonly [Seat, Seat],
  seed: number,
  opening?: string,
): MatchTable {
  const { id, key, guildId, setup, terms, clock, occasion, tag, language } = base;
  const dealt = opening === undefined ? deal(setup, seats, seed) : { opening, winnable: false };
  return {
    kind: "match",
    ...{ id, key, guildId, setup, terms, clock, occasion, tag, language },
    match: replay(setup.game, { options: setup.options, seed, opening: dealt.opening, seats, moves: [] }),
    step: 0,
    standard: isStandard(setup),
    winnable: dealt.winnable,
    sidesByLot: false,
    assisted: false,
  };
}

/** In a rated match no side is the usual one, so that nobody gets the better one by asking first. */
function seatPair(
  base: TableBase,
  memberId: string,
  rival: Rival,
  chosen: string | undefined,
  seed: number,
): MatchTable {
  const { game } = base.setup;
  const settled = chosen ?? (base.terms.rated ? undefined : game.usualSide);
  const side = settled ?? pick(game.sides, seededRandom(deriveSeed(seed, LOT)));
  const own: Seat = { kind: "member", id: memberId };
  const table = seatPlayers(base, side === game.sides[0] ? [own, rival] : [rival, own], seed);
  const isAlone = rival.kind === "member" && rival.id === memberId;
  return { ...table, sidesByLot: settled === undefined && !isAlone };
}

/** A match when nobody else has to agree, otherwise a challenge. */
export function seatInvitation(host: Host, invitation: Invitation, { now, id, seed }: Moment): Table {
  const { rival, side, swaps } = invitation;
  const base = newTable(host, invitation, id);
  const { pace } = base.terms;
  if (rival && (rival.kind === "bot" || rival.id === host.memberId)) {
    const clock = matchClock(pace, host.idleMinutes, now);
    const table = seatPair({ ...base, clock }, host.memberId, rival, side, seed);
    return swaps === undefined ? table : { ...table, alternates: true };
  }
  const clock = challengeClock(pace, now);
  return { kind: "challenge", ...base, clock, challenger: host.memberId, target: rival?.id, side };
}

export function seatChallenge(
  challenge: Challenge,
  memberId: string,
  idleMinutes: number,
  { now, id, seed }: Moment,
): MatchTable {
  const base = { ...challenge, id, clock: matchClock(challenge.terms.pace, idleMinutes, now) };
  return seatPair(base, challenge.challenger, { kind: "member", id: memberId }, challenge.side, seed);
}

/** The same players under the same terms, with sides swapped, on a fresh board or from `opening`. */
export function swapped(table: MatchTable, { now, id, seed }: Moment, opening?: string): MatchTable {
  const [first, second] = table.match.seats;
  return seatPlayers({ ...table, id, clock: refilled(table.clock, now) }, [second, first], seed, opening);
}

/** A member who faces the bot keeps their side, and so do two people who have swapped for a pair's second game. */
export function restartSwapsSides({ match, alternates }: MatchTable): boolean {
  return !botLevelIn(match) && !(alternates && isBetweenPeople(match));
}

/** A fresh board for a live match. */
export function restarted(live: MatchTable, when: Moment): MatchTable {
  // The host is told that the tagged match is cancelled, and one start must not have a second end.
  const table = { ...live, tag: undefined };
  if (restartSwapsSides(table)) return swapped(table, when);
  const opening = botLevelIn(table.match) ? undefined : table.match.opening;
  const base = { ...table, id: when.id, clock: refilled(table.clock, when.now) };
  return {
    ...seatPlayers(base, table.match.seats, when.seed, opening),
    alternates: table.alternates || table.sidesByLot,
  };
}

/** The same game again, as `memberId` asks for it. Sides swap between people, and where a lot drew them. */
export function rematchOf(table: MatchTable, memberId: string): Result<Invitation, Refusal> {
  const { setup, match, terms, id } = table;
  const [side] = sidesOf(setup.game, match, memberId);
  if (side === undefined) return refuse({ reason: "bystander" });
  if (match.seats.some((seat) => seat.kind === "erased")) return refuse({ reason: "opponent-erased" });
  const level = botLevelIn(match);
  const other = membersOf(match).find((member) => member !== memberId) ?? memberId;
  const rival: Rival = level ? { kind: "bot", level } : { kind: "member", id: other };
  const same = { setup, rival, pace: terms.pace, rated: terms.rated };
  const keepsSide = level && !table.sidesByLot && !table.alternates;
  return accept(keepsSide ? { ...same, side } : { ...same, side: otherSide(setup.game, side), swaps: id });
}
