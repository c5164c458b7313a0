import { readdirSync } from "node:fs";
import { join } from "node:path";
import { REST, Routes } from "discord.js";
import { expect, it } from "vitest";
import { builtInGames, commandDefinitions } from "../../src/gato.js";
import { runDoctor } from "../../src/program/doctor.js";
import { folderWith, TOKEN } from "./folders.js";
import { standInForTest } from "./spawn.js";

/** The report, as "verdict: detail" by subject. */
async function examine(env, folder = folderWith()) {
  const lines = [];
  const storage = { DATABASE_URL: `file:${join(folder, "gato.db")}` };
  const passed = await runDoctor({ ...storage, ...env }, folder, (line) => lines.push(line));
  const entries = lines
    .map((line) => line.split(/ {2,}/))
    .map(([verdict, subject, detail]) => [subject, `${verdict}: ${detail}`]);
  return { passed, ...Object.fromEntries(entries) };
}

function register(discord, body, route = Routes.applicationCommands(discord.bot.id)) {
  return new REST({ api: discord.apiUrl }).setToken(discord.token).put(route, { body });
}

it("passes a sound set-up, and changes nothing", async () => {
  const { discord, env } = await standInForTest();
  await register(discord, commandDefinitions(false));
  discord.requests.length = 0;
  const folder = folderWith();
  const ok = expect.stringMatching(/^ok: /);
  expect(await examine(env, folder)).toEqual({
    passed: true,
    Node: ok,
    Settings: ok,
    Font: ok,
    Games: ok,
    Storage: ok,
    Token: ok,
    Commands: ok,
  });
  expect(readdirSync(folder)).toEqual([]);
  expect(discord.requests.filter(({ route }) => !/^get-|^application$/.test(route))).toEqual([]);
});

it("names the commands that are missing or out of date", async () => {
  const { discord, env } = await standInForTest();
  const kept = commandDefinitions(false).filter(({ name }) => name !== "reset");
  const older = kept.map((each) =>
    each.name === "start" ? { ...each, options: each.options.slice(1) } : each,
  );
  await register(discord, [...older, { name: "ping", description: "Pong" }]);
  expect(await examine(env)).toMatchObject({
    passed: false,
    Commands: expect.stringMatching(/^FAIL.*missing: \/reset; out of date: \/start.*start the bot/),
  });
});

it("passes over another program's commands, and fails Gato's own in a second scope", async () => {
  const { discord, env } = await standInForTest();
  await register(discord, [...commandDefinitions(false), { name: "ping", description: "Pong" }]);
  expect((await examine(env)).Commands).toMatch(/^ok.*left alone: \/ping/);
  const { id } = discord.createServer();
  await register(discord, commandDefinitions(true), Routes.applicationGuildCommands(discord.bot.id, id));
  expect((await examine(env)).Commands).toMatch(new RegExp(`^FAIL.*also in server ${id}: /`));
  expect((await examine({ ...env, DISCORD_GUILD_ID: id })).Commands).toMatch(/^FAIL.*also for every server/);
});

it("looks in the server that DISCORD_GUILD_ID names", async () => {
  const { discord, env } = await standInForTest();
  const { id } = discord.createServer();
  await register(discord, commandDefinitions(true), Routes.applicationGuildCommands(discord.bot.id, id));
  expect((await examine({ ...env, DISCORD_GUILD_ID: id })).passed).toBe(true);
  expect((await examine({ ...env, DISCORD_GUILD_ID: "12" })).Commands).toMatch(/^FAIL.*not in the server/);
});

it("tells a refused token from an API that is down or gone", async () => {
  const { discord, env } = await standInForTest();
  expect(await examine({ ...env, DISCORD_TOKEN: TOKEN })).toMatchObject({
    passed: false,
    Token: expect.stringMatching(/^FAIL.*refuses DISCORD_TOKEN.*Reset Token/),
    Commands: expect.stringMatching(/^skip/),
  });
  for (const kind of ["server-error", "rate-limit"]) {
    discord.faults.inject("application", { kind });
    expect((await examine(env)).Token).toMatch(/^FAIL.*busy or down/);
  }
  discord.faults.inject("application", { kind: "hang", forMs: 1 }, Number.POSITIVE_INFINITY);
  expect((await examine(env)).Token).toMatch(/^FAIL.*cannot be reached/);
});

it("with a channel, posts, edits and deletes each kind of message, and reports what is refused", async () => {
  const { discord, env } = await standInForTest();
  await register(discord, commandDefinitions(false));
  const channel = discord.createChannel(discord.createServer());
  const tryIn = async (id) => {
    const lines = [];
    const passed = await runDoctor(
      { ...env, DATABASE_URL: "memory" },
      folderWith(),
      (line) => lines.push(line),
      id,
    );
    return { passed, lines: lines.filter((line) => line.includes(" Channel ")) };
  };

  const sound = await tryIn(channel.id);
  expect(sound).toEqual({
    passed: true,
    lines: Array(builtInGames.size + 5).fill(
      expect.stringMatching(/^ok .*: post \d+ ms, edit \d+ ms, delete \d+ ms$/),
    ),
  });
  discord.refusePictureEdits(channel);
  const { passed, lines } = await tryIn(channel.id);
  expect([passed, lines[0]]).toEqual([false, expect.stringMatching(/^ok .*plain text/)]);
  expect(lines).toContainEqual(
    expect.stringMatching(/^FAIL .*gains a picture: post.*refused the edit with 50035.*delete \d+ ms/),
  );
  expect([discord.read(channel), discord.pings]).toEqual([[], []]);
  expect((await tryIn("12")).lines).toEqual([expect.stringMatching(/^FAIL.*10003.*Copy Channel ID/)]);
});

it("names a plug-in or a folder of words that is not there", async () => {
  expect((await examine({ GATO_PLUGINS: "./chess.js" })).Games).toMatch(/^FAIL.*chess\.js/);
  expect((await examine({ GATO_WORDS: "mine" })).Games).toMatch(/^FAIL.*no folder of words/);
});

it("goes on past a failure, and reports each", async () => {
  const folder = folderWith({ "gato.db": "This is not a database, though it is named like one." });
  expect(await examine({}, folder)).toMatchObject({
    passed: false,
    Font: expect.stringMatching(/^ok/),
    Storage: expect.stringMatching(/^FAIL.*gato\.db/),
    Token: expect.stringMatching(/^FAIL.*DISCORD_TOKEN is not set/),
  });
});
