import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/base/time.js";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
/** Whom each public message of the channel pinged when it was sent. */
const pingsIn = (room) =>
  room.channel.messages.filter((each) => !isPrivate(each)).map(({ pinged }) => pinged);
const deadlineOn = (message) => Number(/<t:(\d+):R>/.exec(textOf(message))[1]) * SECOND;

async function begunRatedDuel(room, options) {
  const first = await room.ratedDuel("tic-tac-toe", options);
  return room.press(room.ben, await room.press(room.ana, first, "b2"), "a1");
}

describe("at the normal pace", () => {
  test("after ten minutes a waiting person gets one reminder sent, and may claim a rated win", async () => {
    const room = new Room(live);
    await begunRatedDuel(room);
    await live.pass(9 * MINUTE);
    const early = await room.press(room.ana, room.latest, "Offer draw");
    expect(labelsOf(early)).not.toContain("Claim the win");
    await live.pass(MINUTE);
    const reminder = room.latest;
    await live.pass(30 * MINUTE);
    expect([room.latest.id, pingsIn(room)]).toEqual([reminder.id, [[room.ana.id]]]);

    await room.expectRefusal(() => room.press(room.ana, reminder, "Claim the win"), /not yours/);
    await room.expectRefusal(() => room.press(room.cleo, reminder, "Claim the win"), /not playing/);
    const final = await room.press(room.ben, reminder, "Claim the win");
    expect(textOf(final)).toMatch(`**O wins**: ${mention(room.ben)} · ${mention(room.ana)} ran out of time.`);
    expect(textOf(final)).toContain("1000 →");
  });

  test("a move in time ends the claim, and the next wait gets its own reminder", async () => {
    const room = new Room(live);
    await room.duel();
    await live.pass(10 * MINUTE);
    const reminder = room.latest;
    await room.move(room.ana, "b2");
    await room.expectRefusal(() => room.press(room.ben, reminder, "Claim the win"), /earlier board/);
    await live.pass(10 * MINUTE);
    expect(room.latest.pinged).toEqual([room.ben.id]);
    const refusal = await room.expectRefusal(() => room.move(room.ana, "a1"), /may claim/);
    const final = await room.press(room.ana, refusal, "Claim the win");
    expect([isPrivate(final), textOf(final)]).toEqual([false, expect.stringContaining("X wins")]);
  });

  test("two people who are tapping get no pings, and a silent one gets one, on a board at the bottom", async () => {
    const room = new Room(live);
    const first = await room.duel();
    await live.pass(50 * SECOND);
    await room.press(room.ana, first, "b2");
    await live.pass(50 * SECOND);
    expect(room.channel.messages.map(({ id }) => id)).toEqual([first.id]);
    await live.pass(10 * SECOND);
    const called = room.latest;
    await live.pass(5 * MINUTE);
    expect([room.latest.id, pingsIn(room)]).toEqual([called.id, [[room.ben.id]]]);
    await room.press(room.ben, called, "a1");
    await live.pass(MINUTE);
    expect(pingsIn(room)).toEqual([[room.ana.id]]);
  });

  test("a typed move is the turn's one ping, and a member who turned pings off gets none", async () => {
    const room = new Room(live);
    await room.command(room.ana, "settings me", { pings: false });
    await room.duel();
    const typed = await room.move(room.ana, "b2");
    await live.pass(2 * MINUTE);
    expect([room.latest.id, typed.pinged]).toEqual([typed.id, [room.ben.id]]);
    expect((await room.command(room.cleo, "board")).pinged).toEqual([]);
    await room.press(room.ben, room.latest, "a1");
    await live.pass(11 * MINUTE);
    expect(pingsIn(room).flat()).not.toContain(room.ana.id);
  });

  test("the server's idle time takes the place of ten minutes", async () => {
    const room = new Room(live);
    await room.command(room.manager, "settings server", { "idle-minutes": 60 });
    expect(deadlineOn(await room.duel()) - live.clock()).toBeGreaterThan(59 * MINUTE);
    await live.pass(59 * MINUTE);
    expect(labelsOf(room.latest)).not.toContain("Claim the win");
    await live.pass(MINUTE);
    expect(labelsOf(room.latest)).toContain("Claim the win");
  });
});

test.each([
  ["fast", 5 * MINUTE],
  ["slow", DAY],
])("a %s challenge says so, and stands for its own time", async (pace, stands) => {
  const room = new Room(live);
  const challenge = await room.command(room.ana, "start morris", { opponent: room.ben, pace });
  expect(textOf(challenge)).toContain(`**Rated** · ${pace}`);
  await live.pass(stands - MINUTE);
  expect(await room.table()).toBeDefined();
  await live.pass(MINUTE);
  expect(textOf(live.discord.current(challenge))).toContain("Nobody accepted");
});

test("at the fast pace a silent player loses by itself, but a move made in time stands though it comes late", async () => {
  const room = new Room(live);
  await begunRatedDuel(room, { pace: "fast" });
  const { clock } = await room.table();
  await live.pass(clock.since + 30_300 - live.clock());
  const board = await room.press(room.ana, room.latest, "c3", { ageMs: 1200 });
  expect(textOf(board)).toContain("3. c3");
  await live.pass(34 * SECOND);
  expect(textOf(live.discord.current(board))).toMatch(
    new RegExp(`${mention(room.ben)} ran out of time.*1000 →`, "s"),
  );
});

