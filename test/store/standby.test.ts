import { expect, test, vi } from "vitest";
import { claimShards } from "../../src/store/claim.js";
import { backendFor } from "../../src/store/database-url.js";
import { LATEST_FORMAT } from "../../src/store/migrations/index.js";
import { describeOnEachDatabase, freshDatabase, POSTGRES_URL } from "../support/databases.js";
import { sampleOn } from "./fixtures/samples.js";
import { ONE_SHARD, open } from "./support.js";

/** Starts a copy, and resolves once it has looked twice and is still waiting. */
async function standingBy(url, shards = ONE_SHARD) {
  const copy = { looks: 0, store: undefined };
  open(url, { standby: { shards, onWaiting: () => copy.looks++ } }).then((store) => {
    copy.store = store;
  });
  await vi.waitUntil(() => copy.looks > 1, 30_000);
  return copy;
}

describeOnEachDatabase("a copy that stands by", (kind) => {
  test("upgrades the database only once every older copy has ended", async () => {
    const database = await sampleOn(kind, 2);
    const format = async () => (await database.query("select name from gato_migrations")).length;
    const backend = await backendFor(database.url);
    const older = [await backend.locks(), await backend.locks()];
    for (const id of [0, 1]) await claimShards(older[id], { count: 2, ids: [id] }, "it");
    await expect(open(database.url)).rejects.toThrow("An older version of Gato is running");

    const copy = await standingBy(database.url, { count: 2, ids: [0] });
    await older[0].releaseAll();
    const { looks } = copy;
    await vi.waitUntil(() => copy.looks > looks + 1, 30_000);
    expect(await format()).toBe(2);
    await older[1].releaseAll();
    await vi.waitUntil(() => copy.store, 30_000);
    expect(await format()).toBe(LATEST_FORMAT);
  });

  test("is the only one of two to take over, and the other goes on waiting", async () => {
    const { url } = await freshDatabase(kind);
    const first = await open(url, { standby: { shards: ONE_SHARD, onWaiting: expect.unreachable } });
    const copies = await Promise.all([standingBy(url), standingBy(url)]);
    await first.close();
    const second = await vi.waitUntil(() => copies.find((copy) => copy.store), 30_000);
    const third = copies.find((copy) => copy !== second);
    const { looks } = third;
    await vi.waitUntil(() => third.looks > looks + 1, 30_000);
    await second.store.close();
    await vi.waitUntil(() => third.store, 30_000);
  });
});

test.skipIf(!POSTGRES_URL)(
  "a copy whose PostgreSQL lock was taken from it hears that it must stop",
  async () => {
    const { url, query } = await freshDatabase("PostgreSQL");
    const onReplaced = vi.fn();
    await (await open(url, { onReplaced })).claim(ONE_SHARD);
    const second = await standingBy(url);
    await query(`select pg_terminate_backend(pid) from pg_locks
    where locktype = 'advisory' and classid = 'gato_migrations'::regclass`);
    await vi.waitUntil(() => second.store && onReplaced.mock.calls.length > 0, 30_000);
    expect(onReplaced.mock.calls[0][0].message).toContain("has taken over");
  },
);
