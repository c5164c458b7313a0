import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, it } from "vitest";
import { games } from "../../src/index.js";
import { buttonsOf, liveControlsOf, pictureOf } from "../../src/playground/stand-in/index.js";
import { manifest, nodeProblem } from "../../src/program/manifest.js";
import { renderPng } from "../../src/render/render.js";
import { folderWith, TOKEN } from "./folders.js";
import { buildProgram, standInForTest } from "./spawn.js";

const EXAMPLE = readFileSync(new URL("../../.env.example", import.meta.url));
const oneLine = (pattern) => expect.stringMatching(new RegExp(`^.*${pattern}.*\n$`));

const { gato } = buildProgram();

describe("the command line", () => {
  it("gives the version without loading a dependency", async () => {
    const refusePackages = `export function resolve(name, context, next) {
      if (/^[@a-z][^:]*$/.test(name) && context.parentURL.includes("/src/")) throw new Error(name);
      return next(name, context);
    }`;
    const hooks = JSON.stringify(`data:text/javascript,${encodeURIComponent(refusePackages)}`);
    const preload = `import { register } from "node:module"; register(${hooks});`;
    expect(await gato(["--version"], { preload }).ended).toMatchObject({
      code: 0,
      stdout: `${manifest.version}\n`,
    });
  });

  it("refuses an unknown argument without repeating it", async () => {
    const { code, stderr } = await gato([TOKEN]).ended;
    expect([code, stderr]).toEqual([2, oneLine("gato --help")]);
    expect(stderr).not.toContain(TOKEN);
  });

  it("exits with 1 when one of doctor's checks fails", async () => {
    const { code, stdout } = await gato(["doctor"], { env: { SHARD_COUNT: "many" } }).ended;
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/^FAIL +Settings +SHARD_COUNT in the environment/m),
    ]);
  });

  it.each([["doctor"], []])("names a missing native package, with no stack trace (%#)", async (...words) => {
    const { env } = await standInForTest();
    const preload = `import Module from "node:module";
      const resolve = Module._resolveFilename;
      Module._resolveFilename = (name, ...rest) => resolve(name.replace(/^@libsql.|canvas-|skia/, "gone-"), ...rest);`;
    const { code, stdout, stderr } = await gato(words, { env, preload }).ended;
    expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(/canvas cannot load its binary/)]);
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
  });

  it("knows the versions of Node that package.json allows", () => {
    const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.0", "22.11.0", "22.12.0", "24.0.0"];
    expect(manifest.engines.node).toBe("^20.19.0 || >=22.12.0");
    expect(versions.filter((version) => !nodeProblem(version))).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  });
});

