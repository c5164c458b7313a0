import {
  CORNERS,
  type Corner,
  entrantOf,
  GAMES_PER_PAIRING,
  type GameResult,
  otherCorner,
  type Pairing,
  type Tournament,
  type Verdict,
} from "./tournament.js";

export function gamePoints(games: readonly GameResult[], corner: Corner): number {
  return games.reduce((sum, { winner }) => sum + (winner === null ? 0.5 : Number(winner === corner)), 0);
}

/** Each corner opens one game, so both games are needed to tell whether one player is absent or two are. */
export function absentFrom(games: readonly GameResult[]): Corner[] {
  if (games.length < GAMES_PER_PAIRING) return [];
  return CORNERS.filter(
    (corner) =>
      games.some(({ onTime, winner }) => onTime && winner === otherCorner(corner)) &&
      !games.some(({ moved }) => moved.includes(corner)),
  );
}

/** With a win each, the same side has won twice from one opening, so the lengths can fairly be compared. */
export function byPlay(games: readonly GameResult[], seeded: Corner | undefined): Verdict {
  const lead = gamePoints(games, 0) - gamePoints(games, 1);
  if (lead !== 0) return { winner: lead > 0 ? 0 : 1, by: "games" };
  const [quicker, slower] = games.toSorted((one, other) => one.moves - other.moves);
  if (quicker && slower && quicker.winner !== null && quicker.moves < slower.moves) {
    return { winner: quicker.winner, by: "quicker-win" };
  }
  return seeded === undefined ? { winner: null, by: "draw" } : { winner: seeded, by: "seed" };
}

/** The corner that takes a level pairing: in a knockout, where somebody must, the higher seed. */
export function favouredIn({ format }: Tournament, { players: [one, other] }: Pairing): Corner | undefined {
  if (format !== "knockout" || one === null || other === null) return undefined;
  return one < other ? 0 : 1;
}

/** Nothing while the pairing is still to be played. */
export function verdictOn(tournament: Tournament, pairing: Pairing): Verdict | undefined {
  const [one, other] = pairing.players;
  const staying = CORNERS.filter((corner) => {
    const entrant = entrantOf(tournament, pairing.players[corner]);
    return entrant && !entrant.withdrawn;
  });
  if (one === null || other === null) return { winner: staying[0] ?? null, by: "bye" };
  if (staying.length < CORNERS.length) return { winner: staying[0] ?? null, by: "forfeit" };
  if (pairing.games.length < GAMES_PER_PAIRING) return undefined;
  return byPlay(pairing.games, favouredIn(tournament, pairing));
}
