import { strict as assert } from "node:assert";
import { present } from "../src/engine/result.js";
import type { LeaderboardQuery } from "../src/hall/records.js";
import { openStore, type Store } from "../src/store/open.js";
import { check, count, printRow } from "./report.js";
import {
  ACTIVE_MEMBER,
  ACTIVE_MEMBER_MATCHES,
  idOf,
  LARGE_SERVER,
  LARGE_SERVER_MEMBERS,
  loadHistory,
  MATCHES,
} from "./store/history.js";
import { logger, onEachDatabase, time } from "./store/scratch.js";
import { GAME_IDS, games, NOW, playedTable } from "./store/tables.js";

const TARGET_MILLISECONDS = 50;
const REPEATS = 40;
const PAGE = 10;
/** As many as a select menu holds. */
const RECENT = 25;

/** Each question checks its answer, so that a fast wrong one cannot pass. */
function questions({ records, journal }: Store): Record<string, (repeat: number) => Promise<void>> {
  const game = present(GAME_IDS[0], "a game");
  const page = async (changes: Partial<LeaderboardQuery>): Promise<void> => {
    const query = { guildId: LARGE_SERVER, memberId: ACTIVE_MEMBER, offset: 0, limit: PAGE, ...changes };
    const { standings, total, own } = await records.leaderboard(query);
    assert.equal(standings.length, PAGE);
    assert.equal(own?.memberId, query.memberId);
    if (!query.game) assert.equal(total, LARGE_SERVER_MEMBERS);
  };
  return {
    async stats() {
      const stats = await records.stats(ACTIVE_MEMBER, LARGE_SERVER);
      const played = stats.reduce((sum, { wins, losses }) => sum + wins + losses, 0);
      assert.equal(played, ACTIVE_MEMBER_MATCHES);
    },
    "leaderboard, first page": () => page({}),
    "leaderboard, middle page": () => page({ offset: LARGE_SERVER_MEMBERS / 2 }),
    "leaderboard, last page": () => page({ offset: LARGE_SERVER_MEMBERS - PAGE }),
    "leaderboard, own rank of various members": (repeat) => page({ memberId: idOf(1 + repeat * 2411) }),
    "leaderboard of one game": () => page({ game }),
    async "recent matches"() {
      assert.equal((await records.recentMatches(ACTIVE_MEMBER, RECENT)).length, RECENT);
    },
    async "recording a rated match"(repeat) {
      const members = [ACTIVE_MEMBER, idOf(1 + repeat)] as const;
      const table = playedTable(game, {
        id: `new${repeat}`,
        key: idOf(repeat),
        guildId: LARGE_SERVER,
        members,
      });
      const written = (await journal.write(table, 0, { table }, NOW)).table;
      assert.ok(written?.kind === "match" && written.ratingChanges);
    },
  };
}

console.log(
  `Records: ${count(MATCHES)} matches, a server of ${count(LARGE_SERVER_MEMBERS)} rated members and a ` +
    `member with ${count(ACTIVE_MEMBER_MATCHES)} matches. Milliseconds over ${REPEATS} calls.`,
);
await onEachDatabase(async ({ name, url }) => {
  await loadHistory(url);
  const store = await openStore(url, games, logger);
  console.log(name);
  printRow(["median", "slowest", "mean CPU", "question"]);
  let slowestOfAll = 0;
  try {
    for (const [question, ask] of Object.entries(questions(store))) {
      const { median, slowest, cpu } = await time(REPEATS, ask);
      printRow([median, slowest, cpu, question]);
      slowestOfAll = Math.max(slowestOfAll, slowest);
    }
  } finally {
    await store.close();
  }
  check(`every call under ${TARGET_MILLISECONDS} ms`, slowestOfAll < TARGET_MILLISECONDS);
});
