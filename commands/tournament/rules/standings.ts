import { gamePoints } from "./pairing.js";
import {
  CORNERS,
  type PairingResult,
  type Player,
  plannedRounds,
  type Tournament,
  winnerOf,
} from "./tournament.js";

/** A pairing as one of its players saw it. */
export interface Encounter {
  readonly round: number;
  readonly opponent: Player | null;
  /** Absent while it is being played. */
  readonly by: PairingResult["by"] | undefined;
  readonly points: number;
  readonly gamePoints: number;
}

export interface Score {
  readonly player: Player;
  readonly points: number;
  readonly encounters: readonly Encounter[];
}

export interface Standing extends Score {
  /** In the order in which they count: Buchholz in a Swiss, then Sonneborn-Berger and game points. */
  readonly tieBreaks: readonly number[];
  /** From 1. Players who are level on points and on every tie-break share one. */
  readonly place: number;
}

function sum<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  return items.reduce((total, item) => total + worth(item), 0);
}

/** By player. */
export function scoresOf({ entrants, rounds, format }: Tournament): Score[] {
  const encounters = entrants.map((): Encounter[] => []);
  rounds.forEach((pairings, round) => {
    for (const pairing of pairings) {
      const { players, verdict } = pairing;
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
          gamePoints: gamePoints(pairing, corner),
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

/** Best first, and withdrawn players last. Those who share a place are listed by their seeding. */
export function standingsOf(tournament: Tournament): Standing[] {
  const scores = scoresOf(tournament);
  const strength = ({ opponent }: Encounter): number =>
    opponent === null ? 0 : (scores[opponent]?.points ?? 0);
  const unplaced = scores.map((score) => {
    const { player, points, encounters } = score;
    const tieBreaks = [
      // Buchholz, which says nothing where all meet all; then Sonneborn-Berger.
      ...(tournament.format === "swiss" ? [sum(encounters, strength)] : []),
      sum(encounters, (encounter) => encounter.points * strength(encounter)),
      sum(encounters, (encounter) => encounter.gamePoints),
    ];
    return {
      ...score,
      tieBreaks,
      merits: [tournament.entrants[player]?.withdrawn ? 0 : 1, points, ...tieBreaks],
    };
  });
  const lead = (one: readonly number[], other: readonly number[]): number =>
    one.map((merit, index) => merit - (other[index] ?? 0)).find(Boolean) ?? 0;
  const sorted = unplaced.toSorted((one, other) => lead(other.merits, one.merits));
  return sorted.map(({ merits, ...standing }) => ({
    ...standing,
    place: sorted.findIndex((other) => lead(other.merits, merits) === 0) + 1,
  }));
}

/** Gold, silver and bronze of a finished tournament. A medal can be shared, and no withdrawn player has one. */
export function podiumOf(tournament: Tournament): Player[][] {
  const staying = (players: readonly (Player | null)[]): Player[] =>
    players.flatMap((player) => (player === null || tournament.entrants[player]?.withdrawn ? [] : player));
  if (tournament.format !== "knockout") {
    const standings = standingsOf(tournament);
    return [1, 2, 3].map((medal) =>
      staying(standings.flatMap(({ player, place }) => (place === medal ? player : []))),
    );
  }
  const final = plannedRounds(tournament) - 1;
  const losersIn = (round: number): (Player | null)[] =>
    (tournament.rounds[round] ?? []).flatMap((pairing) =>
      pairing.players.filter((player) => player !== winnerOf(pairing)),
    );
  return [(tournament.rounds[final] ?? []).map(winnerOf), losersIn(final), losersIn(final - 1)].map(staying);
}

/** The members who won it. One who has erased their records is left out. */
export function championsOf(tournament: Tournament): string[] {
  return (podiumOf(tournament)[0] ?? []).flatMap((player) => tournament.entrants[player]?.memberId ?? []);
}

/** Every player, the best first. In a knockout, those who went out in one round share a place. */
export function placesOf(tournament: Tournament): Pick<Standing, "player" | "place" | "points">[] {
  if (tournament.format !== "knockout") return standingsOf(tournament);
  const scores = scoresOf(tournament);
  const reach = ({ player, points }: Score): number => (tournament.entrants[player]?.withdrawn ? -1 : points);
  return scores
    .map((score) => ({ ...score, place: scores.filter((other) => reach(other) > reach(score)).length + 1 }))
    .sort((one, other) => one.place - other.place);
}
