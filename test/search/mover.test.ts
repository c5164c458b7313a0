import { afterAll, expect, test, vi } from "vitest";
import { deriveSeed } from "../../src/engine/random.js";
import { chooseMove, games } from "../../src/index.js";
import { Mover } from "../../src/search/mover.js";
import { SearchPool } from "../../src/search/pool.js";
import { withMove } from "../../src/tables/moves.js";
import { seatMatch } from "../../src/tables/seating.js";

const failures = [];
const pool = new SearchPool((error) => failures.push(error));
const mover = new Mover(pool);
afterAll(() => pool.close());

function tableAfter(game, move, seed, options = {}) {
  const host = { place: { key: "1" }, memberId: "2", language: "en", idleMinutes: 10 };
  const rival = { kind: "bot", level: "master" };
  const table = seatMatch(host, { setup: { game, options }, rival, side: games[game].sides[0] }, rival, 0);
  return withMove({ ...table, match: { ...table.match, seed } }, move, 0);
}

test("remembered best moves give the library's own choice for every seed, from one search", async () => {
  const searches = vi.spyOn(pool, "forMatch");
  const chosen = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const table = tableAfter("tic-tac-toe", "b2", seed);
    const move = await mover.choose(table);
    const choice = { level: "master", seed: deriveSeed(seed, 1) };
    expect(move).toBe(chooseMove(games["tic-tac-toe"], table.match.position, choice));
    chosen.add(move);
  }
  expect(chosen).toEqual(new Set(["a1", "c1", "a3", "c3"]));
  expect(searches).toHaveBeenCalledTimes(1);
});

test("a cancelled search gives no move, and a dead worker a quick legal one", async () => {
  const table = tableAfter("cat-and-mice", "d4-d3", 1);
  const cancelled = mover.choose(table);
  pool.cancel(table.id);
  expect(await cancelled).toBeUndefined();

  failures.length = 0;
  const orphaned = mover.choose(table);
  await Promise.all(pool.threads.map((thread) => thread.terminate()));
  expect(games["cat-and-mice"].moves(table.match.position)).toContain(await orphaned);
  expect(failures).toHaveLength(1);
});
