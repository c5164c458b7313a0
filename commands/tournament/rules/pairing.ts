import { deriveSeed, pick, seededRandom } from "../../../src/engine/random.js";
import {
  CORNERS,
  type Corner,
  entrantOf,
  GAMES_PER_PAIRING,
  type GameResult,
  otherCorner,
  type Pairing,
  type PairingResult,
  pairingAt,
  type Slot,
  type Tournament,
} from "./tournament.js";

/** A level knockout pairing gets a second pair of games and then this one, counted from 0, which cannot end level. */
export const DECIDER = 2 * GAMES_PER_PAIRING;

function pointsIn(games: readonly GameResult[], corner: Corner): number {
  return games.reduce((sum, { winner }) => sum + (winner === null ? 0.5 : Number(winner === corner)), 0);
}

/** Whoever forfeits has lost the games that they left unfinished or unplayed. */
export function gamePoints({ games, verdict }: Pairing, corner: Corner): number {
  const isAwarded = verdict?.by === "forfeit" && verdict.winner === corner;
  return pointsIn(games, corner) + (isAwarded ? Math.max(0, GAMES_PER_PAIRING - games.length) : 0);
}

/** Each corner opens one game, so both games are needed to tell whether one player is absent or two are. */
export function absentFrom({ games, checkedIn = [] }: Pick<Pairing, "games" | "checkedIn">): Corner[] {
  if (games.length !== GAMES_PER_PAIRING) return [];
  const seen = [...checkedIn, ...games.flatMap(({ moved }) => moved)];
  const ranOut = (corner: Corner): boolean =>
    games.some(({ onTime, winner }) => onTime && winner === otherCorner(corner));
  return CORNERS.filter((corner) => ranOut(corner) && !seen.includes(corner));
}

/** With a win each, the same side has won twice from one opening, so the lengths can fairly be compared. */
function leaderOf(pair: readonly GameResult[], by: "games" | "play-off"): PairingResult | undefined {
  const lead = pointsIn(pair, 0) - pointsIn(pair, 1);
  if (lead !== 0) return { winner: lead > 0 ? 0 : 1, by };
  const [quicker, slower] = pair.toSorted((one, other) => one.moves - other.moves);
  const isQuicker = quicker?.isRace && slower && quicker.moves < slower.moves;
  return isQuicker ? { winner: quicker.winner, by: "quicker-win" } : undefined;
}

/** Nothing while another game is needed. `favoured` is given where a level pairing goes on to a play-off. */
export function byPlay(
  games: readonly GameResult[],
  favoured: Corner | undefined,
): PairingResult | undefined {
  if (games.length < GAMES_PER_PAIRING) return undefined;
  const regular = leaderOf(games.slice(0, GAMES_PER_PAIRING), "games");
  if (regular || favoured === undefined) return regular ?? { winner: null, by: "draw" };
  if (games.length < DECIDER) return undefined;
  const decider = games[DECIDER];
  if (!decider) return leaderOf(games.slice(GAMES_PER_PAIRING), "play-off");
  return decider.winner === null
    ? { winner: favoured, by: "held-draw" }
    : { winner: decider.winner, by: "play-off" };
}

/** All that is left to chance in a pairing follows from this, so it comes out the same after a restart. */
export function seedOf({ id }: Tournament, { round, board }: Slot): number {
  return [round, board].reduce(deriveSeed, Number(BigInt(id) % (2n ** 31n - 1n)));
}

/** In a knockout, the corner that a lot gives the weaker side in the decider, and with it a drawn game. */
export function favouredIn(tournament: Tournament, slot: Slot): Corner | undefined {
  if (tournament.format !== "knockout") return undefined;
  return pick(CORNERS, seededRandom(deriveSeed(seedOf(tournament, slot), DECIDER)));
}

/** Nothing while the pairing is still to be played. */
export function resultAt(tournament: Tournament, slot: Slot): PairingResult | undefined {
  const { players, games } = pairingAt(tournament, slot);
  const staying = CORNERS.filter((corner) => {
    const entrant = entrantOf(tournament, players[corner]);
    return entrant && !entrant.withdrawn;
  });
  if (players.includes(null)) return { winner: staying[0] ?? null, by: "bye" };
  if (staying.length < CORNERS.length) return { winner: staying[0] ?? null, by: "forfeit" };
  return byPlay(games, favouredIn(tournament, slot));
}
