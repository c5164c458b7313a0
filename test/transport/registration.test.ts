import { EventEmitter } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/time.js";
import { awaitTurnToLogIn, pauseBeforeLogin } from "../../src/discord/transport/logins.js";
import { registerCommands } from "../../src/discord/transport/registration.js";
import { setupRest } from "../../src/discord/transport/rest.js";
import { startStandIn } from "../../src/playground/stand-in/index.js";

const option = { type: 4, name: "n", description: "How many", required: false, min_value: 0 };
const COMMANDS = [
  { name: "start", description: "Start", name_localizations: { "es-ES": "empezar" }, options: [option] },
  { name: "help", description: "Help", default_member_permissions: null, options: [] },
];

async function application(standInOptions) {
  const discord = await startStandIn(standInOptions);
  const stop = new AbortController();
  onTestFinished(() => {
    stop.abort();
    return discord.close();
  });
  const logs = [];
  const logger = { warn: (line) => logs.push(line), error: (line) => logs.push(line) };
  const rest = setupRest(discord.apiUrl, discord.token);
  return {
    ...{ discord, logs, logger, rest },
    names: (serverId) =>
      discord
        .registeredCommands(serverId)
        .map(({ name }) => name)
        .sort(),
    /** Returns the requests that changed something. */
    async register({ guildId, commands = COMMANDS, ...options } = {}) {
      discord.requests.length = 0;
      const anywhere = { integration_types: [0, 1], contexts: [0, 1, 2] };
      const definitions = (guildOnly) =>
        commands.map((each) => ({ type: 1, ...each, ...(guildOnly ? {} : anywhere) }));
      await registerCommands(rest, discord.bot.id, guildId, definitions, logger, {
        signal: stop.signal,
        ...options,
      });
      return discord.requests.map(({ route }) => route).filter((route) => !route.startsWith("get-"));
    },
  };
}

function memory() {
  const writes = [];
  return { read: async () => writes.at(-1), write: async (registered) => writes.push(registered) };
}

