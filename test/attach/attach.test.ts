import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "discord.js";
import { describe, expect, it, vi } from "vitest";
import { attach } from "../../src/attach.js";
import { buttonsOf, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { folderWith } from "../program/folders.js";
import { hostBot } from "./host.js";

const KIT = new URL("../../src/kit/index.ts", import.meta.url);

function pluginSource(id, summary = "Fill the row.") {
  return `import { defineGame } from "${KIT}";
    export default defineGame({
      id: "${id}", sides: ["x", "o"], start: "... x",
      moves: ({ rows }) => rows[0].includes(".") ? ["fill"] : [],
      play: ({ rows, turn }) => ({ rows: [rows[0].replace(".", turn)], turn: turn === "x" ? "o" : "x" }),
      outcome: ({ rows }) => rows[0].includes(".") ? undefined : { winner: "x", reason: "full" },
      words: { en: { name: "Row", summary: "${summary}", rules: "Fill it." } },
    });`;
}

it("plays before the login, under its prefix, and tells of a match's end whatever a listener throws", async () => {
  const host = await hostBot();
  const { discord, ana, ben, server, channel, run } = host;
  const gato = await host.attach({ prefix: "gato-", operator: { contact: "ana@example.com" } });
  const ends = [];
  const gone = vi.fn();
  gato.on("matchEnd", () => JSON.parse("")).on("matchEnd", (end) => ends.push(end));
  gato.on("matchEnd", gone).off("matchEnd", gone);
  await host.logIn();
  await gato.ready;
  expect(discord.registeredCommands().map(({ name }) => name)).toEqual(gato.commands.map(({ name }) => name));
  expect(gato.commands.filter(({ name }) => !name.startsWith("gato-"))).toEqual([]);
  const help = textOf(await run(ana, "gato-help"));
  expect(help).toContain("/gato-start");
  expect(help).not.toMatch(/\/(?:start|move|board)/);

  const challenge = await run(ana, "gato-start tic-tac-toe", { opponent: ben });
  const board = await (await discord.press(ben, challenge, "Accept")).settled();
  expect(pictureOf(board)).toBeDefined();
  const [first, second] =
    textOf(board).indexOf(ana.id) < textOf(board).indexOf(ben.id) ? [ana, ben] : [ben, ana];
  for (const [index, to] of ["a1", "b1", "a2", "b2", "a3"].entries())
    await run(index % 2 ? second : first, "gato-move", { to });
  const where = { guildId: server.id, channelId: channel.id };
  await vi.waitFor(
    () =>
      expect(ends).toMatchObject([
        { game: "tic-tac-toe", ...where, players: [first.id, second.id], winner: first.id, rated: true },
      ]),
    { timeout: 20_000 },
  );
  expect([host.logs[0], gone.mock.calls]).toEqual([expect.stringMatching(/matchEnd listener failed/), []]);
});

it("stays silent on the host's commands and components, even with Gato's own names", async () => {
  const host = await hostBot();
  const { discord, client, ana, server, channel, run } = host;
  discord.addCommand({ name: "ping", description: "Pong" });
  discord.addCommand({ name: "stats", description: "The server's own" }, server.id);
  host.answerItself(
    ({ commandName, commandGuildId, customId }) =>
      commandName === "ping" || commandGuildId || customId === "move:1",
  );
  await host.logIn();
  await host.attach();
  const components = [{ type: 1, components: [{ type: 2, style: 1, label: "Move", custom_id: "move:1" }] }];
  await client.rest.post(`/channels/${channel.id}/messages`, {
    body: { content: "Ours", components, allowed_mentions: { parse: [] } },
  });
  const pressed = await (await discord.press(ana, discord.read(channel)[0], "Move")).settled();
  expect([pressed, await run(ana, "ping"), await run(ana, "stats")].map(textOf)).toEqual(
    Array(3).fill("From the host"),
  );
});

describe("a clash of names", () => {
  it.each(["before", "after"])("%s the login is an error that changes nothing", async (when) => {
    const host = await hostBot();
    const own = host.discord.addCommand({ name: "help", description: "The host's" });
    host.answerItself(() => true);
    if (when === "after") await host.logIn();
    const started = host.attach().then((gato) => host.logIn().then(() => gato.ready));
    await expect(started).rejects.toThrow(/already has \/help.*prefix/);
    expect(host.logs).toEqual(when === "before" ? [expect.stringMatching(/cannot start.*prefix/)] : []);
    expect(host.discord.registeredCommands()).toEqual([own]);
    expect(textOf(await host.run(host.ana, "help"))).toBe("From the host");
  });
});

it("puts back the commands that the host's commands.set deletes, and says once how to avoid that", async () => {
  const host = await hostBot();
  await host.logIn();
  const gato = await host.attach();
  for (const name of ["ping", "pong"]) {
    await host.client.application.commands.set([{ name, description: "The host's" }]);
    const names = () => host.discord.registeredCommands().map((each) => each.name);
    await vi.waitFor(
      () => expect(names()).toEqual([name, ...gato.commands.map((each) => each.name)]),
      30_000,
    );
  }
  expect(host.logs).toEqual([expect.stringMatching(/commands\.set.*register: false/)]);
});

it("refuses a discord.js that is too old, by its version", async () => {
  const client = new Client({ intents: [] });
  client.options.rest.userAgentAppendix = "discord.js/14.12.1 Node.js/20";
  await expect(attach(client, { database: "memory" })).rejects.toThrow(
    /14\.13 or later, and this is 14\.12\.1/,
  );
});

it("logs the words that are not used, and refuses a name that Discord would", async () => {
  const host = await hostBot();
  await host.logIn();
  await host.attach({ words: folderWith({ "en.ftl": "button-resgin = Give up" }) });
  expect(host.logs).toEqual([expect.stringMatching(/en\.ftl, line 1: button-resgin/)]);
  const words = folderWith({ "pl.ftl": "command-settings-me-pings = boards" });
  await expect(host.attach({ words })).rejects.toThrow(
    /"boards" for pl.*both boards and pings in \/settings me/,
  );
});

it("lets the host register, with the games, plug-ins and words that it chose", async () => {
  const host = await hostBot();
  const folder = folderWith({ "row.mjs": pluginSource("row") });
  mkdirSync(join(folder, "words"));
  writeFileSync(join(folder, "words/en.ftl"), "button-resign = Give up\n");
  await host.logIn();
  const offer = { games: ["morris"], plugins: [join(folder, "row.mjs")], words: join(folder, "words") };
  const gato = await host.attach({ register: false, ...offer });
  expect(host.discord.registeredCommands()).toEqual([]);
  expect(gato.commands.find(({ name }) => name === "start").options.map(({ name }) => name)).toEqual([
    "morris",
    "row",
  ]);
  await host.client.application.commands.set(gato.commands);

  const ended = new Promise((resolve) => gato.on("matchEnd", resolve));
  const board = await host.run(host.ana, "start row", { side: "o" });
  const ready = await host.discord.waitForMessage(
    host.channel,
    (each) => buttonsOf(each).some(({ custom_id }) => /:move:/.test(custom_id)),
    60_000,
  );
  expect(buttonsOf(board).map(({ label }) => label)).toContain("Give up");
  await host.discord.press(host.ana, ready, /^move:/);
  expect(await ended).toMatchObject({ game: "row", players: [host.ana.id], winner: "bot", rated: false });
});

it("leaves the client and the process as it found them, and its match for the next attach", async () => {
  const host = await hostBot();
  const { client, discord, ana } = host;
  await host.logIn();
  const listeners = () =>
    [process, client, client.ws, client.rest].map((emitter) =>
      emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]),
    );
  const [before, onProcess] = [listeners(), listeners()[0]];
  const database = `file:${join(folderWith(), "gato.db")}`;
  const gato = await host.attach({ database });
  const board = await host.run(ana, "start tic-tac-toe", { opponent: ana });
  expect(listeners()[0]).toEqual(onProcess);
  await Promise.all([gato.close(), gato.close()]);
  expect(listeners()).toEqual(before);

  await host.attach({ database });
  expect(textOf(await (await discord.press(ana, board, /^move:/)).settled())).toMatch(/O to move/);
  expect(discord.connections.identifies).toBe(1);
});

