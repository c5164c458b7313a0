import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY, MINUTE } from "../../src/base/time.js";
import { buttonsOf, isPrivate, pictureOf, selectsOf, textOf } from "../../src/playground/stand-in/index.js";
import { folderWith } from "../program/folders.js";
import { hostBot } from "./host.js";

const EVENTS = ["matchStart", "matchEnd", "matchCancel", "matchVoid", "tournamentEnd"];
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });
const newFile = () => join(folderWith({}), "gato.db");

function inFile(file, sql) {
  const db = new Database(file);
  onTestFinished(() => void db.close());
  return db.prepare(sql);
}

/** A host whose `/wager` hands over to `gato.start`, and which notes every event. */
async function wagering(options = {}, { listens = true } = {}) {
  const host = await hostBot();
  const { discord, client, ana, ben, channel, run } = host;
  discord.addCommand({ name: "wager", description: "Bet" });
  await host.logIn();
  const events = [];
  const self = {
    ...host,
    events,
    told: () =>
      events.map(({ name, tag, reason }) =>
        [name, tag, name === "matchCancel" && reason].filter(Boolean).join(" "),
      ),
    async reattach(more = options, isListening = true) {
      await self.gato?.close();
      self.gato = await host.attach(more);
      if (isListening)
        for (const name of EVENTS) self.gato.on(name, (event) => events.push({ name, ...event }));
    },
    /** Gives what `gato.start` gave, and the newest message. */
    async wager(start, before = (_interaction) => {}, member = ana) {
      const result = new Promise((resolve) =>
        client.once("interactionCreate", async (interaction) => {
          await before(interaction);
          resolve(self.gato.start(interaction, { game: "tic-tac-toe", ...start }).catch((error) => error));
        }),
      );
      await discord.command(member, channel, "wager");
      return [await result, channel.messages.at(-1)];
    },
    /** Slowly enough not to be a double tap. */
    async press(member, message, which) {
      await sleep(500);
      return (await discord.press(member, message, which)).settled();
    },
    /** Ana is X, and beats Ben. */
    async duel(start) {
      const [, challenge] = await self.wager({ opponent: ben.id, side: "x", ...start });
      await self.press(ben, challenge, "Accept");
      return self.playOut(ana, ben);
    },
    async playOut(first, second) {
      let board = null;
      for (const [index, to] of ["a1", "b1", "a2", "b2", "a3"].entries())
        board = await run(index % 2 ? second : first, "move", { to });
      return board;
    },
  };
  await self.reattach(options, listens);
  return self;
}

describe("gato.start", () => {
  it.each([
    ["at once", () => {}],
    ["after a public deferral", (interaction) => interaction.deferReply()],
    ["after a private deferral", (interaction) => interaction.deferReply({ flags: 64 })],
    ["after a reply", (interaction) => interaction.reply("For 10 coins")],
  ])("posts a board, and refuses in private, %s", async (_, before) => {
    const { wager, channel, discord, run, ana, ben } = await wagering();
    const [started, board] = await wager({ opponent: ana.id, tag: "one" }, before);
    expect([started, isPrivate(board), pictureOf(board) !== undefined]).toEqual([{ ok: true }, false, true]);
    const [refused, refusal] = await wager({ tag: "two" }, before, ben);
    expect([refused, isPrivate(refusal)]).toEqual([{ ok: false, reason: "channel-busy" }, true]);
    expect(buttonsOf(refusal).map(({ label }) => label)).toEqual(["Show the board"]);
    await run(ana, "move", { to: "a1" });
    await soon(() => expect(textOf(discord.current(board))).toContain("moved further down"));
    const others = channel.messages.filter(
      (each) => !isPrivate(each) && !pictureOf(each) && each.id !== board.id,
    );
    expect(others.map(textOf).filter((text) => text !== "For 10 coins")).toEqual([]);
  });

  it("works from the host's button, which it leaves alone, and the host can follow up", async () => {
    const { client, discord, gato, ana, channel } = await wagering();
    const components = [{ type: 1, components: [{ type: 2, style: 1, label: "Bet", custom_id: "bet" }] }];
    await client.rest.post(`/channels/${channel.id}/messages`, {
      body: { content: "Ours", components, allowed_mentions: { parse: [] } },
    });
    client.on("interactionCreate", async (interaction) => {
      await gato.start(interaction, { game: "atrapados", opponent: ana.id, options: { gaps: [1, 2] } });
      await interaction.followUp("Good luck");
    });
    await discord.press(ana, channel.messages[0], "Bet");
    await soon(() =>
      expect(channel.messages.map(textOf)).toEqual([
        "Ours",
        expect.stringContaining("Atrapados"),
        "Good luck",
      ]),
    );
  });

  it.each([
    [{ game: "go" }, /option game must be one of .*"tic-tac-toe"/],
    [{ opponent: { id: "1" } }, /option opponent must be/],
    [{ level: "classic" }, /option level must be one of "easy"/],
    [{ side: "white" }, /option side must be one of "x", "o"/],
    [{ games: 3 }, /option games must be one of 2, 4, 6/],
    [{ options: { size: 5 } }, /option options must be left out/],
    [{ tag: 17 }, /option tag must be text/],
    [{ stake: 1 }, /no option "stake"/],
  ])("names what is wrong with %j", async (start, complaint) => {
    const { gato } = await wagering();
    await expect(gato.start({ id: "1", deferred: false }, { game: "tic-tac-toe", ...start })).rejects.toThrow(
      complaint,
    );
  });
});

