import { accept, type Result, refuse } from "../../../src/engine/result.js";
import { nextRound } from "./rounds.js";
import {
  type Entrant,
  type GameResult,
  isOver,
  MAX_ENTRANTS,
  MIN_ENTRANTS,
  type Player,
  pairingAt,
  playerOf,
  type Slot,
  type Tournament,
  type Withdrawal,
  winnerOf,
  withPairing,
} from "./tournament.js";
import { absentFrom, verdictOn } from "./verdict.js";

export type StepFault =
  | {
      readonly reason:
        | "tournament-over"
        | "tournament-begun"
        | "tournament-entered"
        | "tournament-not-entered";
    }
  | { readonly reason: "tournament-full" | "tournament-too-few"; readonly limit: number };

export type Step = Result<Tournament, StepFault>;

/** Settles the pairings that can be settled, and goes on to the next round or the end when all are. */
function advance(tournament: Tournament): Tournament {
  const round = (tournament.rounds.at(-1) ?? []).map((pairing) =>
    pairing.verdict ? pairing : { ...pairing, verdict: verdictOn(tournament, pairing) },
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

export function join(tournament: Tournament, memberId: string, name: string): Step {
  const limit = MAX_ENTRANTS[tournament.format];
  const late = pastSignUp(tournament);
  if (late) return late;
  if (playerOf(tournament, memberId) !== undefined) return refuse({ reason: "tournament-entered" });
  if (tournament.entrants.length >= limit) return refuse({ reason: "tournament-full", limit });
  return accept({ ...tournament, entrants: [...tournament.entrants, { memberId, name }] });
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

export function withdraw(tournament: Tournament, memberId: string, withdrawn: Withdrawal): Step {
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

export function cancel(tournament: Tournament): Step {
  return isOver(tournament)
    ? refuse({ reason: "tournament-over" })
    : accept({ ...tournament, stage: "cancelled" });
}

/** `game` counts from 0. A result that is in already, or no longer matters, changes nothing. */
export function withResult(tournament: Tournament, slot: Slot, game: number, result: GameResult): Tournament {
  const pairing = pairingAt(tournament, slot);
  if (tournament.stage !== "playing" || pairing.verdict || pairing.games.length !== game) return tournament;
  const games = [...pairing.games, result];
  const absent = absentFrom(games).flatMap((corner) => pairing.players[corner] ?? []);
  return advance(
    absent.reduce(
      (rest, player) => withEntrant(rest, player, { withdrawn: "absent" }),
      withPairing(tournament, slot, { games, carried: undefined }),
    ),
  );
}

/** The member leaves if they are still playing. Their results stay, under no name. */
export function withoutMember(tournament: Tournament, memberId: string): Tournament {
  const step = withdraw(tournament, memberId, "left");
  const left = step.ok ? step.value : tournament;
  const player = playerOf(left, memberId);
  return {
    ...(player === undefined ? left : withEntrant(left, player, { memberId: undefined, name: undefined })),
    organiser: left.organiser === memberId ? undefined : left.organiser,
  };
}