it("can be closed before the login", async () => {
  const host = await hostBot();
  const gato = await host.attach();
  await gato.close();
  await expect(gato.ready).rejects.toThrow(/closed before/);
  await host.logIn();
  expect([host.logs, host.discord.registeredCommands()]).toEqual([[], []]);
});

it("keeps tokens from the host's logger", async () => {
  const host = await hostBot();
  await host.logIn();
  await host.attach();
  host.discord.faults.inject("callback", { kind: "server-error" });
  await host.run(host.ana, "help");
  expect(host.logs).toEqual([expect.stringMatching(/\/interactions\/\d+\/\[hidden\]\/callback/)]);
});

it.each([
  [{ prefx: "a" }, /no option "prefx"/],
  [{ prefix: "Gato " }, /prefix must be up to 16 lower-case/],
  [{ games: "morris" }, /games must be a list/],
  [{ games: ["go"] }, /no game "go".*tic-tac-toe/],
  [{ games: [] }, /No game is on offer/],
  [{ plugins: ["./chess.js"] }, /chess\.js cannot be loaded/],
  [{ words: "./nowhere" }, /no folder of words/],
  [{ database: "mysql://db" }, /postgres:\/\//],
  [{ logger: () => {} }, /logger must be an object/],
])("refuses %j with the cause", async (options, cause) => {
  await expect(attach(new Client({ intents: [] }), { database: "memory", ...options })).rejects.toThrow(
    cause,
  );
});
