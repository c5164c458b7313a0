import { describe, expect, test, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/base/time.js";
import { textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const outcomeIn = async (room) => (await room.table()).match.outcome;

/** A rated match in a thread, two moves in. Ana is to move. */
async function begun(pace) {
  const parent = new Room(live);
  const room = parent.in(live.discord.createThread(parent.channel));
  const first = await room.ratedDuel("tic-tac-toe", { pace });
  await room.press(room.ben, await room.press(room.ana, first, "b2"), "a1");
  return room;
}

const apiDown = () => live.discord.faults.injectBy(() => ({ kind: "server-error", status: 503 }));
const FAULTS = {
  "the gateway dies silently": (_, isOn) => live.discord.silenceGateway(isOn),
  "the API answers 503": (_, isOn) => (isOn ? apiDown() : live.discord.faults.clear()),
  "the bot is removed": ({ server }, isOn) => live.discord[isOn ? "removeBot" : "addBot"](server),
  "the thread is locked": ({ channel }, isOn) => live.discord.lockThread(channel, isOn),
};

describe.each(Object.keys(FAULTS))("when %s", (fault) => {
  test.each([
    ["fast", 40 * SECOND],
    ["normal", 11 * MINUTE],
  ])("a %s clock decides nothing, and runs afresh afterwards", async (pace, tooLong) => {
    const room = await begun(pace);
    FAULTS[fault](room, true);
    await live.pass(tooLong);
    FAULTS[fault](room, false);
    expect(await room.table()).toMatchObject({ clock: { paused: true }, match: { outcome: undefined } });

    await live.pass(10 * SECOND);
    expect([room.latest.pinged, labelsOf(room.latest).includes("Claim the win")]).toEqual([
      [room.ana.id],
      false,
    ]);
    await live.pass(tooLong);
    if (pace === "normal") await room.press(room.ben, room.latest, "Claim the win");
    expect(textOf(room.latest)).toContain(`${mention(room.ana)} ran out of time`);
  });
});

test("a player's time runs from when their board came on show", async () => {
  const room = await begun("fast");
  apiDown();
  await live.discord.press(room.ana, room.latest, "c3");
  await live.pass(20 * SECOND);
  live.discord.faults.clear();
  await live.pass(0);
  await live.pass(20 * SECOND);
  expect(await outcomeIn(room)).toBeUndefined();
  await live.pass(14 * SECOND);
  expect(await outcomeIn(room)).toEqual({ winner: "x", reason: "timeout" });
});

test("where members go on playing though Gato is kept out, time counts again", async () => {
  const room = await begun("fast");
  live.discord.faults.inject("get-channel", { kind: "error", code: 50001 }, Infinity);
  await live.pass(40 * SECOND);
  await room.command(room.ben, "board");
  await live.pass(10 * SECOND);
  expect(await outcomeIn(room)).toBeUndefined();
  await live.pass(40 * SECOND);
  expect(await outcomeIn(room)).toEqual({ winner: "o", reason: "timeout" });
});

test("a board that was deleted is posted again, with the time given back", async () => {
  const room = await begun("fast");
  live.discord.deleteMessage(room.latest);
  await live.pass(40 * SECOND);
  expect(textOf(await room.press(room.ana, room.latest, "c3"))).toContain("3. c3");
});

test("both banks are on the board, and an outage takes nothing from them", async () => {
  const room = await begun("blitz");
  await live.pass(100 * SECOND);
  live.discord.dropConnections({ resume: false });
  await vi.waitUntil(() => !live.bot.isHealthy(), { interval: 1 });
  await live.pass(30 * MINUTE);
  await vi.waitUntil(() => live.bot.isHealthy(), { timeout: 60_000 });
  await live.pass(0);
  const board = await room.press(room.ana, room.latest, "c3");
  const [ana, ben] = Array.from(
    textOf(board).matchAll(/`(\d):(\d\d)`/g),
    ([, minutes, seconds]) => minutes * 60 + +seconds,
  );
  // A slow machine costs each of them some seconds.
  expect([ana > 190 && ana <= 210, ben > 290 && ben <= 303]).toEqual([true, true]);
});

test("a board behind a long 429 is sent when Discord's wait is over, and not before", async () => {
  const room = await begun("normal");
  const board = room.latest;
  for (const route of ["edit-reply", "edit-message"])
    live.discord.faults.inject(route, { kind: "rate-limit", retryAfterMs: 20 * SECOND });
  await room.resign(room.ana, board);
  await live.pass(5 * SECOND);
  expect(textOf(live.discord.current(board))).not.toContain("resigned");
  await live.pass(16 * SECOND);
  expect(textOf(live.discord.current(board))).toContain("resigned");
});

describe("a deleted thread", () => {
  const threadsOf = (room) =>
    [...live.bot.parts.hall.tables()].filter(({ guildId }) => guildId === room.server.id);

  test("does not end a rated match, which goes on in a new one", async () => {
    const room = await begun("fast");
    const { id } = await room.table();
    live.discord.deleteChannel(room.channel);
    await live.pass(40 * SECOND);
    const [moved, ...others] = threadsOf(room);
    expect([moved.id, moved.match.moves, others]).toEqual([id, ["b2", "a1"], []]);
    const there = room.in(live.discord.threadsOf(room.channel.parent)[0]);
    expect([there.channel.id, there.latest.pinged]).toEqual([moved.key, [room.ana.id]]);
    await live.pass(40 * SECOND);
    expect(textOf(there.latest)).toMatch(new RegExp(`${mention(room.ana)} ran out of time.*1000 →`, "s"));
  });

  test("takes any other match off /matches", async () => {
    const parent = new Room(live);
    const room = parent.in(live.discord.createThread(parent.channel));
    await room.command(room.ana, "start tic-tac-toe");
    live.discord.deleteChannel(room.channel);
    expect(textOf(await parent.command(room.ana, "matches"))).toContain("No match");
  });
});
