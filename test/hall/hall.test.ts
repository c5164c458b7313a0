import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/base/time.js";
import { SYSTEM } from "../../src/tables/action.js";
import { hallForTest, member, place } from "./support.js";

const HERE = place("1");
const BOT = { kind: "bot", level: "master" };
const [ANA, BEN] = [member("ana"), member("ben")];
const move = (by, text, more) => ({ kind: "move", by, text, ...more });

test("a move and a prompt reply share one write and one change", async () => {
  const rig = await hallForTest();
  rig.isPrompt = true;
  await rig.open("1", "ana", { rival: BOT });
  const { value } = await rig.hall.act(HERE, move(ANA, "a1"));
  expect([value.after.match.moves, value.botReply, rig.writes, rig.changes.length]).toEqual([
    ["a1", "b2"],
    undefined,
    2,
    2,
  ]);
});

test("a slow reply is one more action, searched once however often it is asked for", async () => {
  const rig = await hallForTest();
  await rig.open("1", "ana", { rival: BOT });
  const { value } = await rig.hall.act(HERE, move(ANA, "a1"));
  await rig.hall.act(HERE, { kind: "resume", by: ANA });
  expect(rig.searches).toHaveLength(1);
  rig.searches[0]();
  expect((await value.botReply).after.match.moves).toEqual(["a1", "b2"]);
});

test("a bot's move that was found for one match is not played in the next", async () => {
  const rig = await hallForTest();
  const { value: first } = await rig.open("1", "ana", { rival: BOT, side: "o" });
  await rig.hall.act(HERE, { kind: "offer", offer: "restart", by: ANA });
  rig.searches[0]();
  expect(await first.botReply).toBeUndefined();
  expect((await rig.hall.read(HERE)).match.moves).toEqual([]);
});

test("an action for an earlier step is stale", async () => {
  const rig = await hallForTest();
  const { id } = await rig.duel("1");
  await rig.hall.act(HERE, move(ANA, "a1", { at: { id, step: 0 } }));
  expect((await rig.hall.act(HERE, move(BEN, "b2", { at: { id, step: 0 } }))).reason).toBe("stale");
});

test("a win cannot be claimed before the time is up", async () => {
  const rig = await hallForTest();
  await rig.duel("1");
  await rig.pass(10 * MINUTE - 1);
  expect((await rig.hall.act(HERE, { kind: "claim", by: BEN })).reason).toBe("not-idle");
  await rig.pass(1);
  expect((await rig.hall.act(HERE, { kind: "claim", by: BEN })).value.ended.match.outcome.winner).toBe("o");
});

test.each([
  [30_000, undefined],
  [30_001, "out-of-time"],
])(
  "under a fast clock, a move made at %i ms and heard 2 s later is refused as %s",
  async (madeAfter, reason) => {
    const rig = await hallForTest();
    const { clock } = await rig.duel("1", { pace: "fast" });
    await rig.pass(madeAfter + 2 * SECOND);
    expect((await rig.hall.act(HERE, move(ANA, "a1", { madeAt: clock.since + madeAfter }))).reason).toBe(
      reason,
    );
  },
);

test("a player whose fast clock has run out cannot take a draw instead", async () => {
  const rig = await hallForTest();
  await rig.duel("1", { pace: "fast" });
  await rig.hall.act(HERE, { kind: "offer", offer: "draw", by: BEN });
  await rig.pass(31 * SECOND);
  const { reason } = await rig.hall.act(HERE, { kind: "answer", offer: "draw", agrees: true, by: ANA });
  expect(reason).toBe("out-of-time");
});

test("time in which storage is down comes off the clocks, and shows in its health", async () => {
  const rig = await hallForTest();
  await rig.duel("1", { pace: "fast" });
  rig.isDown = true;
  await rig.pass(11 * MINUTE);
  expect([rig.outages.isUp("storage"), (await rig.hall.act(HERE, move(ANA, "a1"))).reason]).toEqual([
    false,
    "not-saved",
  ]);
  rig.isDown = false;
  await rig.pass(SECOND);
  await rig.pass(25 * SECOND);
  expect([
    rig.outages.isUp("storage"),
    (await rig.hall.act(HERE, move(ANA, "a1"))).value.after.match.moves,
  ]).toEqual([true, ["a1"]]);
});

