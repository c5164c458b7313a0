import { describe, expect, test } from "vitest";
import { DEFAULT_ADMISSION } from "../../src/discord/admission.js";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

describe("a double tap", () => {
  const live = useLiveBot({ limits: { doubleTap: DEFAULT_ADMISSION.doubleTap } });

  /** Presses as if `gap` milliseconds after `since`, however long the machine has taken meanwhile. */
  async function pressAt(room, member, which, since, gap) {
    await live.pass(since + gap - live.clock());
    await live.discord.press(member, room.latest, which, { ageMs: live.clock() - since - gap });
    await live.idle();
    return room.latest;
  }

  test.each([
    [200, 1],
    [400, 1],
    [510, 1],
    [950, 2],
  ])("%i ms apart makes %i moves", async (gap, moves) => {
    const room = new Room(live);
    await room.command(room.ana, "start tic-tac-toe", { opponent: room.ana });
    const since = live.clock();
    await pressAt(room, room.ana, "a1", since, 0);
    await pressAt(room, room.ana, "b1", since, gap);
    expect((await room.table()).match.moves).toHaveLength(moves);
    expect(room.channel.messages).toHaveLength(1);
  });

  test("is not what quick taps through a review are", async () => {
    const room = new Room(live);
    await room.duel();
    const review = await room.press(room.cleo, await room.alternate("a1 a2 b1 b2 c1"), "Review");
    await live.pass(1000);
    const pages = new Set([textOf(review)]);
    for (const [label, ageMs] of [
      ["Previous", 0],
      ["Previous", 200],
    ]) {
      await live.pass(200);
      pages.add(textOf(await room.press(room.cleo, live.discord.current(review), label, { ageMs })));
    }
    expect(pages.size).toBe(3);
  });

  test("on Accept does nothing more, while the other player may move at once", async () => {
    const room = new Room(live);
    await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben, side: "x" });
    const since = live.clock();
    await pressAt(room, room.ben, "Accept", since, 0);
    await pressAt(room, room.ben, "Resign", since, 250);
    expect(textOf(await pressAt(room, room.ana, "b2", since, 300))).toContain("1. b2");
    expect(room.channel.messages).toHaveLength(1);
  });
});

