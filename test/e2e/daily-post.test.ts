import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test } from "vitest";
import { dayOf, endOf } from "../../commands/daily/attempt.js";
import { Herald } from "../../commands/daily/herald.js";
import { HOUR, MINUTE } from "../../src/base/time.js";
import { StorageFailure } from "../../src/hall/journal.js";
import { isSilent, pictureOf, shardOf, textOf, unknownUsersIn } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { mention, Room } from "../support/room.js";

const folder = mkdtempSync(join(tmpdir(), "gato-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const live = useLiveBot({ databaseUrl: `file:${join(folder, "gato.db")}` });
const posts = () => live.discord.read(room.channel);
const passMidnight = () => live.pass(endOf(dayOf(live.clock())) - live.clock());

/** As another process would be, on the same database. */
const herald = (changes = {}) => new Herald({ ...live.bot.parts, ...changes }).postWhatIsDue();

async function setChannel(dailyChannel, more = {}) {
  const { preferences } = live.store;
  await preferences.saveServer(room.server.id, {
    ...(await preferences.server(room.server.id)),
    dailyChannel,
    ...more,
  });
}

let room: Room;
beforeEach(async () => {
  await passMidnight();
  room = new Room(live);
  await setChannel(room.channel.id);
});
afterEach(() => setChannel(undefined));

test("each day has one post, with the board and yesterday's table, whatever restarts come between", async () => {
  await live.pass(MINUTE);
  expect(posts().map(textOf)).toEqual([expect.stringMatching(/^\*\*Daily puzzle.*par \d+\n[^\n]+$/)]);
  expect(pictureOf(posts()[0])).toBeDefined();
  await room.resign(room.ana, await room.ask(room.ana, posts()[0], "Play today's puzzle"));

  await live.stop();
  await live.pass(HOUR);
  await live.start();
  await live.pass(MINUTE);
  expect(posts()).toHaveLength(1);

  await passMidnight();
  const [, second, third] = posts();
  expect(textOf(second)).toContain(`1. ${mention(room.ana)} · gave up`);
  expect([unknownUsersIn(second), isSilent(second), third]).toEqual([[], true, undefined]);
});

test("it speaks the server's language, and comes as text where uploads are refused", async () => {
  await setChannel(room.channel.id, { language: "es" });
  live.discord.limitUploads(room.server);
  await live.pass(MINUTE);
  expect(posts().map(textOf)).toEqual([expect.stringMatching(/Reto diario[\s\S]*a b c d/)]);
});

test("only a process with the server's shard posts, and of two that have it, one does", async () => {
  const own = shardOf(room.server, 2);
  await herald({ shards: { count: 2, ids: [1 - own] } });
  expect(posts()).toEqual([]);
  const requests = [];
  const api = { post: (...request) => requests.push(request) && live.bot.parts.api.post(...request) };
  await Promise.all([1, 2].map(() => herald({ api, shards: { count: 2, ids: [own] } })));
  expect([posts().length, requests.length]).toEqual([1, 1]);
});

test.each([
  ["soon", MINUTE],
  ["hours", 5 * HOUR],
])("a post that could not be noted is not made again %s after", async (_when, wait) => {
  const { documents: stored } = live.bot.parts;
  const documents = {
    inShards: stored.inShards,
    write: (note, now) =>
      note.revision === 0 ? stored.write(note, now) : Promise.reject(new StorageFailure("down")),
  };
  await herald({ documents });
  await live.pass(wait);
  expect(posts()).toHaveLength(1);
});

test.each(["before", "after"])("a failure %s Discord takes the post still leaves one", async (when) => {
  live.discord.faults.inject("create-message", { kind: "server-error", when }, 100);
  await live.pass(MINUTE);
  expect(posts()).toHaveLength(when === "after" ? 1 : 0);
  live.discord.faults.clear();
  await live.pass(MINUTE);
  expect(posts()).toHaveLength(1);
});

test("a post that was refused comes at once when the channel is changed", async () => {
  live.discord.faults.inject("create-message", { kind: "error", code: 50001 });
  await live.pass(MINUTE);
  room = room.in(live.discord.createChannel(room.server));
  await setChannel(room.channel.id);
  await live.pass(MINUTE);
  expect(posts()).toHaveLength(1);
});

test("a channel that is closed to Gato is tried again only after an hour", async () => {
  live.discord.faults.inject("create-message", { kind: "error", code: 50001 });
  await live.pass(MINUTE);
  await live.pass(50 * MINUTE);
  expect(posts()).toEqual([]);
  await live.pass(10 * MINUTE);
  expect(posts()).toHaveLength(1);
});
