import { sql } from "kysely";
import { present } from "../engine/result.js";
import type { RatingChange } from "../tables/table.js";
import type { Ledger } from "./ledger.js";
import { pairKey } from "./migrations/pair-key.js";
import { ALL_GAMES, currentSeason, replaceRatings, withSortKey } from "./rating-rows.js";
import type { PairRow, Queries, RatingRow } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { type Contender, changeFor, NEWCOMER, opponentsNeeded, ratingOf, reasonFor, sum } from "./skill.js";

export interface Player {
  readonly memberId: string;
  /** Its index in the match's seats. */
  readonly seat: number;
  /** A win is 1 and a draw a half. */
  readonly score: number;
}

export interface Rated {
  /** In the game's own table, in the order of the seats. */
  readonly changes: RatingChange[];
  readonly ledger: Ledger;
  /** Stores the new ratings. Call it last in the transaction. */
  save(): Promise<void>;
}

interface Meeting {
  readonly guildId: string;
  readonly game: string;
  /** By id, which is the order in which rows are locked, and whose first a pair's score belongs to. */
  readonly players: readonly [Player, Player];
  readonly now: number;
}

type Found = RatingRow & {
  readonly pair_matches: number | null;
  readonly pair_score: number | null;
  readonly pair_played_at: number | null;
  readonly unlisted: string | null;
};

/** The four rows of a match, made if need be. A match that ends at the same moment waits for this one. */
async function lockAndRead(
  transaction: Queries,
  { guildId, game, players, now }: Meeting,
  pair: string,
): Promise<Found[]> {
  const games = [ALL_GAMES, game];
  const memberIds = players.map((player) => player.memberId);
  const fresh = {
    ...NEWCOMER,
    guild_id: guildId,
    season: currentSeason(guildId),
    first_at: now,
    head_start: 0,
  };
  await sendAhead(
    transaction,
    transaction
      .insertInto("ratings")
      .values(memberIds.flatMap((member_id) => games.map((game) => ({ ...fresh, member_id, game }))))
      .onConflict((conflict) =>
        conflict
          .columns(["member_id", "guild_id", "season", "game"])
          .doUpdateSet({ matches: sql`ratings.matches` }),
      ),
  );
  // Not `currentSeason` again: a new one may have begun while the locks were waited for.
  const season = sql<number>`(select max(season) from ratings where member_id = ${memberIds[0]} and guild_id = ${guildId})`;
  return transaction
    .selectFrom("ratings")
    .leftJoin("pairs", (join) =>
      join
        .onRef("pairs.guild_id", "=", "ratings.guild_id")
        .onRef("pairs.season", "=", "ratings.season")
        .onRef("pairs.game", "=", "ratings.game")
        .on("pairs.pair", "=", pair),
    )
    .leftJoin("unlisted", (join) =>
      join
        .onRef("unlisted.guild_id", "=", "ratings.guild_id")
        .onRef("unlisted.member_id", "=", "ratings.member_id"),
    )
    .selectAll("ratings")
    .select(["pairs.matches as pair_matches", "score as pair_score", "played_at as pair_played_at"])
    .select("unlisted.member_id as unlisted")
    .where("ratings.member_id", "in", memberIds)
    .where("ratings.guild_id", "=", guildId)
    .where("ratings.season", "=", season)
    .where("ratings.game", "in", games)
    .execute();
}

function contenderIn(row: Found, score: number, isFirstOfPair: boolean): Contender {
  const { points, certainty, matches, opponents } = row;
  const [played, firstScore] = [row.pair_matches ?? 0, row.pair_score ?? 0];
  // A member who has erased their records meets everyone anew, though their results stay repeats.
  const hasMet = played > 0 && matches > 0 && (row.pair_played_at ?? 0) >= row.first_at;
  return {
    before: { points, certainty, matches, opponents },
    score,
    earlier: { matches: played, score: isFirstOfPair ? firstScore : played - firstScore },
    meetsAnew: !hasMet,
  };
}

/** Adds `matches` and `score` to what each pair has already. */
function addToPairs(transaction: Queries, pairs: readonly PairRow[]): Promise<void> {
  return sendAhead(
    transaction,
    transaction
      .insertInto("pairs")
      .values(pairs)
      .onConflict((conflict) =>
        conflict.columns(["guild_id", "season", "game", "pair"]).doUpdateSet({
          matches: sql`pairs.matches + excluded.matches`,
          score: sql`pairs.score + excluded.score`,
          played_at: sql`excluded.played_at`,
        }),
      ),
  );
}

/** Works out the server's new ratings, for the game and over all games. */
export async function rateMatch(transaction: Queries, meeting: Meeting): Promise<Rated> {
  const { guildId, players, now } = meeting;
  const [first, second] = players;
  const pair = pairKey(guildId, [first.memberId, second.memberId]);
  const rows = await lockAndRead(transaction, meeting, pair);
  const { season } = present(rows[0], "a rating");
  const rowOf = ({ memberId }: Player, game: string): Found =>
    present(
      rows.find((row) => row.member_id === memberId && row.game === game),
      "a rating",
    );
  const games = [ALL_GAMES, meeting.game];
  const contender = (player: Player, game: string): Contender =>
    contenderIn(rowOf(player, game), player.score, player === first);
  const steps = players
    .toSorted((one, other) => one.seat - other.seat)
    .flatMap((player) =>
      games.map((game) => {
        const before = rowOf(player, game);
        const [own, other] = [contender(player, game), contender(player === first ? second : first, game)];
        const change = changeFor(own, other);
        const after = withSortKey({ ...before, ...sum(before, change) }, before.unlisted === null);
        const reason = reasonFor(own, other);
        return { before, after, reason, change: { ...change, seat: player.seat, game, from: own } };
      }),
    );
  return {
    changes: steps
      .filter(({ after }) => after.game === meeting.game)
      .map(({ before, after, reason }) => ({
        memberId: after.member_id,
        before: ratingOf(before),
        after: ratingOf(after),
        provisional: opponentsNeeded(after) > 0,
        opponentsNeeded: opponentsNeeded(after),
        reason,
      })),
    ledger: { season, changes: steps.map(({ change }) => change) },
    async save() {
      const result = { guild_id: guildId, season, pair, matches: 1, score: first.score, played_at: now };
      await addToPairs(
        transaction,
        games.map((game) => ({ ...result, game })),
      );
      await replaceRatings(
        transaction,
        rows,
        steps.map(({ after }) => after),
      );
    },
  };
}