test("at the slow pace a player is called within 30 s, warned hours before, and overdue after a day", async () => {
  const room = new Room(live);
  await room.duel("tic-tac-toe", { pace: "slow" });
  const seen = new Set();
  for (const [wait, wording] of [
    [28 * SECOND, /Time is up <t/],
    [20 * HOUR, /your time runs out/],
    [4 * HOUR, /may claim the win/],
  ]) {
    await live.pass(wait);
    expect([pingsIn(room), textOf(room.latest)]).toEqual([[[room.ana.id]], expect.stringMatching(wording)]);
    seen.add(room.latest.id);
  }
  expect(seen.size).toBe(3);
});

test("a board or a call that Discord failed to take is tried again", async () => {
  const room = new Room(live);
  const board = await room.duel("tic-tac-toe", { pace: "slow" });
  for (const act of [() => live.discord.press(room.ana, board, "b2"), () => live.pass(26 * SECOND)]) {
    live.discord.faults.injectBy(() => ({ kind: "server-error", status: 503 }));
    await act();
    await live.idle();
    live.discord.faults.clear();
    await live.pass(0);
    expect(textOf(room.latest)).toContain("1. b2");
  }
  expect(pingsIn(room)).toEqual([[room.ben.id]]);
});

test("a challenge whose answer had to be deferred still pings its target, and /restart pings whom it asks", async () => {
  const room = new Room(live);
  live.discord.network.set({ uploadMs: 0, roundTripMs: 100 });
  const read = live.store.preferences.server;
  const spy = vi.spyOn(live.store.preferences, "server").mockImplementationOnce(async (id) => {
    await live.discord.waitForRequest("callback");
    return read(id);
  });
  live.discord.requests.length = 0;
  await live.discord.command(
    room.ana,
    room.channel,
    "start tic-tac-toe",
    { opponent: room.ben, side: "x" },
    { ageMs: 1500 },
  );
  await live.idle();
  spy.mockRestore();
  expect(pingsIn(room)).toEqual([[room.ben.id]]);
  await room.press(room.ben, room.latest, "Accept");
  expect((await room.command(room.ana, "restart")).pinged).toEqual([room.ben.id]);
});

test("where Gato cannot write later, the challenge says so", async () => {
  const challengeIn = (room) => room.command(room.ana, "start morris", { opponent: room.ben });
  expect(textOf(await challengeIn(new Room(live, { withBot: false })))).toContain("cannot write here");
  expect(textOf(await challengeIn(new Room(live)))).not.toContain("cannot write here");
});

test("an idle match against the bot gets no reminder, and anyone may replace it with no result", async () => {
  const room = new Room(live);
  const old = await room.command(room.ana, "start tic-tac-toe");
  expect(labelsOf(await room.command(room.cleo, "start morris"))).not.toContain("Replace it");
  await live.pass(10 * MINUTE);
  expect(pingsIn(room)).toEqual([[]]);
  const overtaken = await room.command(room.cleo, "start morris");
  await room.press(room.ana, old, "b2");
  await room.expectRefusal(() => room.press(room.cleo, overtaken, "Replace it"), /busy/);

  await live.pass(20 * MINUTE);
  const offer = await room.command(room.cleo, "start morris", { level: "hard" });
  const board = await room.press(room.cleo, offer, "Replace it");
  expect([isPrivate(board), textOf(board)]).toEqual([false, expect.stringContaining("Gato (hard)")]);
  expect(textOf(live.discord.current(old))).toContain("no result");
  expect(textOf(await room.command(room.ana, "stats"))).toContain("No finished matches");
});

test("a casual match that nobody touches for seven days is dropped with no result", async () => {
  const room = new Room(live);
  await room.duel();
  await live.pass(7 * DAY - MINUTE);
  expect(await room.table()).toBeDefined();
  await live.pass(MINUTE);
  expect(await room.table()).toBeUndefined();
  expect(live.bot.parts.hall.size).toBe(0);
  expect(textOf(room.latest)).toContain("7 days");
  expect(textOf(await room.command(room.ben, "stats"))).toContain("No finished matches");
});

test.each([
  ["its own player replaces it", "ana"],
  ["a stranger replaces it", "cleo"],
  ["seven days pass", undefined],
])("walking away from a rated match loses it when %s", async (_, who) => {
  const room = new Room(live);
  await begunRatedDuel(room);
  await live.pass(10 * MINUTE);
  const board = room.latest;
  if (who)
    await room.press(
      room[who],
      await room.command(room[who], "start morris", { opponent: room[who] }),
      "Replace it",
    );
  else await live.pass(7 * DAY);
  expect(textOf(live.discord.current(board))).toMatch(
    new RegExp(`${mention(room.ana)} ran out of time.*1000 →`, "s"),
  );
  expect(liveControlsOf(live.discord.current(board)).map(({ label }) => label)).toEqual([
    "Play again",
    "Review",
  ]);
});

test.each([
  ["sleeps for 15 minutes", 15 * MINUTE],
  ["has its clock set 8 days on", 8 * DAY],
  ["has its clock set an hour back", -HOUR],
])("a host that %s costs nobody any time", async (_, jump) => {
  const room = new Room(live);
  await begunRatedDuel(room, { pace: "fast" });
  live.jumped += jump;
  await live.pass(20 * SECOND);
  expect([room.latest.pinged, deadlineOn(room.latest) > live.clock()]).toEqual([[room.ana.id], true]);
  const board = await room.press(room.ana, room.latest, "c3");
  expect(textOf(board)).toContain("3. c3");
  await live.pass(34 * SECOND);
  expect(textOf(room.latest)).toContain(`${mention(room.ben)} ran out of time`);
  live.jumped -= jump;
});
