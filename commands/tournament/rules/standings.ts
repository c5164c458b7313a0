import {
  CORNERS,
  type Player,
  plannedRounds,
  type Tournament,
  type Verdict,
  winnerOf,
} from "./tournament.js";
import { gamePoints } from "./verdict.js";

/** A pairing as one of its players saw it. */
export interface Encounter {
  readonly round: number;
  readonly opponent: Player | null;
  /** Absent while it is being played. */
  readonly by: Verdict["by"] | undefined;
  readonly points: number;
  readonly gamePoints: number;
}

export interface Standing {
  readonly player: Player;
  readonly points: number;
  readonly encounters: readonly Encounter[];
}

function sum<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  return items.reduce((total, item) => total + worth(item), 0);
}

/** By player. */
export function scoresOf({ entrants, rounds, format }: Tournament): Standing[] {
  const encounters = entrants.map((): Encounter[] => []);
  rounds.forEach((pairings, round) => {
    for (const { players, games, verdict } of pairings) {
      // In a round robin everybody sits out alike, so that is no bye.
      if (format === "round-robin" && players.includes(null)) continue;
      for (const corner of CORNERS) {
        const player = players[corner];
        if (player === null) continue;
        encounters[player]?.push({
          round,
          opponent: players[1 - corner] ?? null,
          by: verdict?.by,
          points: verdict?.by === "draw" ? 0.5 : Number(verdict?.winner === corner),
          gamePoints: gamePoints(games, corner),
        });
      }
    }
  });
  return encounters.map((own, player) => ({
    player,
    encounters: own,
    points: sum(own, ({ points }) => points),
  }));
}

/** Best first, and withdrawn players last. No two are level, since the seeding has the last word. */
export function standingsOf(tournament: Tournament): Standing[] {
  const scores = scoresOf(tournament);
  const strength = ({ opponent }: Encounter): number =>
    opponent === null ? 0 : (scores[opponent]?.points ?? 0);
  const merits = scores.map(({ player, points, encounters }) => [
    tournament.entrants[player]?.withdrawn ? 0 : 1,
    points,
    // Buchholz, which says nothing where all meet all; then Sonneborn-Berger.
    tournament.format === "swiss" ? sum(encounters, strength) : 0,
    sum(encounters, (encounter) => encounter.points * strength(encounter)),
    sum(encounters, (encounter) => encounter.gamePoints),
  ]);
  const ahead = (one: Player, other: Player): number =>
    merits[other]?.map((merit, index) => merit - (merits[one]?.[index] ?? 0)).find(Boolean) ?? one - other;
  return scores.toSorted((one, other) => ahead(one.player, other.player));
}

/** Gold, silver and bronze of a finished tournament. A knockout has two bronzes; no withdrawn player has any. */
export function podiumOf(tournament: Tournament): Player[][] {
  const staying = (players: readonly (Player | null)[]): Player[] =>
    players.flatMap((player) => (player === null || tournament.entrants[player]?.withdrawn ? [] : player));
  if (tournament.format !== "knockout") {
    const order = staying(standingsOf(tournament).map(({ player }) => player));
    return [order.slice(0, 1), order.slice(1, 2), order.slice(2, 3)];
  }
  const final = plannedRounds(tournament) - 1;
  const losersIn = (round: number): (Player | null)[] =>
    (tournament.rounds[round] ?? []).flatMap((pairing) =>
      pairing.players.filter((player) => player !== winnerOf(pairing)),
    );
  return [(tournament.rounds[final] ?? []).map(winnerOf), losersIn(final), losersIn(final - 1)].map(staying);
}
