import type { Level, Move, Outcome, Position, Rules } from "./game.js";
import { MOVE_LIMIT } from "./history.js";

export type Seat =
  | { readonly kind: "member"; readonly id: string }
  | { readonly kind: "bot"; readonly level: Level }
  /** A member who has since erased their records. */
  | { readonly kind: "erased" };

/** Endings that the players bring about; the others follow from the moves. */
export type Decision = "resignation" | "agreement" | "timeout";

/** All that is stored of a match. Replaying it gives the rest. */
export interface MatchRecord {
  readonly options: object;
  readonly seed: number;
  /** Position text, kept so that a better dealer never changes an old match. */
  readonly opening: string;
  /** In the order of the game's `sides`. */
  readonly seats: readonly [Seat, Seat];
  readonly moves: readonly Move[];
  readonly outcome?: Outcome | undefined;
}

export interface Match extends MatchRecord {
  readonly position: Position;
  /** The position before the last move. */
  readonly previous?: Position | undefined;
  /** The positions before the last few moves, so that those can be shown without a replay. */
  readonly recent: readonly Position[];
}

export const RECENT = 4;

/** The opening and the position after each move. Throws when the record breaks the rules. */
export function positionsOf(rules: Rules, record: MatchRecord): Position[] {
  const opening = rules.parsePosition(record.opening, record.options);
  if (!opening.ok) throw new RangeError(`The opening cannot be read: ${opening.reason}.`);
  let position = opening.value;
  const positions = [position];
  for (const move of record.moves) {
    position = rules.play(position, move);
    positions.push(position);
  }
  return positions;
}

/** In a game that lists this as the only move, nobody is asked to press it. */
export const PASS = "pass";

function mustPass(rules: Rules, position: Position): boolean {
  const moves = rules.moves(position);
  return moves.length === 1 && moves[0] === PASS;
}

function withForcedPass(rules: Rules, match: Match): Match {
  const isForced =
    !match.outcome && match.moves.length < (rules.moveLimit ?? MOVE_LIMIT) && mustPass(rules, match.position);
  return isForced ? advance(rules, match, PASS) : match;
}

export function replay(rules: Rules, record: MatchRecord): Match {
  const positions = positionsOf(rules, record);
  const position = positions.pop() as Position;
  const outcome = record.outcome ?? rules.outcome(position);
  return withForcedPass(rules, {
    ...record,
    position,
    previous: positions.at(-1),
    recent: positions.slice(-RECENT),
    outcome,
  });
}

/** Plays the move, and any forced `pass` after it. */
export function advance(rules: Rules, match: Match, move: Move): Match {
  const position = rules.play(match.position, move);
  return withForcedPass(rules, {
    ...match,
    moves: match.moves.concat(move),
    position,
    previous: match.position,
    recent: [...match.recent.slice(1 - RECENT), match.position],
    outcome: rules.outcome(position),
  });
}

/** Whether the side has had a move. Past the first few, both are taken to have had one. */
export function hasMoved({ moves, recent }: Match, side: string): boolean {
  return moves.length > recent.length || recent.some(({ turn }) => turn === side);
}

/** How many moves go back with the last one that `side` chose, or that anyone did; 0 where there is none. */
export function movesToUndo(rules: Rules, record: MatchRecord, side?: string): number {
  const last = positionsOf(rules, record)
    .slice(0, -1)
    .findLastIndex((position) => position.turn === (side ?? position.turn) && !mustPass(rules, position));
  return last < 0 ? 0 : record.moves.length - last;
}

/** The result when the side to move runs out of time. */
export function outcomeOnTime(rules: Rules, position: Position): Outcome {
  const other = otherSide(rules, position.turn);
  return { winner: rules.canWin?.(position, other) === false ? null : other, reason: "timeout" };
}

export function otherSide(rules: Rules, side: string): string {
  return side === rules.sides[0] ? rules.sides[1] : rules.sides[0];
}

export function seatOf(rules: Rules, match: MatchRecord, side: string): Seat {
  return match.seats[side === rules.sides[0] ? 0 : 1];
}

/** None for a bystander, both for someone playing themselves. */
export function sidesOf(rules: Rules, match: MatchRecord, memberId: string): string[] {
  return rules.sides.filter((side) => memberIn(seatOf(rules, match, side)) === memberId);
}

export function memberIn(seat: Seat): string | undefined {
  return seat.kind === "member" ? seat.id : undefined;
}

/** The different people in the match. */
export function membersOf({ seats }: MatchRecord): string[] {
  const [first, second] = [memberIn(seats[0]), memberIn(seats[1])];
  return (first === second ? [first] : [first, second]).filter((id) => id !== undefined);
}

export function isBetweenPeople(match: MatchRecord): boolean {
  return membersOf(match).length === 2;
}

export function botLevelIn(match: MatchRecord): Level | undefined {
  return match.seats.find((seat) => seat.kind === "bot")?.level;
}
