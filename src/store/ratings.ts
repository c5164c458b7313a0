import { rating as newcomer, ordinal, type Rating, rate } from "openskill";
import { present } from "../engine/result.js";
import type { RatingChange } from "../tables/table.js";
import type { Queries, RatingCountRow, RatingRow } from "./schema.js";

/** Stands in the `game` column for the rating over all games. */
export const ALL_GAMES = "*";

export interface Player {
  readonly memberId: string;
  readonly result: "win" | "draw" | "loss";
}

const FIRST_RATING = 1000;
const POINTS_PER_ORDINAL = 20;

/** Openskill's cautious estimate, mu − 3 sigma, on a scale that starts at 1000. */
export function shownRating(skill: Rating): number {
  return Math.round(FIRST_RATING + POINTS_PER_ORDINAL * ordinal(skill));
}

/** `limitSigma` keeps uncertainty from growing, which could lower the number of an expected winner. */
export function skillsAfter(skills: readonly Rating[], firstResult: Player["result"]): Rating[] {
  const rank = { win: [1, 2], draw: [1, 1], loss: [2, 1] }[firstResult];
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank, limitSigma: true }).flat();
}

/** Adds each `members` to its count. The rows are locked in one order, which rules out deadlock. */
async function adjustCounts(transaction: Queries, adjustments: readonly RatingCountRow[]): Promise<void> {
  const keyOf = ({ guild_id, game, rating }: RatingCountRow): string => `${guild_id} ${game} ${rating}`;
  for (const adjustment of adjustments.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1))) {
    await transaction
      .insertInto("rating_counts")
      .values(adjustment)
      .onConflict((conflict) =>
        conflict
          .columns(["guild_id", "game", "rating"])
          .doUpdateSet((row) => ({ members: row("rating_counts.members", "+", adjustment.members) })),
      )
      .execute();
  }
}

async function rateOn(
  transaction: Queries,
  board: { readonly guild_id: string; readonly game: string },
  players: readonly [Player, Player],
): Promise<RatingChange[]> {
  const skills: Pick<RatingRow, "mu" | "sigma" | "rating" | "matches">[] = [];
  for (const { memberId } of players) {
    // Counting the match first locks the row, so a match that ends at the same moment waits for this one.
    const skill = await transaction
      .insertInto("ratings")
      .values({ ...board, member_id: memberId, ...newcomer(), rating: FIRST_RATING, matches: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(["member_id", "guild_id", "game"])
          .doUpdateSet((row) => ({ matches: row("ratings.matches", "+", 1) })),
      )
      .returning(["mu", "sigma", "rating", "matches"])
      .executeTakeFirstOrThrow();
    skills.push(skill);
  }
  const changes: RatingChange[] = [];
  const adjustments: RatingCountRow[] = [];
  for (const [index, skill] of skillsAfter(skills, players[0].result).entries()) {
    const { memberId } = present(players[index], "a player");
    const { rating: before, matches } = present(skills[index], "a skill");
    const after = shownRating(skill);
    await transaction
      .updateTable("ratings")
      .set({ mu: skill.mu, sigma: skill.sigma, rating: after })
      .where((row) => row.and({ ...board, member_id: memberId }))
      .execute();
    changes.push({ memberId, before, after });
    if (matches > 1) adjustments.push({ ...board, rating: before, members: -1 });
    adjustments.push({ ...board, rating: after, members: 1 });
  }
  await adjustCounts(transaction, adjustments);
  return changes;
}

/** Updates the server's ratings for the game and over all games, and returns the changes for the game. */
export async function rateMatch(
  transaction: Queries,
  guildId: string,
  game: string,
  players: readonly [Player, Player],
): Promise<RatingChange[]> {
  await rateOn(transaction, { guild_id: guildId, game: ALL_GAMES }, players);
  return rateOn(transaction, { guild_id: guildId, game }, players);
}

export async function eraseRatings(transaction: Queries, memberId: string): Promise<void> {
  const erased = await transaction
    .deleteFrom("ratings")
    .where("member_id", "=", memberId)
    .returning(["guild_id", "game", "rating"])
    .execute();
  await adjustCounts(
    transaction,
    erased.map((row) => ({ ...row, members: -1 })),
  );
}