describe("registration", () => {
  it("changes a command only when it differs, in any detail", async () => {
    const { register } = await application();
    expect(await register()).toEqual(["put-commands"]);
    expect(await register()).toEqual([]);
    const [start, help] = COMMANDS;
    for (const change of [
      { name_localizations: { "es-ES": "jugar" } },
      { options: [{ ...option, min_value: undefined }] },
      { options: undefined },
      { default_member_permissions: "32" },
    ]) {
      expect(await register({ commands: [{ ...start, ...change }, help] })).toEqual(["create-command"]);
      expect(await register()).toEqual(["create-command"]);
    }
  });

  it("takes a translation that equals the default, and one that Discord left out, for the same", async () => {
    const { register } = await application();
    const echoed = {
      ...option,
      name_localizations: { fr: "n" },
      description_localizations: { de: "How many" },
    };
    const commands = [
      { ...COMMANDS[0], name_localizations: { "es-ES": "empezar", de: "start" }, options: [echoed] },
      COMMANDS[1],
    ];
    await register();
    expect(await register({ commands })).toEqual([]);
  });

  it("leaves the application's other commands and its Entry Point as they are", async () => {
    const { discord, register, names } = await application();
    const others = [
      discord.addCommand({ type: 4, name: "launch", description: "Launch" }),
      discord.addCommand({ name: "ping", description: "Pong" }),
    ];
    await register();
    expect(names()).toEqual(["help", "launch", "ping", "start"]);
    expect(discord.registeredCommands()).toEqual(expect.arrayContaining(others));
  });

  it("moves its commands, and no others, as DISCORD_GUILD_ID comes, changes and goes", async () => {
    const { discord, register, names } = await application();
    const [first, second, third] = [1, 2, 3].map(() => discord.createServer().id);
    discord.addCommand({ name: "help", description: "Another program's" }, third);
    const everywhere = () => [undefined, first, second, third].map((scope) => names(scope).length);
    await register();
    await register({ guildId: first });
    expect(everywhere()).toEqual([0, 2, 0, 1]);
    expect(await register({ guildId: first })).toEqual([]);
    await register({ guildId: second });
    expect(everywhere()).toEqual([0, 0, 2, 1]);
    await register();
    expect(everywhere()).toEqual([2, 0, 0, 1]);
  });

  it("takes off a command that it once registered and no longer has", async () => {
    const { discord, register, names } = await application();
    const options = { memory: memory() };
    await register(options);
    discord.addCommand({ name: "ping", description: "Pong" });
    await register({ ...options, commands: COMMANDS.slice(0, 1) });
    expect(names()).toEqual(["ping", "start"]);
  });

  it("as a guest, refuses a clash before it changes anything, and knows its own reworded command", async () => {
    const { discord, register, names } = await application();
    const options = { memory: memory(), asGuest: { hostRest: new EventEmitter(), namesAreFree() {} } };
    await register({ ...options, commands: [{ name: "start", description: "Older words" }] });
    discord.addCommand({ name: "help", description: "The host's" });
    await expect(register(options)).rejects.toThrow(/already has \/help, which.*prefix/);
    expect(discord.registeredCommands().map(({ description }) => description)).toEqual([
      "Older words",
      "The host's",
    ]);
    await register({
      ...options,
      commands: COMMANDS.map((each) => ({ ...each, name: `gato-${each.name}` })),
    });
    expect(names()).toEqual(["gato-help", "gato-start", "help"]);
  });

  it("does without User Install, and says so", async () => {
    const { discord, register, logs } = await application({ userInstall: false });
    await register();
    const registered = discord.registeredCommands();
    await register();
    expect([registered.length, discord.registeredCommands()]).toEqual([2, registered]);
    expect(logs).toEqual(Array(2).fill(expect.stringMatching(/^User Install is off/)));
  });

  it("names a server that the bot is not in", async () => {
    const { register } = await application();
    await expect(register({ guildId: "12" })).rejects.toThrow(/not in the server.*oauth2/);
  });

  it("lets the start go on through a long rate limit or the day's limit, and says so", async () => {
    const { discord, register, logs } = await application();
    discord.faults.inject("put-commands", { kind: "rate-limit", retryAfterMs: 20 * MINUTE });
    await register();
    discord.commandCreations().spend(200);
    await register();
    expect(logs).toEqual([
      expect.stringMatching(/wait.*in 2[01] minutes/),
      expect.stringMatching(/wait.*in \d+ (minutes|hours)/),
    ]);
  });

  it("waits out a short rate limit and a server error", async () => {
    const { discord, register, names } = await application();
    discord.faults.inject("put-commands", { kind: "rate-limit", retryAfterMs: 10 });
    discord.faults.inject("get-commands", { kind: "server-error" });
    await register();
    expect(names()).toEqual(["help", "start"]);
  });
});

describe("logging in", () => {
  it.each([1, 16])("a restart every second leaves logins over, with %i shard(s)", (shards) => {
    let remaining = 1000;
    for (let now = 0; ; remaining -= shards) {
      now += 1000 + pauseBeforeLogin({ total: 1000, remaining, reset_after: DAY - now }, shards);
      if (now >= DAY) break;
    }
    expect(remaining).toBeGreaterThanOrEqual(20);
    expect(pauseBeforeLogin({ total: 1000, remaining: 600, reset_after: HOUR }, shards)).toBe(0);
  });

  it("says why it holds a login back", async () => {
    const { discord, rest, logger, logs } = await application();
    discord.logins.spend(990);
    const stop = new AbortController();
    const waiting = awaitTurnToLogIn(rest, 1, logger, { signal: stop.signal });
    await vi.waitUntil(() => logs.length > 0);
    stop.abort();
    await expect(waiting).rejects.toThrow(/abort/);
    expect(logs).toEqual([expect.stringMatching(/Only 10 of the day's 1000 logins.*24 hours/)]);
  });

  it("waits for a network that comes up late, but not for ever", async () => {
    const { discord, rest, logger, logs } = await application();
    discord.faults.inject("gateway", { kind: "hang", forMs: 1 });
    await awaitTurnToLogIn(rest, 1, logger);
    expect(logs).toEqual([expect.stringMatching(/cannot be reached.*Trying again/)]);
    discord.faults.inject("gateway", { kind: "hang", forMs: 1 });
    await expect(awaitTurnToLogIn(rest, 1, logger, { giveUpAfter: 0 })).rejects.toThrow(/Check the network/);
  });
});
