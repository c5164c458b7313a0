import type { Move } from "../../../src/engine/game.js";
import { present } from "../../../src/engine/result.js";
import type { Pace } from "../../../src/tables/table.js";

export const FORMATS = ["round-robin", "swiss", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS: Readonly<Record<Format, number>> = {
  "round-robin": 16,
  swiss: 128,
  knockout: 128,
};
export const MAX_SWISS_ROUNDS = 15;
export const GAMES_PER_PAIRING = 2;

export type Withdrawal = "left" | "removed" | "absent";

export interface Entrant {
  /** Both are gone once the member has erased their records. Nothing else in a round names them. */
  readonly memberId?: string | undefined;
  readonly name?: string | undefined;
  readonly withdrawn?: Withdrawal | undefined;
}

/** An index into the entrants. Once play has begun, 0 is the top seed. */
export type Player = number;
/** One of the two places in a pairing. The first takes the game's first side in the first game. */
export type Corner = 0 | 1;
export const CORNERS: readonly Corner[] = [0, 1];

export interface GameResult {
  /** `null` is a draw. */
  readonly winner: Corner | null;
  readonly moves: number;
  /** The corners that made a move. */
  readonly moved: readonly Corner[];
  readonly onTime: boolean;
}

export interface Verdict {
  readonly winner: Corner | null;
  /** A `forfeit` or `bye` without a winner had nobody left to win it. */
  readonly by: "games" | "quicker-win" | "seed" | "draw" | "forfeit" | "bye";
}

export interface Pairing {
  /** `null` is an empty place, which makes a bye. */
  readonly players: readonly [Player | null, Player | null];
  readonly games: readonly GameResult[];
  readonly verdict?: Verdict | undefined;
  /** Where it is played. It is dropped once the pairing is over and nothing is left to close there. */
  readonly venue?: Venue | undefined;
  /** The moves of a game whose thread was deleted, from which it goes on in the next. */
  readonly carried?: readonly Move[] | undefined;
}

export interface Venue {
  readonly threadId: string;
  /** The latest game, from 0, that is known to have been opened there. */
  readonly opened?: number | undefined;
  readonly isDeleted?: boolean | undefined;
}

export type Round = readonly Pairing[];

/** Plain JSON, stored as it is. */
export interface Tournament {
  /** That of the interaction which created it, so every thread of its own has a higher one. */
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Gone once they have erased their records. */
  readonly organiser?: string | undefined;
  readonly language: string;
  readonly game: string;
  readonly format: Format;
  readonly pace: Pace;
  /** What the organiser asked of a Swiss. */
  readonly roundsAsked?: number | undefined;
  readonly startsAt?: number | undefined;
  /** It is `called-off` when its time came with too few entrants. */
  readonly stage: "sign-up" | "playing" | "finished" | "cancelled" | "called-off";
  /** In the order of joining, and from the start in the order of seeding. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  readonly cardId?: string | undefined;
  /** It is over, its boards are closed and its end is announced. */
  readonly wrappedUp?: boolean | undefined;
}

/** Where a pairing stands in `rounds`, both from 0. */
export interface Slot {
  readonly round: number;
  readonly board: number;
}

export function isOver({ stage }: Tournament): boolean {
  return stage !== "sign-up" && stage !== "playing";
}

export function otherCorner(corner: Corner): Corner {
  return corner === 0 ? 1 : 0;
}

export function playerOf({ entrants }: Tournament, memberId: string): Player | undefined {
  const player = entrants.findIndex((entrant) => entrant.memberId === memberId);
  return player < 0 ? undefined : player;
}

export function entrantOf({ entrants }: Tournament, player: Player | null): Entrant | undefined {
  return player === null ? undefined : entrants[player];
}

export function winnerOf({ players, verdict }: Pairing): Player | null {
  return verdict && verdict.winner !== null ? players[verdict.winner] : null;
}

export function pairingAt({ rounds }: Tournament, { round, board }: Slot): Pairing {
  return present(rounds[round]?.[board], "a pairing");
}

export function slotsWhere({ rounds }: Tournament, holds: (pairing: Pairing) => unknown): Slot[] {
  return rounds.flatMap((pairings, round) =>
    pairings.flatMap((pairing, board) => (holds(pairing) ? { round, board } : [])),
  );
}

export function withPairing(tournament: Tournament, slot: Slot, change: Partial<Pairing>): Tournament {
  const round = present(tournament.rounds[slot.round], "a round");
  const changed = round.with(slot.board, { ...pairingAt(tournament, slot), ...change });
  return { ...tournament, rounds: tournament.rounds.with(slot.round, changed) };
}

/** How many rounds its entrants make. A Swiss ends sooner if no pairing is left that keeps its rules. */
export function plannedRounds({ format, entrants: { length }, roundsAsked }: Tournament): number {
  const allPlayAll = length - 1 + (length % 2);
  const halvings = Math.ceil(Math.log2(length));
  if (format === "round-robin") return allPlayAll;
  return format === "knockout" ? halvings : Math.min(roundsAsked ?? halvings, allPlayAll);
}