describe("a board", () => {
  const live = useLiveBot();

  test("asks before resigning, and the question leaves no buttons behind", async () => {
    const room = new Room(live);
    const board = await room.duel();
    const [first, second] = [
      await room.ask(room.ana, board, "Resign"),
      await room.ask(room.ana, board, "Resign"),
    ];
    expect([isPrivate(first), (await room.table()).match.outcome]).toEqual([true, undefined]);
    expect(liveControlsOf(await room.press(room.ana, first, "Play on"))).toEqual([]);
    await room.resign(room.ben, board);
    const late = await room.press(room.ana, second, "Resign");
    expect([late.id, liveControlsOf(late), (await room.table()).match.outcome.winner]).toEqual([
      second.id,
      [],
      "x",
    ]);
  });

  test("that has ended is not said to go on by an old question", async () => {
    const room = new Room(live);
    const board = await room.duel();
    const question = await room.ask(room.ana, board, "Resign");
    await room.resign(room.ben, board);
    expect(textOf(await room.press(room.ana, question, "Play on"))).toContain("That match is over");
  });

  test("whose buttons Gato does not know offers the present one", async () => {
    const room = new Room(live);
    const board = await room.duel();
    const custom_id = `move:c:${(await room.table()).id}:0:b2`;
    const refusal = await room.expectRefusal(
      () => room.press(room.ana, board, { type: 2, custom_id }),
      /not know/,
    );
    expect(textOf(await room.press(room.ana, refusal, "Show the board"))).toContain("Move 1");
  });

  test("in slow play pings whoever must answer a takeback", async () => {
    const room = new Room(live);
    await room.duel("tic-tac-toe", { pace: "slow" });
    await room.press(room.ana, await room.alternate("b2 a1"), "Take back");
    expect([room.latest.pinged, labelsOf(room.latest).includes("Agree")]).toEqual([[room.ben.id], true]);
  });

  test("holds one question at a time, and shows only buttons that work", async () => {
    const room = new Room(live);
    await room.press(room.ana, await room.duel(), "Offer draw");
    await room.expectRefusal(() => room.command(room.ben, "restart"), /Answer it first/);
    const asked = await room.command(room.ana, "restart");
    expect(textOf(asked)).not.toContain("offers a draw");
    expect(room.channel.messages.filter((each) => liveControlsOf(each).length > 0)).toEqual([asked]);
    expect(labelsOf(await room.press(room.ana, asked, "b2"))).not.toContain("Agree");
  });

  test.each([
    ["b2", ".../.../... x"],
    ["b2 a1", ".../.../... x"],
    ["b2 a1 c3", "o../.x./... x"],
  ])("after %s takes Ana's last move back once Ben agrees", async (moves, position) => {
    const room = new Room(live);
    await room.duel();
    const asked = await room.press(room.ana, await room.alternate(moves), "Take back");
    expect(textOf(asked)).toContain(`${mention(room.ana)} asks to take a move back`);
    await room.expectRefusal(() => room.press(room.ana, asked, "Agree"), /for your opponent/);
    await room.press(room.ben, asked, "Agree");
    expect(await room.position()).toBe(position);
  });

  test("with a full pad has room for a question, a claim and Resign", async () => {
    const room = new Room(live);
    await room.duel("trap-the-cat");
    await room.command(room.ben, "restart");
    await live.pass(10 * 60_000);
    expect(labelsOf(room.latest).slice(-4)).toEqual(["Resign", "Agree", "Decline", "Claim the win"]);
  });

  test("reaches its rules in a tap, and says when a side is lost by force", async () => {
    const room = new Room(live);
    const board = await room.command(room.ana, "start morris", { side: "o", level: "master" });
    expect(textOf(room.latest)).toContain("your side loses");
    expect(textOf(await room.press(room.cleo, board, "Rules"))).toContain("X starts.");
    await room.command(room.ana, "reset");
    expect(
      textOf(await room.command(room.ana, "start morris", { side: "x", level: "master" })),
    ).not.toContain("loses");
  });

  test("offers the next level after a win, and swaps sides that were drawn by lot", async () => {
    const room = new Room(live);
    const board = await room.command(room.ana, "start tic-tac-toe", {
      position: "xx./oo./... x",
      level: "easy",
    });
    const harder = await room.press(room.ana, await room.press(room.ana, board, "c1"), "Next: medium");
    expect(textOf(harder)).toContain("Gato (medium)");
    await room.command(room.ana, "reset");

    await room.command(room.ana, "start morris", { level: "easy" });
    const sides = [];
    for (let game = 0; game < 3; game++) {
      sides.push((await room.table()).match.seats[0].kind);
      await room.press(room.ana, await room.resign(room.ana, room.latest), "Play again");
    }
    expect([sides[0] === sides[1], sides[0] === sides[2]]).toEqual([false, true]);
  });

  test("for an open challenge cannot be declined by anyone", async () => {
    const room = new Room(live);
    room.channel = live.discord.createGroupChat([room.ana, room.cleo]);
    const challenge = await room.command(room.ana, "start morris", { open: true });
    expect(labelsOf(challenge)).toEqual(["Accept", "Withdraw"]);
    const custom_id = `gato:decline:c:${(await room.table()).id}:0:`;
    await room.expectRefusal(
      () => room.press(room.cleo, challenge, { type: 2, custom_id }),
      /open to anyone/,
    );
  });

  test("in the channel and a puzzle at once make /move ask which is meant", async () => {
    const room = new Room(live);
    await room.duel();
    await room.command(room.ana, "daily");
    const question = await room.expectRefusal(() => room.move(room.ana, "b2"), /Which do you mean/);
    expect(textOf(await room.press(room.ana, question, "This channel's match"))).toContain("1. b2");
    expect(textOf(await room.press(room.ana, question, "This channel's match"))).toContain("earlier board");
    await room.command(room.cleo, "daily");
    const own = await room.command(room.cleo, "board");
    expect([isPrivate(own), textOf(own)]).toEqual([true, expect.stringContaining("Daily puzzle")]);
  });
});