describe("events", () => {
  it("tell of a tagged match's start and end, and the rematch has no tag", async () => {
    const { duel, press, events, told, ana, ben, server, channel } = await wagering();
    const board = await duel({ tag: "w" });
    await press(ben, await press(ana, board, "Play again"), "Accept");
    await soon(() => expect(told()).toEqual(["matchStart w", "matchEnd w", "matchStart"]));
    const start = {
      id: events[0].id,
      tag: "w",
      game: "tic-tac-toe",
      guildId: server.id,
      channelId: channel.id,
      players: [ana.id, ben.id],
      rated: false,
    };
    const end = {
      winner: ana.id,
      reason: expect.any(String),
      moves: ["a1", "b1", "a2", "b2", "a3"],
      level: null,
      assisted: false,
      standard: true,
      continues: false,
    };
    expect(events.slice(0, 2)).toEqual([
      { name: "matchStart", ...start },
      { name: "matchEnd", ...start, ...end },
    ]);
  });

  it("give every start one end, however it goes", async () => {
    const { wager, press, run, discord, told, ana, ben } = await wagering();
    const moderator = discord.createMember({ permissions: ["ManageMessages"] });
    const challenge = async (tag, more = {}) => (await wager({ opponent: ben.id, tag, ...more }))[1];
    await press(ben, await challenge("declined"), "Decline");
    await press(ana, await challenge("withdrawn"), "Withdraw");
    await press(ana, await challenge("open", { open: true, opponent: undefined }), "Withdraw");
    await press(ben, await challenge("reset"), "Accept");
    await run(moderator, "reset");
    await press(ben, await challenge("left", { open: true, opponent: undefined }), "Accept");
    await run(ben, "reset");
    await wager({ tag: "restarted" });
    await run(ana, "restart");
    await run(ana, "reset");
    await soon(() =>
      expect(told()).toEqual([
        ...["matchCancel declined declined", "matchCancel withdrawn cleared", "matchCancel open cleared"],
        ...["matchStart reset", "matchCancel reset cleared", "matchStart left", "matchEnd left"],
        ...["matchStart restarted", "matchCancel restarted cleared", "matchStart", "matchCancel cleared"],
      ]),
    );
  });

  it("end a challenge that lapses, and a match that is set aside", async () => {
    const file = newFile();
    const self = await wagering({ database: `file:${file}` });
    await self.wager({ open: true, tag: "lapsed" });
    await self.wager({ tag: "damaged" });
    await self.gato.close();
    inFile(file, `update places set snapshot = replace(snapshot, '"moves":[]', '"moves":["z9"]')`).run();
    inFile(
      file,
      `update documents set data = json_set(data, '$.challenge.clock.since', 0) where kind = 'challenge'`,
    ).run();
    await self.reattach();
    await soon(() =>
      expect(self.told()).toEqual([
        "matchStart damaged",
        "matchCancel damaged cleared",
        "matchCancel lapsed expired",
      ]),
    );
    expect(self.events[1].id).toBe(self.events[0].id);
  });

  it("follow a series game by game, and a void", async () => {
    const { wager, press, playOut, run, discord, gato, events, told, ana, ben, server } = await wagering();
    await press(ben, (await wager({ opponent: ben.id, games: 2, tag: "s" }))[1], "Accept");
    await soon(() => expect(events).toHaveLength(1));
    const [first, second] = events[0].players[0] === ana.id ? [ana, ben] : [ben, ana];
    await playOut(first, second);
    const [top] = await gato.leaderboard(server.id, { game: "tic-tac-toe", limit: 1 });
    expect(top).toEqual({ userId: first.id, rating: expect.any(Number), provisional: true });
    expect(textOf(await run(first, "leaderboard", { game: "tic-tac-toe" }))).toContain(String(top.rating));
    expect(await gato.stats(first.id, { guildId: server.id, game: "tic-tac-toe" })).toEqual({
      wins: 1,
      draws: 0,
      losses: 0,
      rating: top.rating,
    });
    expect(await gato.stats(second.id)).toEqual({ wins: 0, draws: 0, losses: 1, rating: null });
    await playOut(second, first);
    const moderator = discord.createMember({ permissions: ["ManageMessages"] });
    const list = await run(moderator, "moderate void", { member: ana });
    const question = await (
      await discord.choose(moderator, list, selectsOf(list)[0].options[0].value)
    ).settled();
    await press(moderator, question, /^moderate-void:/);
    await soon(() =>
      expect(told()).toEqual(["matchStart s", "matchEnd s", "matchStart s", "matchEnd s", "matchVoid s"]),
    );
    expect([events[1].continues, events[3].continues, events[4].id]).toEqual([true, false, events[3].id]);
  });

  it("come again until the listener resolves, in the next process too, and hold up no other match", async () => {
    const self = await wagering({ database: `file:${newFile()}` }, { listens: false });
    const [failed, paid] = [[], []];
    self.gato.on("matchStart", async ({ tag }) => {
      if (tag === "bad") throw new Error(`No coins, try ${failed.push(tag)}`);
    });
    self.gato.on("matchEnd", ({ tag }) => paid.push(tag));
    await self.duel({ tag: "bad" });
    await self.duel({ tag: "good" });
    await soon(() => expect([failed.length > 1, paid]).toEqual([true, ["good"]]));
    await self.reattach();
    await soon(() => expect(self.told()).toEqual(["matchStart bad", "matchEnd bad"]));
  });

  it("that nobody listens to are dropped after a day", async () => {
    const file = newFile();
    const { duel } = await wagering({ database: `file:${file}` }, { listens: false });
    await duel({ tag: "w" });
    const kept = inFile(file, "select name from events");
    expect(kept.all()).toHaveLength(2);
    const now = Date.now;
    vi.spyOn(Date, "now").mockImplementation(() => now() + DAY + MINUTE);
    await soon(() => expect(kept.all()).toEqual([]));
  });
});

