import { sql } from "kysely";
import type { Level } from "../engine/game.js";
import { botLevelIn } from "../engine/match.js";
import type { GameRecord } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import type { MatchTable } from "../tables/table.js";
import { currentSeason } from "./rating-rows.js";
import type { Player } from "./ratings.js";
import type { Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { isProvisional, ratingOf } from "./skill.js";

/** Weakest first. The bits are stored, so they never change; the order may. */
const LEVEL_BITS: Record<Level, number> = { easy: 1, classic: 16, medium: 2, hard: 4, master: 8 };

function highestLevel(bits: number): Level | undefined {
  return (Object.keys(LEVEL_BITS) as Level[]).findLast((level) => bits & LEVEL_BITS[level]);
}

export async function tallyMatch(transaction: Queries, table: MatchTable, player: Player): Promise<void> {
  const won = player.score === 1;
  const beaten =
    won && table.standard && !table.assisted && !table.weakened ? botLevelIn(table.match) : undefined;
  const tally = transaction
    .insertInto("tallies")
    .values({
      member_id: player.memberId,
      game: table.setup.game.id,
      wins: Number(won),
      draws: Number(player.score === 0.5),
      losses: Number(player.score === 0),
      streak: Number(won),
      levels_beaten: beaten ? LEVEL_BITS[beaten] : 0,
    })
    .onConflict((conflict) =>
      conflict.columns(["member_id", "game"]).doUpdateSet({
        wins: sql`tallies.wins + excluded.wins`,
        draws: sql`tallies.draws + excluded.draws`,
        losses: sql`tallies.losses + excluded.losses`,
        streak: won ? sql`tallies.streak + 1` : 0,
        levels_beaten: sql`tallies.levels_beaten | excluded.levels_beaten`,
      }),
    );
  await sendAhead(transaction, tally);
}

/** A streak is not counted again, but it is never longer than the wins that are left. */
export async function untallyMatch(
  transaction: Queries,
  table: MatchTable,
  { memberId, score }: Player,
): Promise<void> {
  const count = score === 1 ? "wins" : score === 0 ? "losses" : "draws";
  await transaction
    .updateTable("tallies")
    .set(count, (row) => row(count, "-", 1))
    .$if(score === 1, (query) =>
      query.set({ streak: sql`case when streak < wins then streak else wins - 1 end` }),
    )
    .where((row) => row.and({ member_id: memberId, game: table.setup.game.id }))
    .where(count, ">", 0)
    .execute();
}

/** The games that the member has played, in the order of the list of games. */
export async function readTallies(
  db: Queries,
  games: Games,
  memberId: string,
  guildId: string | undefined,
): Promise<GameRecord[]> {
  const rows = await db
    .selectFrom("tallies")
    .leftJoin("ratings", (join) =>
      join
        .onRef("ratings.member_id", "=", "tallies.member_id")
        .onRef("ratings.game", "=", "tallies.game")
        .on("ratings.guild_id", "=", guildId ?? null)
        .on("ratings.season", "=", currentSeason(guildId ?? "")),
    )
    .select(["tallies.game", "wins", "draws", "losses", "streak", "levels_beaten", "points", "opponents"])
    .where("tallies.member_id", "=", memberId)
    .execute();
  return [...games.keys()].flatMap((game) => {
    const row = rows.find((candidate) => candidate.game === game);
    if (!row || row.wins + row.draws + row.losses === 0) return [];
    const { levels_beaten: bits, points, opponents, ...counts } = row;
    const rated = points !== null &&
      opponents !== null && { rating: ratingOf({ points }), provisional: isProvisional({ opponents }) };
    return { ...counts, game, bestLevel: highestLevel(bits), ...rated };
  });
}
