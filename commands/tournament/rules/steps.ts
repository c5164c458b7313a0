import { DAY } from "../../../src/base/time.js";
import { accept, type Result, refuse } from "../../../src/engine/result.js";
import { absentFrom, resultAt } from "./pairing.js";
import { nextRound } from "./rounds.js";
import {
  CORNERS,
  type Entrant,
  type GameResult,
  isOver,
  MAX_ENTRANTS,
  MIN_ENTRANTS,
  MOST_STALLED_DAYS,
  type Player,
  pairingAt,
  plannedRounds,
  playerOf,
  type Slot,
  type Stall,
  type Tournament,
  type Withdrawal,
  winnerOf,
  withPairing,
} from "./tournament.js";

export type StepFault =
  | {
      readonly reason:
        | "tournament-over"
        | "tournament-begun"
        | "tournament-entered"
        | "tournament-barred"
        | "tournament-own-result"
        | "tournament-not-awaited"
        | "tournament-not-entered";
    }
  | { readonly reason: "tournament-full" | "tournament-too-few"; readonly limit: number };

export type Step = Result<Tournament, StepFault>;

/** Settles the pairings that can be settled, and goes on to the next round or the end when all are. */
function advance(tournament: Tournament): Tournament {
  const round = (tournament.rounds.at(-1) ?? []).map((pairing, board) =>
    pairing.verdict
      ? pairing
      : { ...pairing, verdict: resultAt(tournament, { round: tournament.rounds.length - 1, board }) },
  );
  const settled =
    round.length > 0 ? { ...tournament, rounds: tournament.rounds.with(-1, round) } : tournament;
  if (round.some(({ verdict }) => !verdict)) return settled;
  const next = nextRound(settled);
  return next
    ? advance({ ...settled, rounds: [...settled.rounds, next] })
    : { ...settled, stage: "finished" };
}

function withEntrant(tournament: Tournament, player: Player, change: Entrant): Tournament {
  const entrants = tournament.entrants.with(player, { ...tournament.entrants[player], ...change });
  return { ...tournament, entrants };
}

function pastSignUp(tournament: Tournament): Step | undefined {
  if (tournament.stage === "sign-up") return undefined;
  return refuse({ reason: isOver(tournament) ? "tournament-over" : "tournament-begun" });
}

/** Until half its rounds are played, and while a round is still to be paired. */
export function takesLateEntrants(tournament: Tournament): boolean {
  const { format, stage, entrants, rounds } = tournament;
  if (format !== "swiss" || stage !== "playing") return false;
  const planned = plannedRounds({ ...tournament, entrants: [...entrants, { isLate: true }] });
  return rounds.length - 1 < planned / 2 && rounds.length < planned;
}

export function join(tournament: Tournament, memberId: string, name: string): Step {
  const limit = MAX_ENTRANTS[tournament.format];
  const isLate = takesLateEntrants(tournament);
  const closed = !isLate && pastSignUp(tournament);
  if (closed) return closed;
  const entered = tournament.entrants.find((entrant) => entrant.memberId === memberId);
  if (entered?.withdrawn || tournament.barred?.includes(memberId))
    return refuse({ reason: "tournament-barred" });
  if (entered) return refuse({ reason: "tournament-entered" });
  if (tournament.entrants.length >= limit) return refuse({ reason: "tournament-full", limit });
  return accept({
    ...tournament,
    entrants: [...tournament.entrants, { memberId, name, ...(isLate && { isLate }) }],
  });
}

/** Those without a rating are seeded after the others, in the order that they joined. */
export function start(tournament: Tournament, ratings: ReadonlyMap<string, number>): Step {
  const late = pastSignUp(tournament);
  if (late) return late;
  if (tournament.entrants.length < MIN_ENTRANTS)
    return refuse({ reason: "tournament-too-few", limit: MIN_ENTRANTS });
  const rating = ({ memberId = "" }: Entrant): number => ratings.get(memberId) ?? Number.MIN_SAFE_INTEGER;
  const entrants = tournament.entrants.toSorted((one, other) => rating(other) - rating(one));
  return accept(advance({ ...tournament, stage: "playing", entrants }));
}

function isKnockedOut({ format, rounds }: Tournament, player: Player): boolean {
  const pairing = rounds.at(-1)?.find(({ players }) => players.includes(player));
  return (
    format === "knockout" && (!pairing || (pairing.verdict !== undefined && winnerOf(pairing) !== player))
  );
}

