import { describe, expect, test } from "vitest";
import { builtInGames, commandDefinitions } from "../../src/gato.js";
import { defineGame } from "../../src/kit/index.js";
import { MAX_GAMES } from "../../src/kit/limits.js";
import { pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { COUNTDOWN } from "../kit/countdown.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const options = ["a", "b", "c", "d"].map((key) => ({
  name: key,
  key,
  kind: "integer",
  min: 0,
  max: 1000,
  shapesBoard: false,
}));

/** The built-in games, and plug-ins with summaries as long as Discord takes. */
function withPlugins(count) {
  const plugins = Array.from({ length: count }, (_, index) =>
    defineGame({
      ...COUNTDOWN,
      id: `g${index}`.padEnd(32, "g"),
      options: index === 0 ? options : [],
      words: { en: { name: `Game ${index}`, summary: "w".repeat(100), rules: "Take." } },
      ...(index === 1 && { picture: () => undefined }),
    }),
  );
  return new Map([...builtInGames, ...plugins.map((game) => [game.id, game])]);
}

const subcommandsOf = (games) =>
  commandDefinitions(false, { games }).find(({ name }) => name === "start").options;

test("the built-in games' options are described, and six plug-ins need no /start more", () => {
  const options = subcommandsOf(builtInGames).flatMap((game) => game.options);
  expect(options.filter(({ name, description }) => name === description)).toEqual([]);
  expect(subcommandsOf(withPlugins(6)).map(({ name }) => name)).toEqual([...withPlugins(6).keys()]);
});

describe("with as many games as there can be", () => {
  const games = withPlugins(MAX_GAMES - builtInGames.size);
  const last = [...games.values()].at(-1);
  const name = last.words.en.name;
  const live = useLiveBot({ games });

  test("the first six plug-ins keep their subcommands", () => {
    const names = subcommandsOf(games).map(({ name }) => name);
    expect(names.slice(0, builtInGames.size + 6)).toEqual([...games.keys()].slice(0, builtInGames.size + 6));
    expect(names.at(-1)).toBe("more");
  });

  test("the others start by /start more, which suggests games and sides and takes their names", async () => {
    const room = new Room(live);
    const { ana } = room;
    expect(await room.suggestions(ana, "start more", { game: name.toUpperCase() })).toEqual([
      { name, value: last.id },
    ]);
    const sides = await room.suggestions(ana, "start more", { game: last.id, side: "" });
    expect(sides.map(({ value }) => value)).toEqual(last.sides);
    await room.expectRefusal(() => room.command(ana, "start more", { game: "go" }), /no game of that name/);
    await room.expectRefusal(
      () => room.command(ana, "start more", { game: name, side: "up" }),
      /no such side/,
    );
    await room.expectRefusal(
      () => room.command(ana, "start more", { game: name, level: "classic" }),
      /no such level/,
    );
    await room.command(ana, "start more", { game: name, side: sides[1].name, opponent: room.ben });
    const { setup, side } = await room.table();
    expect([setup.game, side]).toEqual([last, last.sides[1]]);
  });

  test("/play, /help and /leaderboard reach them all, though one cannot be drawn", async () => {
    const room = new Room(live);
    const { ana } = room;
    expect(textOf(await room.choose(ana, await room.command(ana, "help"), name))).toContain(`## ${name}`);
    expect(textOf(await room.command(ana, "help", { game: last.id }, { byLabel: "game" }))).toContain(
      `## ${name}`,
    );
    expect(await room.suggestions(ana, "leaderboard", { game: name })).toHaveLength(1);
    const menu = await room.command(ana, "play");
    expect(pictureOf(menu)).toBeDefined();
    expect(textOf(await room.choose(ana, menu, name))).toContain(`## ${name}`);
  });

  test("the longest id and the most options fit in a control", async () => {
    const room = new Room(live);
    let menu = await room.press(room.ana, await room.command(room.ana, "play"), "Game 0");
    for (const choice of ["D: 966", "Against a member"]) menu = await room.choose(room.ana, menu, choice);
    await room.press(
      room.ana,
      await room.settle(live.discord.chooseUsers(room.ana, menu, [room.ben])),
      "Play",
    );
    expect((await room.table()).setup.options).toEqual({ d: 966 });
  });
});
