import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { mayView } from "../../src/discord/visibility.js";
import { isPrivate, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { folderWith } from "../program/folders.js";
import { LiveBot, useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();

function twoRooms(bot = live) {
  const room = new Room(bot);
  return [room, room.in(bot.discord.createChannel(room.server, "other"))];
}
const ask = (room, member, values = {}, game = "tic-tac-toe") =>
  room.command(member, `start ${game}`, { open: true, ...values });
const playersIn = async (room) => (await room.table())?.match?.seats.map(({ id }) => id).sort();
const idsOf = (...members) => members.map(({ id }) => id).sort();
const pingedIn = (channel) => [...new Set(channel.messages.flatMap(({ pinged }) => pinged))].sort();

describe("an open challenge", () => {
  test("leaves its channel free, and is played in a thread if that is busy by then", async () => {
    const [room] = twoRooms();
    const { ana, ben, cleo } = room;
    const card = await ask(room, ana);
    await room.command(cleo, "start morris", { opponent: cleo });
    const note = await room.press(ben, card, "Accept");
    const [thread] = live.discord.threadsOf(room.channel);
    expect([thread.name, textOf(note)]).toEqual([
      "Tic-tac-toe: Ana – Ben",
      expect.stringContaining(`<#${thread.id}>`),
    ]);
    expect([await playersIn(room.in(thread)), pingedIn(thread)]).toEqual([idsOf(ana, ben), idsOf(ana, ben)]);
  });

  test("is paired with the same one from another channel, and both members are pinged there", async () => {
    const [room, other] = twoRooms();
    const card = await ask(room, room.ana, { games: 2 });
    expect(pictureOf(await ask(other, room.ben, { games: 2 }))).toBeDefined();
    expect([await playersIn(other), pingedIn(other.channel)]).toEqual(
      Array(2).fill(idsOf(room.ana, room.ben)),
    );
    expect((await other.table()).terms.rated).toBe(true);
    expect(labelsOf(live.discord.current(card))).toEqual([]);
    expect(textOf(await room.command(room.cleo, "matches"))).not.toContain("Looking for");
  });

  test.each([
    [{}, { pace: "slow" }],
    [{}, { rated: false }],
    [{}, { games: 2 }],
    [{ side: "x" }, { side: "x" }],
  ])("for %j is not paired with one for %j", async (first, second) => {
    const [room] = twoRooms();
    await ask(room, room.ana, first);
    expect(labelsOf(await ask(room, room.ben, second))).toEqual(["Accept", "Withdraw"]);
    expect(await room.table()).toBeUndefined();
  });

  test("is not paired across servers, and gives a chosen side to whoever chose it", async () => {
    const [[room], [abroad]] = [twoRooms(), twoRooms()];
    await ask(room, room.ana, { rated: false });
    await ask(abroad, room.cleo, { rated: false });
    await ask(room, room.ben, { side: "x" });
    expect((await room.table()).match.seats.map(({ id }) => id)).toEqual([room.ben.id, room.ana.id]);
    expect(await abroad.table()).toBeUndefined();
  });

  test("is played where both can see, or else goes on waiting", async () => {
    const [room, other] = twoRooms();
    const { ana, ben, cleo } = room;
    live.discord.denyMember(other.channel, ana, ["ViewChannel"]);
    live.discord.denyMember(room.channel, cleo, ["ViewChannel"]);
    await ask(room, ana);
    await other.expectRefusal(
      async () => other.ask(cleo, await other.command(cleo, "matches"), "Accept 1"),
      /can both see/,
    );
    const answer = await ask(other, ben);
    expect([isPrivate(answer), textOf(answer)]).toEqual([
      true,
      expect.stringContaining(`<#${room.channel.id}>`),
    ]);
    expect([await playersIn(room), pingedIn(room.channel), await other.table()]).toEqual([
      idsOf(ana, ben),
      idsOf(ana, ben),
      undefined,
    ]);
  });

  test("of a member who has left is paired with nobody", async () => {
    const [room] = twoRooms();
    await ask(room, room.ana);
    live.discord.removeMember(room.server, room.ana);
    expect(labelsOf(await ask(room, room.ben))).toEqual(["Accept", "Withdraw"]);
  });

  test.each(["play", "matches"])(
    "is listed by /%s, where others accept it and its sender withdraws it",
    async (name) => {
      const [room, other] = twoRooms();
      const { ana, ben } = room;
      await ask(room, ana, {}, "morris");
      const withdrawn = await ask(room, ana, { pace: "slow" });
      await other.press(ana, await other.command(ana, name), "Withdraw 2");
      expect(textOf(live.discord.current(withdrawn))).toContain("withdrew");
      const list = await other.command(ben, name);
      expect(textOf(list)).toContain(`1. ${mention(ana)} · Three men's morris · **Rated**`);
      expect(labelsOf(list).filter((label) => /Accept|Withdraw/.test(label))).toEqual(["Accept 1"]);
      await other.press(ben, list, "Accept 1");
      expect([await playersIn(other), isPrivate(other.channel.messages.findLast(pictureOf))]).toEqual([
        idsOf(ana, ben),
        false,
      ]);
    },
  );

  test("that two accept at once makes one match and one refusal", async () => {
    const [room, other] = twoRooms();
    const { ana, ben, cleo } = room;
    const card = await ask(room, ana);
    const list = await other.command(cleo, "matches");
    await Promise.all([room.press(ben, card, "Accept"), other.press(cleo, list, "Accept 1")]);
    expect([await room.table(), await other.table()].filter(Boolean)).toHaveLength(1);
    const answers = [...room.channel.messages, ...other.channel.messages].filter(isPrivate).map(textOf);
    expect(answers.filter((text) => text.includes("no longer open"))).toHaveLength(1);
  });

  test("that two send at once is one match", async () => {
    const [room, other] = twoRooms();
    await Promise.all([ask(room, room.ana), ask(other, room.ben)]);
    expect([await playersIn(room), await playersIn(other)].filter(Boolean)).toEqual([
      idsOf(room.ana, room.ben),
    ]);
  });

  test("is withdrawn by its sender or a moderator alone, and a member has only a few", async () => {
    const [room] = twoRooms();
    const { ana, ben } = room;
    const card = await ask(room, ana);
    await room.expectRefusal(() => ask(room, ana), /already waiting/);
    await room.expectRefusal(() => room.ask(ana, card, "Accept"), /your own challenge/);
    await room.expectRefusal(() => room.ask(ben, card, "Withdraw"), /Only the challenger/);
    for (const pace of ["slow", "fast"]) await ask(room, ana, { pace });
    await room.expectRefusal(() => ask(room, ana, {}, "morris"), /3 open challenges/);
    expect(textOf(await room.press(room.moderator, card, "Withdraw"))).toContain(mention(room.moderator));
    expect(labelsOf(await ask(room, ana, {}, "morris"))).toContain("Accept");
  });

  test("lapses by its pace, and goes with its sender's records", async () => {
    const [room] = twoRooms();
    const cards = [
      await ask(room, room.ana),
      await ask(room, room.ana, { pace: "slow" }),
      await ask(room, room.cleo, {}, "morris"),
    ];
    const open = () => cards.map((card) => labelsOf(live.discord.current(card)).length > 0);
    await room.press(room.cleo, await room.command(room.cleo, "settings erase"), /^erase/);
    expect(open()).toEqual([true, true, false]);
    await live.pass(16 * MINUTE);
    expect(open()).toEqual([false, true, false]);
    await live.pass(DAY);
    expect(textOf(live.discord.current(cards[1]))).toContain("Nobody accepted");
  });

  test.each(["fast", "blitz"])("starts no %s clock on a sender who may have gone", async (pace) => {
    const [room] = twoRooms();
    const { ana, ben } = room;
    const card = await ask(room, ana, { pace });
    await live.pass(3 * MINUTE);
    const back = await room.press(ben, card, "Accept");
    expect(pingedIn(room.channel)).toContain(ana.id);
    await live.pass(90 * SECOND);
    expect(await room.table()).toMatchObject({
      kind: "challenge",
      target: ana.id,
      terms: { pace, rated: true },
    });
    await room.press(ana, back, "Accept");
    expect(await playersIn(room)).toEqual(idsOf(ana, ben));
  });

  test("pings the players' role once an hour at most", async () => {
    const [room] = twoRooms();
    live.discord.grantBot(room.server, ["ManageRoles"]);
    const role = live.discord.createRole(room.server, { name: "Players", mentionable: true });
    await room.command(room.manager, "settings server", { "players-role": role });
    const cards = [await ask(room, room.ana), await ask(room, room.ben, {}, "morris")];
    expect(cards.map(({ pinged }) => pinged.includes(`&${role.id}`))).toEqual([true, false]);
    expect(labelsOf(cards[1])).toHaveLength(3);
  });
});

test("open challenges outlive the process, and one that had become a match does not come back", async () => {
  const bot = await new LiveBot({ databaseUrl: `file:${join(folderWith({}), "gato.db")}` }).open();
  onTestFinished(() => bot.close());
  const [room, other] = twoRooms(bot);
  const { ana, ben, cleo } = room;
  const [taken, kept] = [await ask(room, ana), await ask(other, ana, {}, "morris")];
  const { documents } = bot.store;
  const stored = await documents.inShards("challenge", { count: 1, ids: [0] }, bot.clock());
  await room.press(ben, taken, "Accept");
  // As if the process had died just before it deleted the challenge.
  const { id } = await room.table();
  await documents.write({ ...stored.find(({ key }) => key === id), revision: 0 }, bot.clock());
  await bot.stop();
  await bot.start();
  expect(labelsOf(await other.command(cleo, "matches"))).toEqual(["Accept 1"]);
  await other.press(cleo, kept, "Accept");
  expect(await playersIn(other)).toEqual(idsOf(ana, cleo));
  await bot.expectGoodConduct();
});

test.each([
  ["no overwrite", [], true],
  ["a channel closed to everyone", [["s", 0, 1024]], false],
  [
    "one role let in",
    [
      ["s", 0, 1024],
      ["r", 1024, 0],
    ],
    true,
  ],
  [
    "one role let in and another kept out",
    [
      ["r", 1024, 0],
      ["q", 0, 1024],
    ],
    true,
  ],
  [
    "another's role let in",
    [
      ["s", 0, 1024],
      ["z", 1024, 0],
    ],
    false,
  ],
  [
    "the member kept out",
    [
      ["r", 1024, 0],
      ["m", 0, 1024],
    ],
    false,
  ],
])("a member's view of a channel with %s", (_, overwrites, expected) => {
  const server = {
    id: "s",
    owner_id: "o",
    roles: [
      { id: "s", permissions: "1024" },
      { id: "a", permissions: "8" },
    ],
  };
  const channel = {
    permission_overwrites: overwrites.map(([id, allow, deny]) => ({
      id,
      allow: `${allow}`,
      deny: `${deny}`,
    })),
  };
  expect(mayView(server, channel, "m", ["r", "q"])).toBe(expected);
  expect([mayView(server, channel, "o", []), mayView(server, channel, "m", ["a"])]).toEqual([true, true]);
});
