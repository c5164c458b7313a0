import { sql } from "kysely";
import type { Level } from "../engine/game.js";
import { botLevelIn, memberIn } from "../engine/match.js";
import type { GameRecord } from "../hall/records.js";
import type { Games, PlayableGame } from "../kit/view.js";
import { changesRatings, type MatchTable } from "../tables/table.js";
import { currentSeason } from "./rating-rows.js";
import type { Player } from "./ratings.js";
import type { Queries } from "./schema.js";
import { sendAhead } from "./send-ahead.js";
import { opponentsNeeded, ratingOf } from "./skill.js";
import { parseMatchSnapshot } from "./snapshot.js";

/** Weakest first. The bits are stored, so they never change; the order may. */
const LEVEL_BITS: Record<Level, number> = { easy: 1, classic: 16, medium: 2, hard: 4, master: 8 };

function highestLevel(bits: number): Level | undefined {
  return (Object.keys(LEVEL_BITS) as Level[]).findLast((level) => bits & LEVEL_BITS[level]);
}

/** A result is a member's own work only if the start was not typed in, and each side has moved. */
export function isTallied(table: MatchTable): boolean {
  const wasPlayed = table.match.moves.length >= 2 || changesRatings(table);
  return table.terms.tallied && table.setup.position === undefined && wasPlayed;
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

const MATCHES_AT_ONCE = 100;

/** The latest wins in a row among the stored matches, and whether the match that ends the run is stored too. */
async function countStreak(
  transaction: Queries,
  game: PlayableGame,
  memberId: string,
): Promise<{ wins: number; isWhole: boolean }> {
  let wins = 0;
  for (let offset = 0; ; offset += MATCHES_AT_ONCE) {
    const rows = await transaction
      .selectFrom("match_members")
      .innerJoin("matches", "matches.id", "match_members.match_id")
      .select("snapshot")
      .where((row) => row.and({ member_id: memberId, tallied: 1, voided: 0 }))
      .where("snapshot", "like", `%"game":"${game.id}"%`)
      .orderBy("match_members.finished_at", "desc")
      .orderBy("match_id", "desc")
      .limit(MATCHES_AT_ONCE)
      .offset(offset)
      .execute();
    for (const { snapshot } of rows) {
      const table = parseMatchSnapshot(snapshot);
      if (table?.setup.game !== game.id) continue;
      const side = game.sides[table.match.seats.map(memberIn).indexOf(memberId)];
      if (table.match.outcome?.winner !== side) return { wins, isWhole: true };
      wins++;
    }
    if (rows.length < MATCHES_AT_ONCE) return { wins, isWhole: false };
  }
}

/** For a match that is marked as void already. */
export async function untallyMatch(
  transaction: Queries,
  game: PlayableGame,
  { memberId, score }: Player,
): Promise<void> {
  const count = score === 1 ? "wins" : score === 0 ? "losses" : "draws";
  const tally = transaction
    .updateTable("tallies")
    .where((row) => row.and({ member_id: memberId, game: game.id }));
  const left = await tally
    .set(count, (row) => row(count, "-", 1))
    .where(count, ">", 0)
    .returningAll()
    .executeTakeFirst();
  if (!left) return;
  const { wins, isWhole } = await countStreak(transaction, game, memberId);
  // Otherwise the run goes back into matches that have been deleted, of which only the tally knows.
  const longest = left.draws + left.losses === 0 ? left.wins : left.streak - Number(score === 1);
  await sendAhead(transaction, tally.set({ streak: isWhole ? wins : Math.max(wins, longest) }));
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
      opponents !== null && { rating: ratingOf({ points }), opponentsNeeded: opponentsNeeded({ opponents }) };
    return { ...counts, game, bestLevel: highestLevel(bits), ...rated };
  });
}
