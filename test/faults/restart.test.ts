import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { lostBy } from "../../src/tables/endings.js";
import { withMove } from "../../src/tables/moves.js";
import { describeOnEachDatabase, freshDatabase } from "../support/databases.js";
import { LiveBot } from "../support/live-bot.js";
import { labelsOf, Room } from "../support/room.js";

async function botOn(kind) {
  const database = await freshDatabase(kind);
  const live = await new LiveBot({ databaseUrl: database.url }).open();
  onTestFinished(() => live.close());
  return { live, database };
}

async function restart(live, downtime = 0) {
  await live.idle();
  await live.stop();
  await live.pass(downtime);
  await live.start();
  await live.idle();
}

describeOnEachDatabase("the journal", (kind) => {
  test("brings back buttons, challenges, clocks and the daily puzzle after a restart", async () => {
    const { live } = await botOn(kind);
    const [playing, asking, lapsing] = [1, 2, 3].map(() => new Room(live));
    await playing.press(playing.ana, await playing.duel(), "b2");
    const challenge = await asking.command(asking.ana, "start morris", { opponent: asking.ben });
    const ignored = await lapsing.command(lapsing.ana, "start morris", { open: true, pace: "fast" });
    await live.pass(4 * MINUTE);
    await restart(live, 8 * DAY);

    expect(textOf(await asking.press(asking.ben, challenge, "Accept"))).toContain("Move 1");
    await live.pass(5 * MINUTE);
    expect(textOf(live.discord.current(ignored))).toContain("Nobody accepted");
    expect(labelsOf(playing.latest)).not.toContain("Claim the win");
    await live.pass(MINUTE);
    expect(labelsOf(playing.latest)).toContain("Claim the win");
    expect(textOf(await playing.press(playing.ben, playing.latest, "a1"))).toContain("1. b2 · 2. a1");

    const puzzle = await playing.press(playing.cleo, await playing.command(playing.cleo, "daily"), /^move:/);
    await restart(live);
    expect(textOf(await playing.press(playing.cleo, puzzle, /^move:/))).toContain("Move 5");
    await live.expectGoodConduct();
  });

  test("mends the board of a match whose end was never shown, at a press on it", async () => {
    const { live } = await botOn(kind);
    const room = new Room(live);
    const board = await room.duel();
    const { revision, table } = await live.store.journal.read(room.channel.id);
    const ended = lostBy(table, "x", "resignation");
    await live.store.journal.write(table, revision, { table: ended, ended }, live.clock());
    await restart(live);
    await room.press(room.ana, board, "b2");
    expect([room.latest.id, textOf(room.latest)]).toEqual([board.id, expect.stringContaining("resigned")]);
  });

  test("has the bot make the move that it owed, on the old board", async () => {
    const { live } = await botOn(kind);
    const room = new Room(live);
    const board = await room.command(room.ana, "start tic-tac-toe", { level: "master" });
    // As a process leaves it that is killed between the member's move and its own.
    const { revision, table } = await live.store.journal.read(room.channel.id);
    await live.store.journal.write(
      table,
      revision,
      { table: withMove(table, "a1", { now: live.clock() }) },
      live.clock(),
    );
    await restart(live, MINUTE);
    expect(textOf(live.discord.current(board))).toContain("1. a1 · 2. b2");
    await live.expectGoodConduct();
  });

  test("sets one unreadable match aside, frees its channel, and loads the rest", async () => {
    const { live, database } = await botOn(kind);
    const [sound, damaged] = [new Room(live), new Room(live)];
    for (const room of [sound, damaged]) await room.press(room.ana, await room.duel(), "b2");
    await database.query(
      `update places set snapshot = replace(snapshot, '"b2"', '"z9"') where key = '${damaged.channel.id}'`,
    );
    await restart(live);
    expect(live.logs.map(({ key }) => key)).toEqual([damaged.channel.id]);
    expect(await sound.position()).toBe(".../.x./... o");
    expect(textOf(await damaged.duel())).toContain("Move 1");
    await live.expectGoodConduct();
  });

  test("refuses a move that it cannot write, privately, and takes the same button later", async () => {
    const { live, database } = await botOn(kind);
    const room = new Room(live);
    const board = await room.duel();
    await database.query("alter table places rename to away");
    await room.expectRefusal(() => room.press(room.ana, board, "b2"), /could not reach its storage/);
    await room.expectRefusal(() => room.move(room.ana, "b2"), /could not reach its storage/);
    expect(await room.position()).toBe(".../.../... x");
    await database.query("alter table away rename to places");
    expect(textOf(await room.press(room.ana, board, "b2"))).toContain("1. b2");
    await live.expectGoodConduct();
  });

  test("that is locked delays no answer past its deadline, and keeps every refusal private", async () => {
    const { live, database } = await botOn(kind);
    const room = new Room(live);
    const board = await room.duel();
    await database.query(
      kind === "SQLite" ? "begin immediate" : "begin; lock table places in exclusive mode",
    );
    const moves = ["a1", "b1", "c1", "a2"];
    await Promise.all(moves.map((to) => live.discord.command(room.ana, room.channel, "move", { to })));
    await live.idle();
    await database.query("rollback");
    const [shown, ...refusals] = room.channel.messages;
    expect(liveControlsOf(shown)).toEqual(liveControlsOf(board));
    expect(refusals.map(isPrivate)).toEqual(moves.map(() => true));
    for (const refusal of refusals) expect(textOf(refusal)).toContain("nothing has changed");
    expect(textOf(await room.move(room.ana, "b2"))).toContain("1. b2");
    await live.expectGoodConduct();
  });
});
