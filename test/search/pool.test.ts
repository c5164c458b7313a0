import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Lane, STARVED_PATIENCE } from "../../src/search/lane.js";
import { DEEP, MAX_ASKED_BY_MEMBER, SearchPool } from "../../src/search/pool.js";
import { HUNG_AFTER } from "../../src/search/thread.js";
import { KEPT_THREAD_RESTS, SPARE_THREAD_RESTS, Threads } from "../../src/search/threads.js";
import { games } from "./scripted-game.js";

const SCRIPTED = new URL("./scripted-game.js", import.meta.url).href;
const move = (position = {}, game = "one") => ({ kind: "move", game, position, level: "master", seed: 1 });
const hint = (position = {}) => ({ kind: "judge", game: "one", position, maxNodes: 1 });
const quick = { ...move(), level: "easy" };
const [ana, ben, cai] = ["ana", "ben", "cai"].map((memberId) => ({ memberId }));
const moved = { ok: true, value: "a1" };

let failures = [];
beforeEach(() => {
  failures = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

async function until(holds) {
  while (!holds()) await new Promise(setImmediate);
}

function gated() {
  const gate = new Int32Array(new SharedArrayBuffer(8));
  const open = () => Atomics.store(gate, 0, 1) && Atomics.notify(gate, 0);
  return { gate, open, reached: () => until(() => Atomics.load(gate, 1) === 1) };
}

function openPool(workerGames = [SCRIPTED]) {
  const onFailure = (error) => failures.push(error.message);
  const pool = new SearchPool({ games: new Map(Object.entries(games)), workerGames, onFailure });
  onTestFinished(() => pool.close());
  return pool;
}

function openLane(options) {
  const threads = new Threads([SCRIPTED]);
  const lane = new Lane({ ...DEEP, width: 1, ...options }, threads, (error) => failures.push(error.message));
  onTestFinished(() => {
    lane.cancelAll();
    return threads.close();
  });
  return { lane, threads };
}

test("beside one member's 40 moves, others wait for one of them, and a member's moves go before their hints", async () => {
  const { lane } = openLane({ maxWaiting: 3 });
  const done = [];
  const run = (name, job, asker) => lane.run(job, asker).then(({ reason }) => done.push(reason ?? name));
  await Promise.all([
    ...Array.from({ length: 40 }, () => run("ana", move(), ana)),
    run("ben's hint", hint(), ben),
    run("ben's move", move(), ben),
    run("cai's hint", hint(), cai),
    run("dee's hint", hint(), { memberId: "dee" }),
    run("eva's move", move(), { memberId: "eva" }),
  ]);
  expect(done).toEqual([
    ...["search-full", "ana", "ben's move", "cai's hint", "eva's move", "ana", "ben's hint"],
    ...Array(38).fill("ana"),
  ]);
  expect(lane.depth).toBe(0);
});

test("a move goes before every review's next step, whoever came first", async () => {
  const { lane } = openLane();
  const done = [];
  const run = (job, memberId, canWait) =>
    lane.run(job, { memberId, canWait }).then(() => done.push(memberId));
  await Promise.all([...["ana", "ben", "cai"].map((id) => run(hint(), id, true)), run(move(), "dee", false)]);
  expect(done).toEqual(["ana", "dee", "ben", "cai"]);
});

test("a member has one thread however many are free", async () => {
  const { lane, threads } = openLane({ width: 3 });
  await Promise.all([lane.run(move(), ana), lane.run(move(), ana), lane.run(move(), ana)]);
  expect(threads.workers).toHaveLength(1);
});

test("past a member's limit their hints are refused, but not their moves nor anyone else's hints", async () => {
  const pool = openPool();
  const allowed = Array.from({ length: MAX_ASKED_BY_MEMBER }, () => pool.run(hint(), ana));
  const [refused, ...rest] = await Promise.all([
    pool.run(hint(), ana),
    pool.run(move(), ana),
    pool.run(hint(), ben),
    ...allowed,
  ]);
  expect(refused).toEqual({ ok: false, reason: "search-limit" });
  expect(rest.filter(({ ok }) => !ok)).toEqual([]);
  expect(await pool.run(hint(), ana)).toMatchObject({ value: { proven: true, move: "a1" } });
});

test("a deep job delays no quick one, and cancelling frees its thread and its place", async () => {
  const pool = openPool();
  const cancelling = new AbortController();
  const asker = { ...ana, signal: cancelling.signal };
  const cancelled = [pool.run(hint({ order: "hang" }), asker), pool.run(hint(), asker)];
  expect(await pool.run(quick, ana)).toEqual(moved);
  cancelling.abort();
  for (const job of [...cancelled, pool.run(move(), asker)]) {
    expect(await job).toEqual({ ok: false, reason: "search-cancelled" });
  }
  expect(await pool.run(move(), ana)).toEqual(moved);
  expect(failures).toEqual([]);
});

test.each([
  ["throws", { order: "throw" }, "game-failed", /The game broke/],
  ["has a position that is not plain data", { order() {} }, "game-failed", /could not be cloned/],
  ["ends its thread", { order: "exit" }, "search-failed", /code 3/],
])("a game that %s fails that job alone", async (_, position, reason, message) => {
  const pool = openPool();
  const results = await Promise.all([pool.run(move(position), ana), pool.run(move(), ana)]);
  expect(results).toEqual([{ ok: false, reason }, moved]);
  expect(failures).toEqual([expect.stringMatching(message)]);
});

test("others go round a game that never returns, which gets one spare thread and then fails", async () => {
  const { lane, threads } = openLane();
  const hung = [];
  for (const asker of [ana, ben]) {
    const { gate, reached } = gated();
    hung.push(lane.run(move({ gate }), asker));
    await reached();
    vi.advanceTimersByTime(STARVED_PATIENCE * DEEP.overdueAfter);
  }
  const sameGame = lane.run(move(), cai);
  expect(threads.workers).toHaveLength(2);
  expect(await lane.run(move({}, "two"), ana)).toEqual(moved);

  vi.advanceTimersByTime(HUNG_AFTER);
  expect((await Promise.all(hung)).map(({ reason }) => reason)).toEqual(["game-failed", "game-failed"]);
  expect(await sameGame).toEqual(moved);
  expect(failures).toEqual(Array(2).fill('"one" gave no answer in 30 s.'));
});

test.each([
  ["busy", 1, 2],
  ["starved", 0.2, 1],
])("on a %s host, a slow job that has had %d of a core leaves %d threads", async (_, share, wanted) => {
  const usage = vi
    .spyOn(process, "cpuUsage")
    .mockReturnValue({ user: share * DEEP.overdueAfter * 1000, system: 0 });
  onTestFinished(() => usage.mockRestore());
  const { lane, threads } = openLane();
  const { gate, open, reached } = gated();
  const jobs = [lane.run(move({ gate }), ana), lane.run(move(), ben)];
  await reached();
  vi.advanceTimersByTime(DEEP.overdueAfter);
  expect(threads.workers).toHaveLength(wanted);
  open();
  expect(await Promise.all(jobs)).toEqual([moved, moved]);
});

test("a thread that cannot load, or dies while it starts, fails its job at once", async () => {
  const broken = openPool([new URL("./absent.js", import.meta.url)]);
  expect(await broken.run(move(), ana)).toEqual({ ok: false, reason: "search-failed" });
  expect(failures).toEqual([expect.stringContaining("absent.js")]);

  const pool = openPool();
  const stranded = pool.run(move(), ana);
  await pool.threads[0].terminate();
  expect(await stranded).toEqual({ ok: false, reason: "search-failed" });
  expect(await pool.run(move(), ana)).toEqual(moved);
});

test("threads start on demand and go when idle, the spare ones first", async () => {
  const { lane, threads } = openLane({ width: 3 });
  expect(threads.workers).toEqual([]);
  await Promise.all([ana, ben, cai].map((asker) => lane.run(move(), asker)));
  const [oldest, second, spare] = threads.workers;
  expect(spare).toBeDefined();
  vi.advanceTimersByTime(SPARE_THREAD_RESTS);
  await until(() => threads.workers.length < 3);
  expect(await lane.run(move(), ana)).toEqual(moved);
  expect(threads.workers).toEqual([oldest, second]);
  vi.advanceTimersByTime(KEPT_THREAD_RESTS);
  await until(() => threads.workers.length === 0);
  expect(await lane.run(move(), ana)).toEqual(moved);
});

test("closing cancels every job and leaves no thread or timer", async () => {
  const pool = openPool();
  await pool.run(quick, cai);
  const jobs = [pool.run(move({ order: "hang" }), ana), pool.run(move(), ana), pool.run(quick, ben)];
  await pool.close();
  for (const job of [...jobs, pool.run(move(), ana)]) expect((await job).reason).toBe("search-cancelled");
  expect({ threads: pool.threads, timers: vi.getTimerCount(), failures }).toEqual({
    threads: [],
    timers: 0,
    failures: [],
  });
});