describe("the bot", () => {
  it("runs from a Windows .env, outlives a lost promise, and keeps its match over a SIGTERM", async () => {
    const { discord } = await standInForTest();
    const text = `\ufeffdiscord_token="Bot ${discord.token}"\r\nMETRICS_PORT=0\r\n`;
    const cwd = folderWith({ ".env": Buffer.from(text, "utf16le") });
    const env = { DISCORD_API_URL: discord.apiUrl };
    const preload = `process.on("SIGUSR2", () => Promise.reject(new Error("lost ${discord.token}")));`;
    const [ana, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];

    const first = gato([], { cwd, env, preload });
    await first.printed(new RegExp(`oauth2/authorize\\?client_id=${discord.bot.id}`));
    first.signal("SIGUSR2");
    await first.printed(/Unhandled rejection/);
    const board = await (await discord.command(ana, channel, "start tic-tac-toe")).settled();
    const [, monitor] = await first.printed(/(http:\/\/127\.0\.0\.1:\d+)\/metrics/);
    expect((await fetch(`${monitor}/health`)).status).toBe(200);
    expect((await (await fetch(`${monitor}/metrics`)).text()).split("\n")).toEqual(
      expect.arrayContaining(['gato_errors_total{kind="unhandled_rejection"} 1', "gato_live_matches 1"]),
    );

    const { code, stdout, stderr } = await first.signal("SIGTERM");
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).not.toContain(discord.token);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toContain("Stopping");

    const second = gato([], { cwd, env });
    await second.printed(/Logged in/);
    expect((await discord.press(ana, board, liveControlsOf(board)[0])).kind).toMatch(/update/);
    expect(discord.violations).toEqual([]);
    expect((await second.signal("SIGINT")).code).toBe(0);
  });

  it("draws the same picture, text and all, on a machine with no fonts", async () => {
    const { discord, env } = await standInForTest();
    await gato([], { env: { ...env, DISABLE_SYSTEM_FONTS_LOAD: "1" } }).printed(/Logged in/);
    const [ana, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
    const { bytes } = pictureOf(await (await discord.command(ana, channel, "start tic-tac-toe")).settled());
    const game = games["tic-tac-toe"];
    const drawnHere = (caption) =>
      renderPng(game.view.picture({ position: game.setup(), caption, detail: "Move 1" }));
    expect(bytes.equals(await drawnHere("X to move"))).toBe(true);
    expect(bytes.equals(await drawnHere(" "))).toBe(false);
  });

  it("answers / and /health on PORT, but not /metrics, and plays on with its log on a full disk", async () => {
    const { discord, env } = await standInForTest();
    const preload = `import { closeSync, openSync } from "node:fs";
      process.on("SIGUSR2", () => {
        closeSync(1);
        openSync("/dev/full", "w");
        Promise.reject(new Error("to be logged"));
      });`;
    const program = gato([], { env: { ...env, PORT: "0" }, preload });
    const [, port] = await program.printed(/:(\d+)\/health/);
    await program.printed(/Logged in/);
    if (existsSync("/dev/full")) program.signal("SIGUSR2");
    const [ana, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
    expect(
      pictureOf(await (await discord.command(ana, channel, "start tic-tac-toe")).settled()),
    ).toBeDefined();
    const status = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).status;
    expect(await Promise.all(["/", "/health", "/metrics"].map(status))).toEqual([200, 200, 404]);
    expect(await program.signal("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  });

  it("fails /health while the database is locked, and shows the operator's words in /help", async () => {
    const { discord, env } = await standInForTest();
    const cwd = folderWith({ "en.ftl": "button-resign = Give up\n" });
    const operator = { GATO_CONTACT: "ana@example.com", GATO_PRIVACY_URL: "https://example.com/privacy" };
    const program = gato([], { cwd, env: { ...env, ...operator, PORT: "0", GATO_WORDS: "." } });
    const [, port] = await program.printed(/:(\d+)\/health/);
    await program.printed(/Logged in/);
    const [ana, channel] = [discord.createMember(), discord.createChannel(discord.createServer())];
    const run = async (name) => (await discord.command(ana, channel, name)).settled();
    const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).status;
    const help = JSON.stringify(await run("help"));
    for (const shown of Object.values(operator)) expect(help).toContain(shown);

    const other = new Libsql(join(cwd, "data/gato.db"));
    other.exec("pragma busy_timeout = 5000; begin immediate");
    await run("start tic-tac-toe");
    expect(await health()).toBe(503);
    other.exec("rollback");
    other.close();
    expect(buttonsOf(await run("start tic-tac-toe")).map(({ label }) => label)).toContain("Give up");
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
  });

  it("stops cleanly while it is still starting", async () => {
    const { discord, env } = await standInForTest();
    discord.faults.inject("put-commands", { kind: "hang" }, Number.POSITIVE_INFINITY);
    const program = gato([], { env: { ...env, METRICS_PORT: "0" } });
    const [, monitor] = await program.printed(/(http:\S+)\/metrics/);
    await discord.waitForBot({ commands: false });
    expect((await fetch(`${monitor}/health`)).status).toBe(503);
    expect(await program.signal("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  });

  it("ends with one line on a token that Discord refuses, whatever the log level", async () => {
    const { env } = await standInForTest();
    const result = await gato([], { env: { ...env, DISCORD_TOKEN: TOKEN, LOG_LEVEL: "silent" } }).ended;
    expect(result).toEqual({ code: 1, stdout: "", stderr: oneLine("DISCORD_TOKEN.*Reset Token") });
    expect(result.stderr).not.toContain(TOKEN);
  });
});

describe("with no token", () => {
  it("says so and serves the playground, apart from the real bot's settings and data", async () => {
    const cwd = folderWith({ ".env": EXAMPLE });
    const env = { PORT: "0", LOG_LEVEL: "error", SHARD_COUNT: "4", SHARD_IDS: "3", DISCORD_GUILD_ID: "1" };
    const program = gato([], { cwd, env });
    await program.printed(/DISCORD_TOKEN has no value in .env/);
    const [, url] = await program.printed(/Open (http:\/\/127\.0\.0\.1:\S+) in a browser/);
    expect((await fetch(url)).headers.get("content-type")).toMatch(/^text\/html/);
    expect(await program.signal("SIGINT")).toMatchObject({ code: 0, stderr: "" });
    expect(existsSync(join(cwd, "data"))).toBe(false);
  });

  it("stops when the shell that `npm start` ran it in is ended", async () => {
    const env = { PORT: "0", npm_lifecycle_event: "start", npm_package_name: "gato-bot" };
    const program = gato([], { env, inShell: true });
    await program.printed(/The playground is ready/);
    expect((await program.signal("SIGTERM")).stdout).toContain("Stopping");
  });

  it("stops on a plug-in that will not load, with its name and the cause", async () => {
    const cwd = folderWith({ "broken.mjs": "throw new Error('no rules yet');" });
    const { code, stderr } = await gato(["playground"], {
      cwd,
      env: { PORT: "0", GATO_PLUGINS: "./broken.mjs" },
    }).ended;
    expect([code, stderr]).toEqual([1, oneLine("broken.mjs.*no rules yet")]);
  });

  it("is an error in production", async () => {
    const result = await gato([], { env: { NODE_ENV: "production", PORT: "0" } }).ended;
    expect(result).toEqual({ code: 1, stdout: "", stderr: oneLine("DISCORD_TOKEN is not set.*production") });
  });
});
