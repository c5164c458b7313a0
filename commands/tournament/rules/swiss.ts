import blossom from "edmonds-blossom";
import { type Standing, scoresOf } from "./standings.js";
import type { Pairing, Tournament } from "./tournament.js";

/** More than all the lesser costs of a round together, so that scores always come first. */
const SCORE_WEIGHT = 2 ** 16;
const FREE_POINT_WEIGHT = 2 ** 8;
/** More than any one cost, which keeps every weight positive. */
const CEILING = 2 ** 30;

/** Squared, since two small gaps are better than one of twice the size. */
function gapCost(one: number, other: number): number {
  return SCORE_WEIGHT * (2 * (one - other)) ** 2;
}

/**
 * The next round, or nothing if none keeps the absolute rules: nobody meets twice, and nobody has a second bye.
 * Those are the edges that are left out of the graph, so the matching finds a round wherever there is one.
 */
export function pairSwiss(tournament: Tournament): Pairing["players"][] | undefined {
  const field = scoresOf(tournament)
    .filter(({ player }) => !tournament.entrants[player]?.withdrawn)
    .sort((one, other) => other.points - one.points || one.player - other.player);
  const lowest = field.at(-1);
  if (!lowest || field.length < 2) return undefined;

  const byeCost = ({ points, encounters }: Standing, rank: number): number =>
    gapCost(points, lowest.points - 0.5) +
    (encounters.some(({ by }) => by === "forfeit") ? FREE_POINT_WEIGHT : 0) +
    2 * (field.length - rank);

  const edges: [number, number, number][] = [];
  field.forEach((one, rank) => {
    const met = new Set(one.encounters.map(({ opponent }) => opponent));
    // Among equals the upper half meets the lower; across scores, the last of one group meets the next's first.
    const halfGroup = Math.floor(field.filter(({ points }) => points === one.points).length / 2);
    field.forEach((other, otherRank) => {
      if (otherRank <= rank || met.has(other.player)) return;
      const offIdeal = Math.abs(otherRank - rank - (one.points === other.points ? halfGroup : 1));
      edges.push([rank, otherRank, CEILING - gapCost(one.points, other.points) - offIdeal]);
    });
    if (field.length % 2 === 1 && !met.has(null))
      edges.push([rank, field.length, CEILING - byeCost(one, rank)]);
  });

  const mates = blossom(edges, true);
  const round: Pairing["players"][] = [];
  for (const [rank, { player }] of field.entries()) {
    const mate = mates[rank] ?? -1;
    if (mate < 0) return undefined;
    if (mate > rank) round.push([player, field[mate]?.player ?? null]);
  }
  return round;
}
