import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { games } from "../../src/index.js";
import { Lane } from "../../src/search/lane.js";
import { SearchPool } from "../../src/search/pool.js";

const position = games["tic-tac-toe"].parsePosition("xx./oo./... x").value;
const move = { kind: "move", game: "tic-tac-toe", position, level: "master", seed: 1 };
const hint = { kind: "judge", game: "tic-tac-toe", position, maxNodes: 1000 };
/** The empty board is far out of the solver's reach, so this runs until it is stopped. */
const endless = {
  kind: "judge",
  game: "trap-the-cat",
  position: games["trap-the-cat"].setup({ blocks: 0 }),
  maxNodes: 1e12,
};
const never = new AbortController().signal;

const failures = [];
const lane = new Lane({ threads: 1, maxWaiting: 3, interrupts: true });
const pool = new SearchPool((error) => failures.push(error));
afterAll(() => Promise.all([lane.close(), pool.close()]));

test("moves go ahead of hints, and a full queue gives up its newest hint first", async () => {
  const blocker = new AbortController();
  const settled = [];
  const run = (name, job, signal = never) =>
    lane.run(job, signal).then(({ reason = "done" }) => settled.push(`${name} ${reason}`));
  const all = [
    run("blocker", endless, blocker.signal),
    run("hint 1", hint),
    run("hint 2", hint),
    run("move 1", move),
    run("move 2", move),
  ];
  expect(lane.depth).toBe(4);
  blocker.abort();
  await Promise.all(all);
  expect(settled).toEqual([
    "hint 2 search-full",
    "blocker search-cancelled",
    "move 1 done",
    "move 2 done",
    "hint 1 done",
  ]);
  expect(lane.depth).toBe(0);
});

test("a match has one task at a time, a deep one delays no quick one, and cancelling frees the match", async () => {
  const deep = pool.forMatch("a", (run) => run(endless));
  const waiting = pool.forMatch("b", (run) => run(endless));
  expect(await pool.forMatch("a", (run) => run(move))).toMatchObject({ reason: "search-under-way" });
  expect(await pool.forMatch("c", (run) => run(move))).toEqual({ ok: true, value: "c1" });
  pool.cancel("b");
  pool.cancel("a");
  expect((await Promise.all([deep, waiting])).map(({ reason }) => reason)).toEqual([
    "search-cancelled",
    "search-cancelled",
  ]);
  expect(await pool.forMatch("a", (run) => run(hint))).toMatchObject({ value: { proven: true, move: "c1" } });
  expect(failures).toEqual([]);
});

test("a worker that dies fails its job, and the next job gets a new worker", async () => {
  const small = { ...endless, maxNodes: 10 };
  await pool.forMatch("warm", (run) => run(small));
  const doomed = pool.forMatch("d", (run) => run(endless));
  await Promise.all(pool.threads.map((thread) => thread.terminate()));
  expect(await doomed).toMatchObject({ reason: "search-failed" });
  expect(failures).toHaveLength(1);
  expect(await pool.forMatch("d", (run) => run(small))).toMatchObject({ value: { proven: false } });
  expect(await pool.forMatch("d", (run) => run(move))).toEqual({ ok: true, value: "c1" });
});

test("a worker that dies while it starts fails the job that waits for it, without the wait for a hung one", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const starting = new SearchPool(() => {});
  onTestFinished(() => starting.close());
  await starting.forMatch("warm", (run) => run({ ...endless, maxNodes: 10 }));
  const cancelled = starting.forMatch("a", (run) => run(endless));
  starting.cancel("a");
  await cancelled;
  const stranded = starting.forMatch("b", (run) => run(endless));
  await Promise.all(starting.threads.map((thread) => thread.terminate()));
  expect(await stranded).toMatchObject({ reason: "search-failed" });
  expect(await starting.forMatch("b", (run) => run({ ...endless, maxNodes: 10 }))).toMatchObject({
    ok: true,
  });
});
