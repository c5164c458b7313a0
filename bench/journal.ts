import { strict as assert } from "node:assert";
import { MINUTE } from "../src/base/time.js";
import { present } from "../src/engine/result.js";
import { openStore } from "../src/store/open.js";
import type { MatchTable } from "../src/tables/table.js";
import { count } from "./report.js";
import { idOf } from "./store/history.js";
import { logger, onEachDatabase, type Scratch, time } from "./store/scratch.js";
import { GAME_IDS, games, NOW, playedTable } from "./store/tables.js";

const LIVE_TABLES = 50_000;
const MOST_MOVES = 20;
/** A round is one turn, a person's move and the bot's reply, in each of this many channels. */
const BUSY_TABLES = 10_000;
/** Memory is watched longer on SQLite, whose driver is native code. */
const ROUNDS: Record<string, number> = { SQLite: 50, PostgreSQL: 1 };

const residentMegabytes = (): number => Math.round(process.memoryUsage.rss() / 2 ** 20);

async function measure({ name, url }: Scratch): Promise<void> {
  const names = { id: "sample", key: idOf(0), guildId: idOf(0), members: [idOf(1), idOf(2)] } as const;
  const samples = GAME_IDS.map((game) => {
    const halfWay = Math.floor(playedTable(game, names).step / 2);
    return playedTable(game, names, Math.min(halfWay, MOST_MOVES));
  });
  const tableAt = (channel: number): MatchTable => ({
    ...present(samples[channel % samples.length], "a sample"),
    key: idOf(channel),
  });

  const { journal, close } = await openStore(url, games, logger);
  try {
    await time(LIVE_TABLES, (channel) =>
      journal.write(tableAt(channel), 0, { table: tableAt(channel) }, NOW),
    );
    const rounds = ROUNDS[name] ?? 1;
    const memory: number[] = [];
    const turn = await time(rounds * BUSY_TABLES, async (played) => {
      const table = tableAt((played % BUSY_TABLES) * (LIVE_TABLES / BUSY_TABLES - 1));
      const revision = 1 + 2 * Math.floor(played / BUSY_TABLES);
      await journal.write(table, revision, { table }, NOW);
      await journal.write(table, revision + 1, { table }, NOW);
      if ((played + 1) % ((rounds * BUSY_TABLES) / 5) === 0) memory.push(residentMegabytes());
    });
    const restore = await time(1, async () => {
      assert.equal((await journal.restore({ count: 1, ids: [0] }, NOW + MINUTE)).length, LIVE_TABLES);
    });
    console.log(
      `${name}: a turn (two writes) takes ${turn.median} ms, p99 ${turn.p99}, slowest ${turn.slowest}, CPU ${turn.cpu}. ` +
        `Resident memory over ${count(2 * rounds * BUSY_TABLES)} writes: ${memory.join(", ")} MB. ` +
        `Restoring takes ${(restore.median / 1000).toFixed(1)} s, CPU ${(restore.cpu / 1000).toFixed(1)}.`,
    );
  } finally {
    await close();
  }
}

console.log(`Journal: ${count(LIVE_TABLES)} live matches of all games.`);
await onEachDatabase(measure);
