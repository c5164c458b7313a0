import { expect, test } from "vitest";
import { timeZoneNamed } from "../../commands/settings/time-zones.js";
import { HOUR, MINUTE } from "../../src/base/time.js";
import { panel, sentence } from "../../src/discord/components.js";
import { withPlayersRole } from "../../src/discord/players-role.js";
import { textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();
const set = (room, values) => room.command(room.manager, "settings server", values);

async function roomWithRole() {
  const room = new Room(live);
  live.discord.grantBot(room.server, ["ManageRoles"]);
  const role = live.discord.createRole(room.server);
  await set(room, { "players-role": role });
  const post = async (member, topic = "challenge", message = sentence("Who plays?")) => {
    const { parts } = live.bot;
    const cause = { guildId: room.server.id, memberId: member.id, topic };
    await parts.api.post(
      room.channel.id,
      await withPlayersRole(parts, message, cause, parts.catalogue.in("en")),
    );
    return room.latest;
  };
  return { room, role, post };
}

test.each([
  ["Europe/Madrid", "Europe/Madrid"],
  [" america / new york ", "America/New_York"],
  ["São Paulo", "America/Sao_Paulo"],
  ["utc", "UTC"],
  ...["BST", "EST", "UTC+2", "Etc/GMT+2", "+02:00", "Atlantis", ""].map((text) => [text, undefined]),
])("the time zone %j is %s", (text, zone) => expect(timeZoneNamed(text)).toBe(zone));

test("a time zone is suggested, saved, and refused if unknown", async () => {
  const room = new Room(live);
  const suggested = await room.suggestions(room.manager, "settings server", { "time-zone": "new y" });
  expect(suggested.map(({ value }) => value)).toEqual(["America/New_York"]);
  expect(textOf(await set(room, { "time-zone": "sydney" }))).toContain("`Australia/Sydney` **(changed)**");
  expect(textOf(await set(room, { "time-zone": "CET" }))).toMatch(/does not know that time zone/);
  expect((await live.store.preferences.server(room.server.id)).timeZone).toBe("Australia/Sydney");
});

test.each(["allow-channel", "daily-channel"])("%s refuses another server's channel", async (option) => {
  const room = new Room(live);
  expect(textOf(await set(room, { [option]: new Room(live).channel }))).toMatch(/not in this server/);
});

test.each(["players-role", "champion-role"])(
  "%s refuses a role that is unsafe or out of reach",
  async (option) => {
    const { discord } = live;
    const room = new Room(live);
    const answerTo = async (role) => textOf(await set(room, { [option]: role }));
    const make = (options?) => discord.createRole(room.server, options);
    expect(await answerTo(make())).toMatch(/with Manage Roles/);
    discord.grantBot(room.server, ["ManageRoles"]);
    expect(await answerTo(make({ isAboveBot: true }))).toMatch(/above Gato's own/);
    expect(await answerTo(make({ managed: true }))).toMatch(/Discord decides/);
    expect(await answerTo({ ...make(), id: room.server.id })).toMatch(/Discord decides/);
    expect(await answerTo(discord.createRole(new Room(live).server))).toMatch(/no such role/);
    for (const power of ["Administrator", "ManageMessages", "KickMembers"])
      expect(await answerTo(make({ permissions: [power] }))).toMatch(/moderator's powers/);
    const local = make();
    discord.grantRole(room.channel, local, ["ManageMessages"]);
    expect(await answerTo(local)).toMatch(/moderator's powers/);
    expect(await live.store.preferences.server(room.server.id)).toEqual({ channels: [], idleMinutes: 10 });
    const plain = make({ permissions: ["SendMessages"] });
    expect(await answerTo(plain)).toContain(`<@&${plain.id}> **(changed)**`);
    expect(textOf(await set(room, { "clear-role": option }))).toContain("– **(changed)**");
  },
);

test("the champion's role is not the one that anyone takes, and a role that cannot be pinged is pointed out", async () => {
  const { room, role } = await roomWithRole();
  expect(textOf(await set(room, { "champion-role": role }))).toMatch(/needs a different one/);
  const quiet = live.discord.createRole(room.server, { mentionable: false });
  expect(textOf(await set(room, { "players-role": quiet }))).toMatch(/will notify nobody/);
});

test("the button gives and takes the role, unless it has gained powers since", async () => {
  const { room, role, post } = await roomWithRole();
  const message = await post(room.ana);
  await room.press(room.ben, message, /Pings/);
  expect([...role.holders]).toEqual([room.ben]);
  await room.press(room.ben, message, /Pings/);
  expect(role.holders.size).toBe(0);
  role.permissions = room.moderator.permissions;
  expect(textOf(await room.press(room.ben, message, /Pings/))).toMatch(/moderator's powers/);
  expect(role.holders.size).toBe(0);
});

test("the role is pinged once an hour for each topic, and by one member once in six", async () => {
  const { room, role, post } = await roomWithRole();
  const pings = async (...given) => (await post(...given)).pinged.includes(`&${role.id}`);
  await Promise.all([post(room.ana), post(room.ana)]);
  expect(room.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([`&${role.id}`]);
  expect(await pings(room.ben, "tournament", panel("A tournament"))).toBe(true);
  await live.pass(59 * MINUTE);
  expect(await pings(room.ben)).toBe(false);
  await live.pass(MINUTE);
  expect([await pings(room.ana), await pings(room.ben)]).toEqual([false, true]);
  await live.pass(5 * HOUR);
  expect(await pings(room.ana)).toBe(true);
});
