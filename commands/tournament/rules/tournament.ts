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
export const MAX_NAME_LENGTH = 50;

/** How many days lie between one night and the next. */
export const REPEATS = { daily: 1, weekly: 7 } as const;
export const MOST_EMPTY_NIGHTS = 3;
/** After so many days in which a round could not be played, the tournament is given up. */
export const MOST_STALLED_DAYS = 3;

export type Withdrawal = "left" | "removed" | "absent";

export interface Entrant {
  /** Both are gone once the member has erased their records. Nothing else in a round names them. */
  readonly memberId?: string | undefined;
  readonly name?: string | undefined;
  readonly withdrawn?: Withdrawal | undefined;
  /** Joined a Swiss that had begun. */
  readonly isLate?: boolean | undefined;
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
  /** The corners that made a move, resigned or agreed to a draw. */
  readonly moved: readonly Corner[];
  readonly onTime: boolean;
  /** It was won on the board, in a game that one side wins by force. Only then does its length say who played better. */
  readonly isRace?: boolean | undefined;
}

export interface PairingResult {
  readonly winner: Corner | null;
  /** A `forfeit` or `bye` without a winner had nobody left to win it. `seed` is only read, in stored results. */
  readonly by: "games" | "quicker-win" | "play-off" | "held-draw" | "seed" | "draw" | "forfeit" | "bye";
}

export interface Pairing {
  /** `null` is an empty place, which makes a bye. */
  readonly players: readonly [Player | null, Player | null];
  readonly games: readonly GameResult[];
  readonly verdict?: PairingResult | undefined;
  /** The corners that said that they are here, before they had a move to make. */
  readonly checkedIn?: readonly Corner[] | undefined;
  /** Where it is played. It is dropped once the pairing is over and nothing is left to close there. */
  readonly venue?: Venue | undefined;
  /** The moves of a game whose thread was lost, from which it goes on in the next. */
  readonly carried?: readonly Move[] | undefined;
  /** What that game's two sides had left on their clocks. */
  readonly carriedBanks?: readonly [number, number] | undefined;
}

export interface Venue {
  readonly threadId: string;
  /** The latest game, from 0, that is known to have been opened there. */
  readonly opened?: number | undefined;
  /** Or locked, which is as final for its players. */
  readonly isDeleted?: boolean | undefined;
}

export type Round = readonly Pairing[];

export interface Repeat {
  readonly every: keyof typeof REPEATS;
  /** The start of the first night, whose local time of day all later ones keep. */
  readonly firstAt: number;
  /** How many nights in a row, just before this one, had no champion. */
  readonly emptyNights: number;
}

/** Something that only a person can mend keeps a round from being played. */
export interface Stall {
  readonly cause: "threads" | "game" | "host";
  readonly since: number;
  readonly isTold?: boolean | undefined;
}

/** Plain JSON, stored as it is. */
export interface Tournament {
  /** A snowflake from when it was created, so every thread of its own has a higher one. */
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  /** Gone once they have erased their records. */
  readonly organiser?: string | undefined;
  /** The organiser's own text. */
  readonly name?: string | undefined;
  readonly language: string;
  readonly game: string;
  readonly format: Format;
  readonly pace: Pace;
  /** What the organiser asked of a Swiss. */
  readonly roundsAsked?: number | undefined;
  readonly startsAt?: number | undefined;
  /** When its first round was paired, which may be before `startsAt`. */
  readonly beganAt?: number | undefined;
  readonly repeat?: Repeat | undefined;
  /** It is `called-off` when its time came with too few entrants. */
  readonly stage: "sign-up" | "playing" | "finished" | "cancelled" | "called-off";
  /** Why Gato cancelled it by itself: it was away at the start, or play was stalled for too long. */
  readonly givenUp?: "missed" | "stalled" | undefined;
  readonly stall?: Stall | undefined;
  /** In the order of joining, and from the start in the order of seeding. */
  readonly entrants: readonly Entrant[];
  /** Members who may not join: those who were removed, and whoever removed a player during play. */
  readonly barred?: readonly string[] | undefined;
  readonly rounds: readonly Round[];
  /** These two are messages that are still to be sent. */
  readonly owesPing?: boolean | undefined;
  readonly owesReminder?: boolean | undefined;
  readonly cardId?: string | undefined;
  /** It is over, its boards are closed and its end is announced. */
  readonly wrappedUp?: boolean | undefined;
  readonly isInHistory?: boolean | undefined;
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

/** Everyone whose id it holds. */
export function membersNamedIn({ organiser, entrants, barred = [] }: Tournament): string[] {
  return [organiser, ...entrants.map(({ memberId }) => memberId), ...barred].filter((id) => id !== undefined);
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
export function plannedRounds({ format, entrants, roundsAsked }: Tournament): number {
  const allPlayAll = entrants.length - 1 + (entrants.length % 2);
  // A late entrant must not add a round for the others.
  const halvings = Math.ceil(Math.log2(entrants.filter(({ isLate }) => !isLate).length));
  if (format === "round-robin") return allPlayAll;
  return format === "knockout" ? halvings : Math.min(roundsAsked ?? halvings, allPlayAll);
}