function withdraw(tournament: Tournament, memberId: string, withdrawn: Withdrawal): Step {
  if (isOver(tournament)) return refuse({ reason: "tournament-over" });
  const player = playerOf(tournament, memberId);
  if (player === undefined) return refuse({ reason: "tournament-not-entered" });
  if (tournament.stage === "sign-up") {
    return accept({ ...tournament, entrants: tournament.entrants.toSpliced(player, 1) });
  }
  if (tournament.entrants[player]?.withdrawn || isKnockedOut(tournament, player)) {
    return refuse({ reason: "tournament-not-entered" });
  }
  return accept(advance(withEntrant(tournament, player, { withdrawn })));
}

export function leave(tournament: Tournament, memberId: string): Step {
  return withdraw(tournament, memberId, "left");
}

/** Someone who has left or is knocked out still has a result to protect. */
function hasStake(tournament: Tournament, memberId: string): boolean {
  return tournament.stage === "playing" && playerOf(tournament, memberId) !== undefined;
}

/** Whoever removes a player during play cannot then join late and profit by it. */
export function remove(tournament: Tournament, memberId: string, by: string): Step {
  if (memberId === by) return leave(tournament, memberId);
  if (hasStake(tournament, by)) return refuse({ reason: "tournament-own-result" });
  const barred = [...new Set([...(tournament.barred ?? []), tournament.stage === "playing" ? by : memberId])];
  return withdraw({ ...tournament, barred }, memberId, "removed");
}

/** Without `by`, it is Gato that cancels. */
export function cancel(tournament: Tournament, by?: string): Step {
  if (isOver(tournament)) return refuse({ reason: "tournament-over" });
  if (by !== undefined && hasStake(tournament, by)) return refuse({ reason: "tournament-own-result" });
  return accept({ ...tournament, stage: "cancelled" });
}

/** For a pairing that may not be played. `refused` are out of the tournament; if there are none, nobody scores. */
export function withoutPlay(tournament: Tournament, slot: Slot, refused: readonly Player[]): Tournament {
  if (tournament.stage !== "playing" || pairingAt(tournament, slot).verdict) return tournament;
  if (refused.length === 0)
    return advance(withPairing(tournament, slot, { verdict: { winner: null, by: "forfeit" } }));
  return advance(
    refused.reduce((rest, player) => withEntrant(rest, player, { withdrawn: "removed" }), tournament),
  );
}

/** Notes what keeps play waiting, or that nothing does, and gives up after too long. No change gives the same object. */
export function withStall(
  tournament: Tournament,
  cause: Stall["cause"] | undefined,
  now: number,
): Tournament {
  const { stall, stage } = tournament;
  if (stall?.cause !== cause) return { ...tournament, stall: cause && { cause, since: now } };
  const isHopeless = stage === "playing" && stall && now - stall.since >= MOST_STALLED_DAYS * DAY;
  return isHopeless ? { ...tournament, stage: "cancelled", givenUp: "stalled" } : tournament;
}

/** Notes that a player is at their board, so that they are not withdrawn as absent. */
export function checkIn(tournament: Tournament, slot: Slot, memberId: string): Step {
  const pairing = tournament.rounds[slot.round]?.[slot.board];
  const corner = CORNERS.find((each) => pairing?.players[each] === playerOf(tournament, memberId));
  if (!pairing || pairing.verdict || corner === undefined)
    return refuse({ reason: "tournament-not-awaited" });
  return accept(
    withPairing(tournament, slot, { checkedIn: [...new Set([...(pairing.checkedIn ?? []), corner])] }),
  );
}

/** `game` counts from 0. A result that is in already, or no longer matters, changes nothing. */
export function withResult(tournament: Tournament, slot: Slot, game: number, result: GameResult): Tournament {
  const pairing = pairingAt(tournament, slot);
  if (tournament.stage !== "playing" || pairing.verdict || pairing.games.length !== game) return tournament;
  const games = [...pairing.games, result];
  const absent = absentFrom({ ...pairing, games }).flatMap((corner) => pairing.players[corner] ?? []);
  return advance(
    absent.reduce(
      (rest, player) => withEntrant(rest, player, { withdrawn: "absent" }),
      withPairing(tournament, slot, { games, carried: undefined, carriedBanks: undefined }),
    ),
  );
}

/** The member leaves if they are still playing. Their results stay, under no name. */
export function withoutMember(tournament: Tournament, memberId: string): Tournament {
  const step = leave(tournament, memberId);
  const left = step.ok ? step.value : tournament;
  const player = playerOf(left, memberId);
  return {
    ...(player === undefined ? left : withEntrant(left, player, { memberId: undefined, name: undefined })),
    organiser: left.organiser === memberId ? undefined : left.organiser,
    barred: left.barred?.filter((id) => id !== memberId),
  };
}
