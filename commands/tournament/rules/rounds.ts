import { pairSwiss } from "./swiss.js";
import {
  type Pairing,
  type Player,
  plannedRounds,
  type Round,
  type Tournament,
  winnerOf,
} from "./tournament.js";

type Pairs = Pairing["players"][];

function inPairs(places: readonly (Player | null)[]): Pairs {
  return Array.from({ length: places.length / 2 }, (_, pair) => [
    places[2 * pair] ?? null,
    places[2 * pair + 1] ?? null,
  ]);
}

/** The circle method: the top seed stays put while the rest turn, and meets the second seed last. */
function pairRoundRobin({ entrants, rounds }: Tournament): Pairs {
  const size = entrants.length + (entrants.length % 2);
  const at = (place: number): Player | null => {
    const player = place === 0 ? 0 : 1 + ((place - 1 - rounds.length + size - 1) % (size - 1));
    return player < entrants.length ? player : null;
  };
  return Array.from({ length: size / 2 }, (_, board) => [at(board), at(size - 1 - board)]);
}

/** The seeds from top to bottom of a bracket, placed so that the best meet last and have the byes. */
function bracketOf(rounds: number): Player[] {
  return rounds === 0 ? [0] : bracketOf(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

function pairKnockout(tournament: Tournament): Pairs {
  const { entrants, rounds } = tournament;
  return inPairs(
    rounds.at(-1)?.map(winnerOf) ??
      bracketOf(plannedRounds(tournament)).map((seed) => (seed < entrants.length ? seed : null)),
  );
}

const PAIRERS = { "round-robin": pairRoundRobin, swiss: pairSwiss, knockout: pairKnockout };

/** Nothing after the last round. */
export function nextRound(tournament: Tournament): Round | undefined {
  if (tournament.rounds.length >= plannedRounds(tournament)) return undefined;
  return PAIRERS[tournament.format](tournament)?.map((players) => ({ players, games: [] }));
}
