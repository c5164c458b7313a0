import blossom from "edmonds-blossom";
import { type Score, scoresOf } from "./standings.js";
import type { Pairing, Tournament } from "./tournament.js";

/** More than all the misfits of a round together, so that scores always come first. */
const GAP_WEIGHT = 2 ** 14;
/** More than any one cost, which keeps every weight positive. */
const CEILING = 2 ** 25;
/** A pair that is further than this from the seeding's ideal is used only where the scores need it. */
const NEAR = 3;
/** A bye goes last to someone who has already gone a round without playing: by a forfeit, or by joining late. */
const IDLE_MISFIT = 256;

/** A pair that the rules allow, by ranks in the field. The rank after the last is the bye. */
interface Pair {
  readonly one: number;
  readonly other: number;
  /** Between the scores, in half points. */
  readonly gap: number;
  /** How far it is from what the seeding asks for. */
  readonly misfit: number;
}

/** The absolute rules: nobody meets twice, and nobody has a second bye. */
function allowedPairs(field: readonly Score[], roundsPlayed: number): Pair[] {
  const lowest = field.at(-1)?.points ?? 0;
  const pairs: Pair[] = [];
  field.forEach(({ points, encounters }, one) => {
    const met = new Set(encounters.map(({ opponent }) => opponent));
    const halfGroup = Math.floor(field.filter((rival) => rival.points === points).length / 2);
    field.forEach((rival, other) => {
      if (other <= one || met.has(rival.player)) return;
      const gap = 2 * (points - rival.points);
      // Among equals the upper half meets the lower. Across scores, the last of a group meets the next one's first.
      pairs.push({ one, other, gap, misfit: Math.abs(other - one - (gap === 0 ? halfGroup : 1)) });
    });
    if (field.length % 2 === 0 || met.has(null)) return;
    const wasIdle = encounters.length < roundsPlayed || encounters.some(({ by }) => by === "forfeit");
    const misfit = (wasIdle ? IDLE_MISFIT : 0) + 2 * (field.length - one);
    pairs.push({ one, other: field.length, gap: 2 * (points - lowest) + 1, misfit });
  });
  return pairs;
}

/** Each rank's mate in the cheapest of the largest matchings, or -1. */
function matching(pairs: readonly Pair[], cost: (pair: Pair) => number): number[] {
  return blossom(
    pairs.map((pair) => [pair.one, pair.other, CEILING - cost(pair)]),
    true,
  );
}

/** Whether a matching is as level as pairing neighbours would be, which nothing can better. */
function isPerfect(mates: readonly number[], field: readonly Score[]): boolean {
  const pointsAt = (rank: number): number => field[rank]?.points ?? (field.at(-1)?.points ?? 0) - 0.5;
  let excess = 0;
  for (let rank = 0; rank < field.length + (field.length % 2); rank++) {
    const mate = mates[rank] ?? -1;
    if (mate < 0) return false;
    excess += (pointsAt(rank) - pointsAt(mate)) ** 2 - (pointsAt(rank) - pointsAt(rank ^ 1)) ** 2;
  }
  return excess === 0;
}

/** The next round with the least sum of squared gaps, or nothing if no round keeps the absolute rules. */
export function pairSwiss(tournament: Tournament): Pairing["players"][] | undefined {
  const field = scoresOf(tournament)
    .filter(({ player }) => !tournament.entrants[player]?.withdrawn)
    .sort((one, other) => other.points - one.points || one.player - other.player);
  if (field.length < 2) return undefined;

  // Weighing the seeding of every pair is several times slower. So scores alone find a level round first,
  // and the seeding then chooses among that round's pairs and the ones that it likes.
  const pairs = allowedPairs(field, tournament.rounds.length);
  // That needs only close ranks: a far pair can swap with one ranked between them at no cost in gaps, and each
  // round played rules out at most two such pairs, which is four ranks.
  const reach = 4 * tournament.rounds.length + 1;
  const within = (ranks: number): number[] =>
    matching(
      pairs.filter(({ one, other }) => other - one <= ranks || other === field.length),
      // The distance only parts equal weights, over which the matching is slow.
      ({ one, other, gap }) => GAP_WEIGHT * gap ** 2 + other - one,
    );
  const close = within(NEAR);
  const level = isPerfect(close, field) ? close : within(reach);
  if (field.some((_, rank) => (level[rank] ?? -1) < 0)) return undefined;
  const mates = matching(
    pairs.filter(
      ({ one, other, misfit }) => misfit <= NEAR || level[one] === other || other === field.length,
    ),
    ({ gap, misfit }) => GAP_WEIGHT * gap ** 2 + misfit,
  );
  return field.flatMap(({ player }, rank): Pairing["players"][] => {
    const mate = mates[rank] ?? -1;
    return mate > rank ? [[player, field[mate]?.player ?? null]] : [];
  });
}
