import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/time.js";
import { buttonsOf, isPrivate, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { freshDatabase } from "../support/databases.js";
import { LiveBot, useLiveBot } from "../support/live-bot.js";
import { labelsOf } from "../support/room.js";
import { Club, DRAW, LOSS, QUICK_WIN } from "./club.js";
import { begun, game, localTime, played } from "./support.js";

const live = useLiveBot();
const set = (club, values) => club.command(club.manager, "settings server", values);
const startOf = (club) => Number(/<t:(\d+):F>/.exec(textOf(club.card))[1]) * 1000;
const passUntil = (club, time) => club.live.pass(time - club.live.clock() + 1000);
const saying = (club, text) => club.channel.messages.filter((each) => textOf(each).includes(text));

/** Ana and Ben meet, and `winner` wins both games. */
async function playFinal(club, winner = club.ana) {
  const thread = club.threads.at(-1);
  const opens = club.boardIn(thread).moverId === winner.id;
  await club.play(thread, ...(opens ? [QUICK_WIN, LOSS] : [LOSS, QUICK_WIN]));
}

async function ownBot() {
  const own = await new LiveBot({ databaseUrl: (await freshDatabase("SQLite")).url }).open();
  onTestFinished(() => own.close());
  return own;
}

test("a name stays text on the card, at the end and in the history", async () => {
  const club = new Club(live);
  await club.begin("knockout", 2, { name: "@everyone **[x](https://a.b)** <@&1>\n# Cup" });
  await playFinal(club);
  const written = "\\@everyone \\*\\*\\[x\\](https\\:\\/\\/a.b)\\*\\* \\<\\@&1\\>\\# Cup";
  for (const message of [club.card, club.latest, await club.command(club.ben, "tournament history")]) {
    expect([textOf(message), message.pinged]).toEqual([expect.stringContaining(written), []]);
  }
});

test("a chess game's file names its tournament", async () => {
  const club = new Club(live);
  await club.begin("swiss", 2, { game: "chess", pace: "blitz", name: "The Cup" });
  const thread = club.in(club.threads[0]);
  await thread.alternate("f3 e5 g4 Qh4");
  await thread.alternate("f3 e5 g4 Qh4", club.ben);
  const file = await thread.press(club.ana, club.boardIn(thread.channel).message, "PGN");
  expect(String(pictureOf(file).bytes)).toContain('[Event "The Cup"]');
});

test("a start that cannot be had is refused, and without a time zone the organiser is told of UTC", async () => {
  const club = new Club(live);
  const refused = (options, wording) => club.expectRefusal(() => club.create("swiss", options), wording);
  await refused({ "starts-at": "2020-01-01 20:00" }, /already past in `UTC`/);
  await refused({ "starts-at": "8:00" }, /morning or evening/);
  await refused({ "starts-at": "20:00", "starts-in": 5 }, /just one/);
  await refused({ repeat: "weekly" }, /needs a time/);
  await club.create("swiss", { "starts-at": "8pm" });
  expect(localTime(startOf(club), "UTC")).toMatch(/20:00$/);
  expect(saying(club, "goes by UTC").map(isPrivate)).toEqual([true]);
  await club.command(club.cleo, "tournament cancel");
});

test("a sign-up far ahead is kept, and its entrants who allow pings are reminded once", async () => {
  const club = new Club(live);
  await club.create("swiss", { "starts-at": `<t:${Math.floor((live.clock() + 60 * DAY) / 1000)}>` });
  await club.enter(club.ana, club.ben);
  await club.command(club.ben, "settings me", { pings: false });
  const startsAt = startOf(club);
  await passUntil(club, startsAt - 11 * MINUTE);
  expect(saying(club, "⏰")).toEqual([]);
  for (const minutes of [10, 5]) await passUntil(club, startsAt - minutes * MINUTE);
  expect(saying(club, "⏰").map(({ pinged }) => pinged)).toEqual([[club.ana.id]]);
  await passUntil(club, startsAt);
  await playFinal(club);
});

test("a late entrant joins a Swiss from its card, and plays the next round", async () => {
  const club = new Club(live);
  await club.begin("swiss", 3);
  await club.enter(club.moderator);
  await club.play(club.threads[0], DRAW, DRAW);
  expect(
    club.threads
      .slice(1)
      .map(({ name }) => name)
      .join(),
  ).toContain("Mod");
  expect(labelsOf(club.card)).not.toContain("Join");
  await club.command(club.cleo, "tournament cancel");
});

test("the history has each server's own podiums and tables, in pages, and forgets an erased member", async () => {
  const [club, stranger] = [new Club(live), new Club(live)];
  for (let night = 1; night <= 6; night++) {
    await club.begin("swiss", 2, { name: `Night ${night}` });
    await club.command(club.ben, "tournament leave");
  }
  const elsewhere = club.in(club.discord.createChannel(club.server));
  const first = await elsewhere.command(club.ben, "tournament history");
  expect(
    textOf(first)
      .match(/Night \d|🥇 \S+/g)
      .slice(0, 3),
  ).toEqual(["Night 6", "🥇 **Ana**", "Night 5"]);
  const second = await elsewhere.press(club.ben, first, /^tournament-history:1|Next/);
  const table = await elsewhere.press(club.ben, second, "Standings");
  expect([textOf(table), pictureOf(table).alt]).toEqual([
    expect.stringContaining("Ana: **1**"),
    expect.stringContaining("Night 1"),
  ]);

  expect(textOf(await stranger.command(stranger.ana, "tournament history"))).toMatch(
    /No tournament has finished/,
  );
  const pressed = stranger.discord.useControl(stranger.ana, await stranger.create(), buttonsOf(second)[0]);
  expect(textOf(await stranger.settle(pressed))).toMatch(/no such tournament/);

  await club.press(club.ana, await club.command(club.ana, "settings erase"), /^Erase/);
  expect(textOf(await club.command(club.ben, "tournament history"))).not.toContain("Ana");
  expect(await live.store.documents.naming("past-tournament", club.ben.id, live.clock())).toHaveLength(6);
});

describe("roles", () => {
  async function clubWith(option) {
    const club = new Club(live);
    club.discord.grantBot(club.server, ["ManageRoles"]);
    const role = club.discord.createRole(club.server);
    await set(club, { [option]: role });
    return { club, role };
  }

  test("a new tournament pings the players' role, though not again at once, and its card gives the role", async () => {
    const { club, role } = await clubWith("players-role");
    await club.create();
    await club.command(club.cleo, "tournament cancel");
    await club.press(club.ana, await club.create(), /Pings/);
    expect(club.channel.messages.flatMap(({ pinged }) => pinged)).toEqual([`&${role.id}`]);
    expect([...role.holders]).toEqual([club.ana]);
  });

  test("the champion takes the role from the last one, unless it has gained powers", async () => {
    const { club, role } = await clubWith("champion-role");
    const holdersAfter = async (winner) => {
      await club.begin();
      await playFinal(club, winner);
      return [...role.holders];
    };
    for (const winner of [club.ana, club.ana, club.ben]) expect(await holdersAfter(winner)).toEqual([winner]);
    role.permissions = club.moderator.permissions;
    expect(await holdersAfter(club.ana)).toEqual([]);
    expect([textOf(club.latest), club.latest.pinged]).toEqual([
      expect.stringContaining("moderator's powers"),
      [club.cleo.id],
    ]);
  });

  test("a champion who erases their records loses the role", async () => {
    const { club, role } = await clubWith("champion-role");
    await club.begin();
    await playFinal(club);
    expect(role.holders.size).toBe(1);
    await club.press(club.ana, await club.command(club.ana, "settings erase"), /^Erase/);
    expect(role.holders.size).toBe(0);
  });
});

describe("a repeat", () => {
  test.each(["America/New_York", "Australia/Sydney"])(
    "keeps Friday at 20:00 in %s through a year",
    async (zone) => {
      const club = new Club(await ownBot());
      await set(club, { "time-zone": zone });
      await club.create("knockout", { "starts-at": "friday 20:00", repeat: "weekly", name: "Fridays" });
      const starts = [];
      for (let week = 0; week < 53; week++) {
        starts.push(startOf(club));
        const isAttended = week % 3 === 2;
        if (isAttended) await club.enter(club.ana, club.ben);
        await passUntil(club, starts.at(-1));
        if (isAttended) await club.command(club.ben, "tournament leave");
      }
      const format = new Intl.DateTimeFormat("en-GB", {
        timeZone: zone,
        weekday: "long",
        hour: "2-digit",
        minute: "2-digit",
      });
      expect([...new Set(starts.map(format.format))]).toEqual([expect.stringMatching(/^Friday,? 20:00$/)]);
      const gaps = starts.slice(1).map((start, week) => (start - starts[week] - 7 * DAY) / HOUR);
      expect(gaps.filter(Boolean).toSorted()).toEqual([-1, 1]);
      expect(textOf(await club.command(club.ana, "stats"))).toContain("17 tournament titles");
      await club.live.expectGoodConduct();
    },
  );

  test("makes up no nights after downtime, and stops after three with nobody there", async () => {
    const own = await ownBot();
    const club = new Club(own);
    await club.create("swiss", { "starts-in": 60, repeat: "daily" });
    await club.enter(club.ana, club.ben);
    const first = startOf(club);
    await own.stop();
    await passUntil(club, first + 4.5 * DAY);
    await own.start();
    await own.pass(0);
    expect([club.threads, startOf(club)]).toEqual([[], first + 5 * DAY]);
    for (const day of [5, 6, 7]) await passUntil(club, first + day * DAY);
    expect(textOf(club.latest)).toContain("no longer repeats");
    expect(isPrivate(await club.create())).toBe(false);
    await own.expectGoodConduct();
  });

  test("goes on to the next night after an early start, and stops when it is cancelled", async () => {
    const club = new Club(live);
    await club.create("swiss", { "starts-in": 60, repeat: "weekly" });
    const first = startOf(club);
    await club.enter(club.ana, club.ben);
    await club.command(club.cleo, "tournament start");
    await playFinal(club);
    expect(startOf(club)).toBe(first + 7 * DAY);
    const standings = await club.press(club.ana, club.boardIn(club.threads[0]).message, "Standings");
    expect(textOf(standings)).toContain("🥇 **Ana**");
    expect(textOf(await club.command(club.cleo, "tournament cancel"))).toContain("no longer repeats");
    await live.pass(8 * DAY);
    expect(textOf(club.card)).toContain("Cancelled");
  });
});

test("a finished tournament that is not in the history yet is put there at the next start, in silence", async () => {
  const own = await ownBot();
  const club = new Club(own);
  const place = { id: club.channel.id, guildId: club.server.id, channelId: club.channel.id };
  const ended = played(begun("knockout", 2, place), { round: 0, board: 0 }, game(0), game(0));
  const rounds = [[{ players: [0, 1], games: [game(null), game(null)], verdict: { winner: 0, by: "seed" } }]];
  const data = { ...ended, rounds, wrappedUp: true };
  await own.store.documents.write(
    { kind: "tournament", key: place.channelId, guildId: place.guildId, revision: 0, data },
    own.clock(),
  );
  await own.stop();
  await own.start();
  await own.pass(0);
  expect(club.channel.messages).toEqual([]);
  const table = await club.press(club.ana, await club.command(club.ana, "tournament history"), "Standings");
  expect(textOf(table)).toMatch(/🥇 \*\*Name 0.*is the higher seed/s);
});
