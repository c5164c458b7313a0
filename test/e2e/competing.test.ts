import { describe, expect, test } from "vitest";
import { isPrivate, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const seatsAt = async (room) => (await room.table()).match.seats.map(({ id }) => id);

describe("a rated match", () => {
  test.each([
    ["morris", {}, "**Rated**"],
    ["morris", { "centre-ban": true }, "**Rated**"],
    ["morris", { rated: false }, "Casual"],
    ["morris", { side: "x" }, "Casual"],
    ["atrapados", { gaps: "1" }, "Casual"],
  ])("%s with %j is offered as %s", async (game, options, word) => {
    const room = new Room(live);
    expect(
      textOf(await room.command(room.ana, `start ${game}`, { opponent: room.ben, ...options })),
    ).toContain(word);
  });

  test("that cannot be one is refused with the cause", async () => {
    const room = new Room(live);
    const start = (options) => () => room.command(room.ana, "start atrapados", { rated: true, ...options });
    await room.expectRefusal(start({ opponent: room.ben, side: "x" }), /nobody picks their side/);
    await room.expectRefusal(start({ opponent: room.ben, gaps: "1" }), /usual game/);
    await room.expectRefusal(start({}), /two members/);
  });

  test("changes no rating until both have moved, and then cannot be restarted", async () => {
    const room = new Room(live);
    const board = await room.ratedDuel();
    const first = await room.press(room.ana, board, "Offer draw");
    expect(textOf(await room.press(room.ben, first, "Accept draw"))).toMatch(/hardly begun/);
    await room.ratedDuel();
    await room.alternate("b2 a1");
    await room.expectRefusal(() => room.command(room.ana, "restart"), /needs a result/);
    expect(labelsOf(room.latest)).not.toContain("Take back");
    expect(textOf(await room.command(room.ana, "reset"))).toContain("1000 →");
  });

  test("alternates in a rematch, but an old board's rematch goes by lot", async () => {
    const room = new Room(live);
    await room.ratedDuel();
    const old = await room.resign(room.ana, await room.alternate("b2 a1"));
    const second = await room.press(room.ana, await room.press(room.ben, old, "Play again"), "Accept");
    expect([await seatsAt(room), (await room.table()).terms.rated]).toEqual([
      [room.ben.id, room.ana.id],
      true,
    ]);
    await room.resign(room.ben, second);
    await room.press(room.ana, await room.press(room.ben, old, "Play again"), "Accept");
    expect((await room.table()).sidesByLot).toBe(true);
  });

  test("that is given up at once does not lead to the other side, by a rematch or in a series", async () => {
    const room = new Room(live);
    const board = await room.ratedDuel("morris");
    const dodged = await room.resign(room.ben, board);
    await room.press(room.ana, await room.press(room.ben, dodged, "Play again"), "Accept");
    expect((await room.table()).sidesByLot).toBe(true);
    await room.command(room.moderator, "reset");
    const first = await room.ratedDuel("morris", { games: 2 });
    expect(textOf(await room.resign(room.ben, first))).toContain("broken off");
  });

  test("that is the second of a pair counts from its first move", async () => {
    const room = new Room(live);
    await room.ratedDuel("morris", { games: 2 });
    await room.resign(room.ben, await room.alternate("b2 a1"));
    expect(textOf(await room.resign(room.ana, room.latest))).toMatch(/→.*series is drawn/s);
  });

  test("bars its player from Gato's moves in that game elsewhere", async () => {
    const room = new Room(live);
    await room.ratedDuel();
    const elsewhere = room.in(live.discord.createChannel(room.server));
    const position = "x../.../... o";
    await elsewhere.expectRefusal(
      () => elsewhere.command(room.ana, "start tic-tac-toe", { position }),
      /rated match/,
    );
    await elsewhere.command(room.ana, "start tic-tac-toe", { position, opponent: room.ana });
    await elsewhere.expectRefusal(() => elsewhere.command(room.ana, "hint"), /rated match/);
  });
});

test("a series plays pairs from one opening with sides swapped, starts each game by itself, and keeps score", async () => {
  const room = new Room(live);
  const { ana, ben } = room;
  await room.duel("trap-the-cat", { games: 4 });
  const games = [];
  for (const loser of [ben, ben, ana, ben]) {
    const board = room.latest;
    expect(textOf(board)).toContain(`Game ${games.length + 1} of 4`);
    games.push({ opening: (await room.table()).match.opening, first: (await seatsAt(room))[0] });
    const final = await room.resign(loser, board);
    expect(labelsOf(final)).toEqual(games.length < 4 ? ["Review"] : ["Play again", "Review"]);
  }
  expect(games.map(({ first }) => first)).toEqual([ana.id, ben.id, ana.id, ben.id]);
  expect(games.map(({ opening }) => games.findIndex((game) => game.opening === opening))).toEqual([
    0, 0, 2, 2,
  ]);
  expect(textOf(room.latest)).toContain(
    `${mention(ana)} wins the series · ${mention(ana)} **3–1** ${mention(ben)}`,
  );
  expect(textOf(await room.press(ben, room.latest, "Play again"))).toContain("A series of 4 games");
});

test("a series that is reset names no winner, and Play again does not accept one unasked", async () => {
  const room = new Room(live);
  const old = await room.resign(room.ana, await room.duel());
  const challenge = await room.command(room.ana, "start tic-tac-toe", {
    opponent: room.ben,
    rated: false,
    games: 4,
  });
  await room.expectRefusal(() => room.press(room.ben, old, "Play again"), /busy/);
  await room.press(room.ben, challenge, "Accept");
  const final = await room.command(room.ana, "reset");
  expect([textOf(final), labelsOf(final)]).toEqual([
    expect.stringContaining("broken off"),
    ["Play again", "Review"],
  ]);
});

test("rematches show the running score", async () => {
  const room = new Room(live);
  const drawn = await room.press(
    room.ben,
    await room.press(room.ana, await room.duel(), "Offer draw"),
    "Accept draw",
  );
  const second = await room.press(room.ben, await room.press(room.ana, drawn, "Play again"), "Accept");
  expect(textOf(second)).toContain("**½–½**");
  expect(textOf(await room.resign(room.ana, second))).toContain(
    `${mention(room.ana)} **½–1½** ${mention(room.ben)}`,
  );
});

test("/matches lists those that wait for you, your others, and then the server's", async () => {
  const room = new Room(live);
  expect(textOf(await room.command(room.ana, "matches"))).toContain("No match");
  const [others, moved, waiting] = [1, 2, 3].map(() => room.in(live.discord.createChannel(room.server)));
  const boards = [await waiting.duel(), await moved.press(room.ana, await moved.duel(), "b2")];
  boards.push(await others.command(room.cleo, "start morris", { opponent: room.cleo }));
  await new Room(live).duel();
  const list = await room.command(room.ana, "matches");
  expect([isPrivate(list), list.pinged]).toEqual([true, []]);
  expect([...textOf(list).matchAll(/channels\/\d+\/\d+\/(\d+)/g)].map(([, id]) => id)).toEqual(
    boards.map(({ id }) => id),
  );
  expect(textOf(list)).not.toContain(room.cleo.id);
});
