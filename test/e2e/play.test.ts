import { describe, expect, test } from "vitest";
import { builtInGames } from "../../src/gato.js";
import { isPrivate, pictureOf, selectsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const chosenOn = (menu) =>
  selectsOf(menu).flatMap(({ options = [] }) =>
    options.filter((option) => option.default).map(({ label }) => label),
  );

async function setUp(room, game, ...choices) {
  let menu = await room.press(room.ana, await room.command(room.ana, "play"), game);
  for (const choice of choices) menu = await room.choose(room.ana, menu, choice);
  return menu;
}

describe("with the built-in games", () => {
  const live = useLiveBot({
    operator: { privacyUrl: "https://example.com/privacy", contact: "cats@example.com" },
  });

  test("a first game is two taps from a private menu with a picture of the games", async () => {
    const room = new Room(live);
    const games = await room.command(room.ana, "play");
    expect(isPrivate(games)).toBe(true);
    expect(pictureOf(games).alt).toMatch(/^The boards of Tic-tac-toe, Trap the Cat/);
    expect(labelsOf(games)).toHaveLength(builtInGames.size);
    const board = await room.press(room.ana, await room.press(room.ana, games, "Tic-tac-toe"), "Play");
    expect(isPrivate(board)).toBe(false);
    expect((await room.table()).match.seats).toEqual([
      { kind: "member", id: room.ana.id },
      { kind: "bot", level: "medium" },
    ]);
  });

  test("level, side, options and pace are played as chosen, and remembered", async () => {
    const room = new Room(live);
    const choices = ["Against Gato: easy", "Your side: O", "Gaps: 2 4 6", "slow: a day a move"];
    await room.press(room.ana, await setUp(room, "Atrapados", ...choices), "Play");
    const expected = {
      setup: { options: { gaps: [2, 4, 6] } },
      terms: { pace: "slow" },
      match: { seats: [{ level: "easy" }, { id: room.ana.id }] },
    };
    expect(await room.table()).toMatchObject(expected);

    const elsewhere = room.in(live.discord.createChannel(room.server));
    expect(chosenOn(await setUp(elsewhere, "Atrapados"))).toEqual(choices);
    expect(chosenOn(await setUp(elsewhere, "Three men's morris"))).toEqual([
      choices[0],
      "Your side: drawn by lot",
      "Centre ban: on",
      choices[3],
    ]);
    await elsewhere.press(
      room.ana,
      await elsewhere.command(room.ana, "play"),
      "Play again: Atrapados · easy",
    );
    expect(await elsewhere.table()).toMatchObject(expected);
  });

  test("the level that a member has climbed to is offered for that game, until they erase their records", async () => {
    const room = new Room(live);
    const won = await room.command(room.ana, "start tic-tac-toe", {
      level: "hard",
      position: "xx./oo./... x",
    });
    await room.press(room.ana, won, "c1");
    await room.command(room.ana, "start morris", { level: "easy" });
    expect(chosenOn(await setUp(room, "Tic-tac-toe"))).toContain("Against Gato: hard");
    expect(chosenOn(await setUp(room, /morris/))).toEqual(
      expect.arrayContaining(["Against Gato: easy", "Centre ban: on"]),
    );
    await room.press(room.ana, await room.command(room.ana, "settings erase"), /^erase/);
    expect(chosenOn(await setUp(room, "Tic-tac-toe"))).toContain("Against Gato: medium");
  });

  test("a member is challenged once picked, and is not remembered", async () => {
    const room = new Room(live);
    const waiting = await setUp(room, "Tic-tac-toe", "Against a member");
    expect(labelsOf(waiting)).not.toContain("Play");
    const pick = (member) =>
      room.settle(live.discord.chooseUsers(room.ana, live.discord.current(waiting), [member]));
    await room.expectRefusal(
      () =>
        pick(live.discord.createMember({ name: "Robot", bot: true })).then(() =>
          room.channel.messages.at(-1),
        ),
      /Other bots/,
    );
    const menu = await pick(room.ben);
    expect(textOf(menu)).toContain("will be rated");
    expect(textOf(await room.press(room.ana, menu, "Play"))).toContain(
      `${mention(room.ben)}, ${mention(room.ana)} challenges you`,
    );
    expect(JSON.stringify(await live.store.preferences.member(room.ana.id))).not.toContain(room.ben.id);
  });

  test("an open challenge says when a side makes it casual, and a direct message offers only Gato", async () => {
    const room = new Room(live);
    const menu = await setUp(room, "Tic-tac-toe", "Against anyone who accepts", "Your side: O");
    expect(textOf(menu)).toContain("will be casual");
    expect(textOf(await room.press(room.ana, menu, "Play"))).toContain("Anyone may accept");
    const [opponents] = selectsOf(await setUp(room.in(live.discord.createBotDm(room.ana)), "Tic-tac-toe"));
    expect(opponents.options.map(({ value }) => value)).toEqual(["easy", "medium", "hard", "master"]);
  });

  test("options that do not go together give way to the last one chosen", async () => {
    const menu = await setUp(new Room(live), "Trap the Cat", "Blocks: 30", "Size: 5");
    expect(chosenOn(menu)).toEqual(expect.arrayContaining(["Size: 5", "Blocks: as usual"]));
  });

  test("a busy channel offers a thread, and a channel without games refuses at once", async () => {
    const room = new Room(live);
    await room.duel();
    await room.press(room.ana, await setUp(room, "Atrapados"), "Play");
    expect(labelsOf(room.channel.messages.at(-1))).toContain("Play in a new thread");
    await live.store.preferences.saveServer(room.server.id, { channels: ["1"], idleMinutes: 10 });
    await room.expectRefusal(() => room.command(room.ana, "play"), /cannot start in this channel/);
  });

  test("/help names the operator, and each game's help has Play", async () => {
    const room = new Room(live);
    const overview = await room.command(room.ana, "help");
    expect(textOf(overview)).toMatch(
      /takes no taps.*\[Privacy notice\]\(<https:\/\/example.com\/privacy>\)\n.*cats@example.com/s,
    );
    await room.press(room.ana, await room.press(room.ana, overview, "Atrapados"), "Play");
    expect((await room.table()).setup.game.id).toBe("atrapados");
  });
});
