import { sql } from "kysely";
import type { Level } from "../engine/game.js";
import { botLevelIn } from "../engine/match.js";
import type { GameRecord } from "../hall/records.js";
import type { Games } from "../kit/view.js";
import type { MatchTable } from "../tables/table.js";
import type { Player } from "./ratings.js";
import type { Queries } from "./schema.js";

/** Weakest first. The bits are stored, so they never change; the order may. */
const LEVEL_BITS: Record<Level, number> = { easy: 1, classic: 16, medium: 2, hard: 4, master: 8 };

function highestLevel(bits: number): Level | undefined {
  return (Object.keys(LEVEL_BITS) as Level[]).findLast((level) => bits & LEVEL_BITS[level]);
}

export async function tallyMatch(transaction: Queries, table: MatchTable, player: Player): Promise<void> {
  const won = player.result === "win";
  const beaten =
    won && table.standard && !table.assisted && !table.weakened ? botLevelIn(table.match) : undefined;
  await transaction
    .insertInto("tallies")
    .values({
      member_id: player.memberId,
      game: table.setup.game.id,
      wins: Number(won),
      draws: Number(player.result === "draw"),
      losses: Number(player.result === "loss"),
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
    )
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
        .on("ratings.guild_id", "=", guildId ?? null),
    )
    .select(["tallies.game", "wins", "draws", "losses", "streak", "levels_beaten", "rating"])
    .where("tallies.member_id", "=", memberId)
    .execute();
  return [...games.keys()].flatMap((game) => {
    const row = rows.find((candidate) => candidate.game === game);
    if (!row) return [];
    const { levels_beaten: bits, rating, ...counts } = row;
    return { ...counts, game, bestLevel: highestLevel(bits), rating: rating ?? undefined };
  });
}
