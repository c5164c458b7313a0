import { randomBytes, randomInt } from "node:crypto";
import type { Level } from "../engine/game.js";
import { botLevelIn, membersOf, otherSide, replay, type Seat, sidesOf } from "../engine/match.js";
import { deriveSeed, pick, seededRandom } from "../engine/random.js";
import { accept, present, type Result, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import type { Language } from "../locales/language.js";
import type { Refusal } from "./refusal.js";
import type { MatchTable, Place, Setup, Table, TableBase } from "./table.js";

export type Rival =
  { readonly kind: "bot"; readonly level: Level } | { readonly kind: "member"; readonly id: string };

/** A game that a member asks for. */
export interface Invitation {
  readonly setup: Setup;
  /** Absent when anyone may accept. */
  readonly rival: Rival | undefined;
  /** The asking member's side, if they chose one. */
  readonly side?: string | undefined;
}

/** Who asks, where, and under which settings. */
export interface Host {
  readonly place: Place;
  readonly memberId: string;
  readonly language: Language;
  readonly idleMinutes: number;
}

const LOT = -1;

function newTable({ place: { key, guildId }, language }: Host, setup: Setup, now: number): TableBase {
  return { id: randomBytes(9).toString("base64url"), key, guildId, setup, language, waitingSince: now };
}

function dealOpening(
  setup: Setup,
  seed: number,
  sideToFavour?: string,
): { opening: string; winnable: boolean } {
  if (setup.position !== undefined) return { opening: setup.position, winnable: false };
  const game = gameOf(setup.game);
  const proven =
    sideToFavour === undefined ? undefined : game.dealer?.winnable(setup.options, sideToFavour, seed);
  return {
    opening: game.formatPosition(proven ?? game.setup(setup.options, seed)),
    winnable: proven !== undefined,
  };
}

export function seatMatch(
  host: Host,
  { setup, side: chosen }: Invitation,
  rival: Rival,
  now: number,
): MatchTable {
  const game = gameOf(setup.game);
  const seed = randomInt(2 ** 32);
  const settled = chosen ?? game.usualSide;
  const side = settled ?? pick(game.sides, seededRandom(deriveSeed(seed, LOT)));
  const own: Seat = { kind: "member", id: host.memberId };
  const seats = side === game.sides[0] ? ([own, rival] as const) : ([rival, own] as const);
  const { opening, winnable } = dealOpening(setup, seed, rival.kind === "bot" ? side : undefined);
  return {
    kind: "match",
    ...newTable(host, setup, now),
    match: replay(game, { options: setup.options, seed, opening, seats, moves: [] }),
    step: 0,
    standard: setup.position === undefined && game.isStandard(setup.options),
    winnable,
    sidesByLot: settled === undefined && !isHost(host, rival),
    assisted: false,
    idleMinutes: host.idleMinutes,
    reminded: false,
  };
}

function isHost(host: Host, rival: Rival): boolean {
  return rival.kind === "member" && rival.id === host.memberId;
}

/** A match when nobody else has to agree, otherwise a challenge. */
export function seatInvitation(host: Host, invitation: Invitation, now: number): Table {
  const { setup, rival, side } = invitation;
  if (rival && (rival.kind === "bot" || isHost(host, rival))) return seatMatch(host, invitation, rival, now);
  return {
    kind: "challenge",
    ...newTable(host, setup, now),
    challenger: host.memberId,
    target: rival?.id,
    side,
  };
}

/** The same game, options and players again, as `memberId` asks for it. Two people swap sides. */
export function rematchOf(
  { setup, match }: MatchTable,
  memberId: string,
): Result<Invitation & { readonly rival: Rival }, Refusal> {
  const game = gameOf(setup.game);
  const [side] = sidesOf(game, match, memberId);
  if (side === undefined) return refuse({ reason: "bystander" });
  if (match.seats.some((seat) => seat.kind === "erased")) return refuse({ reason: "opponent-erased" });
  const level = botLevelIn(match);
  if (level) return accept({ setup, side, rival: { kind: "bot", level } });
  const members = membersOf(match);
  const id = members.find((member) => member !== memberId) ?? present(members[0], "a player");
  return accept({ setup, side: otherSide(game, side), rival: { kind: "member", id } });
}
