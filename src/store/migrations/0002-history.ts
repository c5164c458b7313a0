import { type Kysely, sql } from "kysely";
import { pairKey } from "./pair-key.js";

/** The tables as this migration meets and leaves them, whatever later ones do. */
export interface Tables {
  matches: { id: string; snapshot: string };
  pairs: Pair;
  meetings: { member_id: string; guild_id: string; game: string; pair: string };
}

interface Pair {
  guild_id: string;
  season: number;
  game: string;
  pair: string;
  matches: number;
  score: number;
  played_at: number;
}

interface RatedMatch {
  guildId: string;
  setup: { game: string };
  ratingChanges: { memberId: string; before: number; after: number }[];
  match: { outcome: { winner: string | null } };
}

const AT_ONCE = 1000;

/** The winner is the one who gained more: the snapshot names a side, whose seat only the game knows. */
function resultIn(
  snapshot: string,
): { guildId: string; game: string; members: string[]; score: number } | undefined {
  try {
    const { guildId, setup, ratingChanges, match }: RatedMatch = JSON.parse(snapshot);
    const changes = ratingChanges.toSorted((one, other) => (one.memberId < other.memberId ? -1 : 1));
    const [first = 0, second = 0] = changes.map(({ before, after }) => after - before);
    const score = match.outcome.winner === null ? 0.5 : (1 + Math.sign(first - second)) / 2;
    return { guildId, game: setup.game, members: changes.map(({ memberId }) => memberId), score };
  } catch {
    return undefined;
  }
}

/** Fills `pairs` from the rated matches, and `meetings` with the pairs that each member is in. */
export async function readHistory(db: Kysely<Tables>): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows: Tables["matches"][] = await db
      .selectFrom("matches")
      .select(["id", "snapshot"])
      .where("id", ">", after)
      .where("snapshot", "like", '%"ratingChanges"%')
      .orderBy("id")
      .limit(AT_ONCE)
      .execute();
    const pairs = new Map<string, Pair>();
    const meetings: Tables["meetings"][] = [];
    for (const { guildId, game: played, members, score } of rows.flatMap(
      (row) => resultIn(row.snapshot) ?? [],
    )) {
      // Opponents who have been erased count as one between them.
      const pair = pairKey(guildId, members);
      for (const game of ["*", played]) {
        const earlier = pairs.get(pair + game);
        const sums = { matches: (earlier?.matches ?? 0) + 1, score: (earlier?.score ?? 0) + score };
        pairs.set(pair + game, { guild_id: guildId, season: 1, game, pair, played_at: 0, ...sums });
        if (!earlier)
          meetings.push(...members.map((member_id) => ({ member_id, guild_id: guildId, game, pair })));
      }
    }
    if (meetings.length > 0) {
      await db.insertInto("meetings").values(meetings).execute();
      await db
        .insertInto("pairs")
        .values([...pairs.values()])
        .onConflict((conflict) =>
          conflict.columns(["guild_id", "season", "game", "pair"]).doUpdateSet({
            matches: sql`pairs.matches + excluded.matches`,
            score: sql`pairs.score + excluded.score`,
          }),
        )
        .execute();
    }
    after = rows[AT_ONCE - 1]?.id;
  }
}