describe("allow", () => {
  it("is asked however a match begins, and its sentence is private text", async () => {
    const asked = [];
    let verdict = true;
    const allow = (question) => asked.push(question) && verdict;
    const { duel, wager, press, run, told, ana, ben, server, channel, discord } = await wagering({ allow });
    const board = await duel({ tag: "w" });
    const question = {
      game: "tic-tac-toe",
      guildId: server.id,
      channelId: channel.id,
      players: [ana.id, ben.id],
      tag: "w",
    };
    expect(asked).toEqual([question, question]);
    const card = await run(ana, "start morris", { open: true });
    verdict = "**No** @everyone <@1> [here](https://example.com)";
    const pressed = async (...what) => (await press(...what)) && channel.messages.at(-1);
    const menu = await press(ben, await run(ben, "play"), "Tic-tac-toe");
    const manager = discord.createMember({ permissions: ["Administrator"] });
    const refusals = [
      await run(ana, "start morris"),
      await run(ana, "daily"),
      await run(ana, "restart"),
      await run(manager, "tournament create", { game: "morris", format: "knockout" }),
      await pressed(ben, menu, "Play"),
      await pressed(ana, board, "Play again"),
      await pressed(ben, card, "Accept"),
      (await wager({}))[1],
    ];
    const text = String.raw`\*\*No\*\* \@everyone \<\@1\> \[here](https://example.com)`;
    expect(refusals.map((each) => [isPrivate(each), textOf(each)])).toEqual(refusals.map(() => [true, text]));
    expect(told()).toEqual(["matchStart w", "matchEnd w"]);
  });

  it.each([
    ["throws", () => JSON.parse("")],
    ["never answers", () => new Promise(() => {})],
    ["gives nothing", () => {}],
  ])("that %s refuses in time, and is logged", async (_, allow) => {
    const { run, ana, logs } = await wagering({ allow });
    expect(textOf(await run(ana, "start morris"))).toContain("could not check");
    expect(logs).toEqual([expect.stringContaining("host")]);
  });
});

it("registers only the chosen commands, takes the others away, and points to none of them", async () => {
  const database = `file:${newFile()}`;
  const self = await wagering({ database });
  const { discord, wager, run, ana, ben } = self;
  await self.reattach({ database, commands: ["move", "help"] });
  expect(
    discord
      .registeredCommands()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(["help", "move", "wager"]);
  expect(self.gato.commands.map(({ name }) => name)).toEqual(["move", "help"]);
  const said = [
    await run(ana, "move", { to: "a1" }),
    await run(ana, "help"),
    await run(ana, "help", { game: "morris" }),
  ];
  said.push((await wager({}))[1], (await wager({}, undefined, ben))[1], await run(ben, "move", { to: "a1" }));
  const mentioned = said.flatMap((each) => textOf(each).match(/(?<=[<`]\/)\w+/g) ?? []);
  expect(new Set(mentioned)).toEqual(new Set(["move", "help"]));
  expect(said.flatMap(buttonsOf).filter(({ custom_id }) => custom_id.startsWith("gato:play"))).toEqual([]);
  await expect(self.reattach({ commands: ["moves"] })).rejects.toThrow(/no command "moves".*move/);
});