test("a write in doubt is not called unsaved, and is made known once it turns out to be stored", async () => {
  const rig = await hallForTest();
  await rig.duel("1");
  rig.faults.push("after");
  expect((await rig.hall.act(HERE, move(ANA, "a1"))).reason).toBe("maybe-saved");
  await rig.pass(5 * SECOND);
  expect(rig.changes.at(-1).after.match.moves).toEqual(["a1"]);
});

test("after another process has written to a place, the hall takes the journal's word at once", async () => {
  const rig = await hallForTest();
  const table = await rig.duel("1");
  const { revision } = await rig.store.journal.read("1");
  await rig.store.journal.write(HERE, revision, { table: { ...table, step: 7 } }, rig.time);
  expect((await rig.hall.act(HERE, move(ANA, "a1"))).reason).toBe("changed-elsewhere");
  expect([rig.hall.liveAt(HERE).step, rig.changes.at(-1).after.step]).toEqual([7, 7]);
});

test("an outage that comes off the clocks during a write comes off the written one too", async () => {
  const rig = await hallForTest();
  await rig.duel("1");
  rig.duringWrite = () => {
    rig.jumped += 20 * MINUTE;
    rig.hall.now();
  };
  await rig.hall.act(HERE, move(ANA, "a1"));
  expect(rig.hall.liveAt(HERE).clock.since).toBe(rig.hall.now());
});

test("the time before a dead connection was noticed comes off the clocks", async () => {
  const rig = await hallForTest();
  const { clock } = await rig.duel("1");
  await rig.pass(MINUTE);
  rig.outages.report("connection", false, 50 * SECOND);
  expect((await rig.hall.read(HERE)).clock.since).toBe(clock.since + 50 * SECOND);
});

test("a game that fails in the worker costs that match alone, and a listener that throws costs nothing", async () => {
  const rig = await hallForTest();
  rig.hall.subscribe(() => {
    throw new Error("A listener's bug");
  });
  await rig.duel("2");
  const { value } = await rig.open("1", "ana", { rival: BOT, side: "o" });
  rig.searches[0]({ ok: false, reason: "game-failed" });
  await value.botReply;
  expect([await rig.hall.read(HERE), (await rig.hall.act(place("2"), move(ANA, "a1"))).ok]).toEqual([
    undefined,
    true,
  ]);
});

test("a match and its sequel are one write", async () => {
  const rig = await hallForTest({
    sequel: (ended, { id }) => ({ ...ended, id, match: { ...ended.match, outcome: undefined } }),
  });
  const first = await rig.duel("1");
  const before = rig.writes;
  const { value } = await rig.hall.act(HERE, { kind: "resign", by: ANA });
  expect([rig.writes - before, value.ended.id, value.after.id === first.id]).toEqual([1, first.id, false]);
  expect((await rig.store.records.match(first.id)).match.outcome.reason).toBe("resignation");
});

test("a paused clock runs only once it is started", async () => {
  const rig = await hallForTest();
  const dealt = await rig.duel("2", { pace: "fast" });
  const table = {
    ...dealt,
    ...HERE,
    id: "paused",
    clock: { ...dealt.clock, paused: true, firstMove: 2 * MINUTE },
  };
  await rig.hall.act(HERE, { kind: "open", by: SYSTEM, table });
  await rig.pass(10 * MINUTE);
  await rig.hall.act(HERE, { kind: "start-clock", by: SYSTEM });
  await rig.pass(2 * MINUTE);
  expect((await rig.hall.read(HERE)).match.outcome).toBeUndefined();
  await rig.pass(3 * SECOND);
  expect((await rig.hall.read(HERE)).match.outcome).toEqual({ winner: "o", reason: "timeout" });
});
