import { describe, expect, test } from "vitest";
import { boardsIn } from "../../bench/harness/board.js";
import { MINUTE, SECOND } from "../../src/base/time.js";
import {
  buttonsOf,
  isPrivate,
  pictureOf,
  textOf,
  unknownUsersIn,
} from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention } from "../support/room.js";
import { Club, DRAW, LOSS, QUICK_WIN, SLOW_WIN } from "./club.js";

const live = useLiveBot();

test("the organiser types two commands, and a champion comes out", async () => {
  const club = new Club(live);
  const { ana, ben, cleo, discord } = club;
  expect(textOf(await club.create("knockout"))).toContain("Entrants: 0 of 128");
  const dan = discord.createMember({ name: "Dan" });
  await club.enter(ana, ben, dan);
  expect(textOf(club.card)).toContain("Dan · Ben · Ana");
  await club.command(cleo, "tournament start");

  const [semi] = club.threads;
  expect(club.threads.map(({ name }) => name)).toEqual(["Round 1, board 2: Ben – Dan"]);
  expect(club.boardIn(semi).message.pinged.toSorted()).toEqual([ben.id, dan.id]);
  expect(textOf(club.card)).toMatch(new RegExp(`Round 1 of 2.*<#${semi.id}>.*Ana \\(1\\) had a bye`, "s"));
  expect(pictureOf(club.card).alt).toContain("The bracket");

  await club.play(semi, SLOW_WIN);
  expect(club.boardIn(semi).moverId).toBe(dan.id);
  expect(textOf(club.boardIn(semi).message)).toContain(`${mention(ben)} won the last game.`);
  await club.play(semi, QUICK_WIN);
  expect(textOf(club.boardIn(semi).message)).toMatch(/play-off game 1.*goes to a \*\*play-off/s);
  await club.play(semi, DRAW, QUICK_WIN);
  expect(textOf(club.boardIn(semi).message)).toContain(`${mention(dan)} **wins the play-off**`);
  expect(labelsOf(club.boardIn(semi).message)).toEqual(["Standings", "Review"]);
  expect(unknownUsersIn(club.boardIn(semi).message)).toEqual([]);

  await club.play(club.threads[1], LOSS, DRAW);
  expect(textOf(club.latest)).toContain("is over!**\n🥇 **Dan**\n🥈 **Ana**\n🥉 **Ben**");
  expect(textOf(club.card)).toContain("Dan (3) beat Ana (1), 1½–½");
  expect(textOf(await club.command(ben, "tournament standings"))).toContain("🥇 **Dan**");
  expect(textOf(await club.command(dan, "stats"))).toContain("1 tournament title");
  expect(textOf(await club.command(ana, "stats"))).not.toContain("title");

  await club.create("swiss");
  expect(textOf(club.card)).toContain("Entrants: 0");
  expect(textOf(await club.command(dan, "stats"))).toContain("1 tournament title");
});

test("entrants are seeded by their ratings, and the channel stays free for a match", async () => {
  const club = new Club(live);
  await club.create("round-robin");
  await club.ratedDuel();
  await club.enter(club.ana, club.ben);
  await club.alternate(LOSS);
  await club.command(club.cleo, "tournament start");
  const { match, terms } = await club.tableIn(club.threads[0]);
  expect(match.seats.map(({ id }) => id)).toEqual([club.ben.id, club.ana.id]);
  expect(terms.rated).toBe(true);
});

test("both games of a pairing have one opening, which other pairings do not share", async () => {
  const club = new Club(live);
  await club.begin("swiss", 4, { game: "trap-the-cat" });
  const [first, elsewhere] = await Promise.all(club.threads.map((thread) => club.tableIn(thread)));
  await club.in(club.threads[0]).resign(club.ana, club.threads[0].messages.at(-1));
  const second = await club.tableIn(club.threads[0]);
  expect(second.match.seats).toEqual(first.match.seats.toReversed());
  expect(second.match.opening).toBe(first.match.opening);
  expect(elsewhere.match.opening).not.toBe(first.match.opening);
});

test("a tournament game has no hints, undo or way out but a result", async () => {
  const club = new Club(live);
  await club.begin();
  const thread = club.in(club.threads[0]);
  await club.play(thread.channel, "a1");
  expect(labelsOf(club.boardIn(thread.channel).message).join()).not.toMatch(/Hint|Undo|Take back/);
  for (const member of [club.ben, club.moderator]) {
    for (const command of ["hint", "reset", "restart", "start morris"]) {
      await thread.expectRefusal(() => thread.command(member, command), /./);
    }
  }
});

describe("starting at a time", () => {
  test("begins by itself, and not before", async () => {
    const club = new Club(live);
    await club.create("swiss", { "starts-in": 10 });
    await club.enter(club.ana, club.ben);
    await live.pass(9 * MINUTE);
    expect(club.threads).toEqual([]);
    await live.pass(MINUTE);
    expect(club.boardIn(club.threads[0]).moverId).toBe(club.ana.id);
  });

  test("is called off with too few, which frees the channel", async () => {
    const club = new Club(live);
    await club.create("swiss", { "starts-in": 1 });
    await club.enter(club.ana);
    await live.pass(MINUTE);
    expect(textOf(club.cards[0])).toContain("Called off");
    expect(isPrivate(await club.create())).toBe(false);
  });
});

describe("nobody can stall it", () => {
  test("a first move has longer, and then the clock forfeits by itself", async () => {
    const club = new Club(live);
    await club.begin("round-robin", 2, { pace: "fast" });
    const [thread] = club.threads;
    await live.pass(2 * MINUTE);
    await club.play(thread, "a1 a2");
    await live.pass(35 * SECOND);
    expect(textOf(club.boardIn(thread).message)).toContain(`${mention(club.ben)} won the last game.`);
  });

  test("whoever never comes is withdrawn, alone or with their opponent", async () => {
    const club = new Club(live);
    await club.begin("swiss", 6, { pace: "fast", rounds: 2 });
    const [attended, halfEmpty, empty] = club.threads;
    await club.play(attended, DRAW, DRAW);
    await club.play(halfEmpty, "a1");
    await live.pass(4 * MINUTE);
    await live.pass(4 * MINUTE);
    expect(textOf(club.boardIn(halfEmpty).message)).toContain(`${mention(club.ben)} **takes the pairing**`);
    expect(textOf(club.boardIn(empty).message)).toContain("both are withdrawn");
    expect(
      textOf(club.card)
        .match(/\w+(?=:.*\(absent\))/g)
        .toSorted(),
    ).toEqual(["P3", "P5", "P6"]);
    expect(club.threads.slice(3).map(({ name }) => name)).toEqual(["Round 2, board 1: Ben – Ana"]);
  });

  test("leaving resigns the game, and being removed ends it with no result", async () => {
    const club = new Club(live);
    await club.begin("knockout", 4);
    const [one, other] = club.threads;
    await club.play(one, "a1 a2");
    await club.play(other, "a1 a2");
    await club.in(one).command(club.ana, "tournament leave");
    await club.command(club.moderator, "tournament remove", { member: club.ben });
    const recordOf = (member) => live.store.records.stats(member.id, club.server.id);
    expect(await recordOf(club.ana)).toMatchObject([{ losses: 1 }]);
    expect(await recordOf(club.ben)).toEqual([]);
    expect(other.messages.map(textOf).join()).toContain("**P3** takes the pairing");
    expect(club.threads[2].name).toBe("Round 2, board 1: P4 – P3");
  });

  test("cancelling closes the boards, and gives no title", async () => {
    const club = new Club(live);
    await club.begin("swiss", 4);
    await club.command(club.cleo, "tournament cancel");
    expect(await Promise.all(club.threads.map((thread) => club.tableIn(thread)))).toEqual([
      undefined,
      undefined,
    ]);
    expect(textOf(club.card)).toContain("Cancelled");
    expect(textOf(await club.command(club.ana, "stats"))).not.toContain("title");
  });

  test("a deleted thread comes back with its game as it stood, and so does a deleted card", async () => {
    const club = new Club(live);
    await club.begin();
    const [deleted] = club.threads;
    await club.play(deleted, QUICK_WIN, "a1 a2");
    club.discord.deleteChannel(deleted);
    club.discord.deleteMessage(club.card);
    await live.pass(30 * SECOND);
    const [thread] = club.threads;
    expect(club.threads.map(({ name }) => name)).toEqual([deleted.name]);
    expect(await club.tableIn(deleted)).toBeUndefined();
    expect(club.boardIn(thread).message.pinged).toHaveLength(2);
    expect(club.cards.map(textOf)).toEqual([expect.stringContaining(`<#${thread.id}>`)]);
    club.discord.deleteMessage(club.card);
    await live.pass(30 * SECOND);
    await club.play(thread, "b1 b2 c3 c2");
    expect(textOf(club.card)).toContain("🥇 **Ana**");
  });

  test("a deleted card comes back where Gato may not read the history, and is not uploaded at every look", async () => {
    const club = new Club(live);
    club.discord.denyBot(club.channel, ["ReadMessageHistory"]);
    await club.begin();
    const { counts } = club.discord.network;
    const { refused } = counts;
    const { url } = pictureOf(club.card);
    for (let look = 0; look < 3; look++) await live.pass(30 * SECOND);
    expect(pictureOf(club.card).url).toBe(url);
    club.discord.deleteMessage(club.card);
    await live.pass(30 * SECOND);
    expect([club.cards.length, counts.refused - refused]).toEqual([1, 1]);
  });

  test("an archived thread is not taken for a deleted one, and a deleted channel ends it all", async () => {
    const club = new Club(live);
    await club.begin();
    const [thread] = club.threads;
    club.discord.archiveThread(thread);
    await live.pass(30 * SECOND);
    expect(club.threads).toEqual([thread]);
    club.discord.deleteChannel(club.channel);
    for (let look = 0; look < 3; look++) await live.pass(30 * SECOND);
    expect(await club.tableIn(thread)).toBeUndefined();
    const { data } = await live.store.documents.read("tournament", club.channel.id, live.clock());
    expect(data).toMatchObject({ stage: "cancelled", wrappedUp: true });
  });

  test("no clock runs until its board is there", async () => {
    const club = new Club(live);
    club.discord.faults.inject("create-message", { kind: "error", code: 50013 }, Infinity);
    await club.begin("swiss", 2, { pace: "fast" });
    await live.pass(10 * MINUTE);
    const [thread] = club.threads;
    expect(await club.tableIn(thread)).toMatchObject({
      clock: { paused: true },
      match: { outcome: undefined },
    });
    club.discord.faults.clear();
    await live.pass(2 * MINUTE);
    await live.pass(2 * MINUTE);
    expect(boardsIn(thread)).toMatchObject([{ isOver: false, played: 0 }]);
    expect((await club.tableIn(thread)).clock.paused).toBeUndefined();
  });

  test("the card says when threads are refused, and one whose answer was lost is not made twice", async () => {
    const club = new Club(live);
    club.discord.faults.inject("create-thread", { kind: "error", code: 50013 });
    club.discord.faults.inject("create-thread", { kind: "server-error", when: "after" });
    await club.begin();
    expect(textOf(club.card)).toContain("Gato cannot open threads here");
    await live.pass(MINUTE);
    await live.pass(MINUTE);
    expect(club.threads.map((thread) => boardsIn(thread).length)).toEqual([1]);
    expect(textOf(club.card)).not.toContain("cannot open");
  });
});

test("erasing a member leaves the tournament whole, with no trace of them in it", async () => {
  const club = new Club(live);
  await club.begin("round-robin", 3);
  await club.play(club.threads[0], QUICK_WIN, LOSS);
  await club.play(club.threads[1], DRAW, DRAW);
  await club.play(club.threads[2], "a1 a2");
  for (const member of [club.cleo, club.ben]) {
    const question = await club.command(member, "settings erase");
    await club.press(member, question, buttonsOf(question)[0]);
  }
  const stored = JSON.stringify(await live.store.documents.read("tournament", club.channel.id, live.clock()));
  expect(stored).not.toMatch(new RegExp(`${club.cleo.id}|${club.ben.id}|Ben`));
  expect(await live.store.records.recentMatches(club.ben.id, 5)).toEqual([]);
  expect(textOf(club.card)).toMatch(/🥇 \*\*Ana\*\*.*Player 2: \*\*1\*\*/s);
});

describe("it refuses, with the cause and the cure", () => {
  test("a place or a member that cannot have one", async () => {
    const club = new Club(live);
    const create = (room, more = {}, member = club.cleo) =>
      room.command(member, "tournament create", { game: "morris", format: "knockout", ...more });
    await club.expectRefusal(() => create(club, { rounds: 3 }), /Only a Swiss/);
    await club.expectRefusal(() => create(club.in(club.discord.createThread(club.channel))), /text channel/);
    const guest = club.discord.createMember({ without: ["CreatePublicThreads"] });
    await club.expectRefusal(() => create(club, {}, guest), /you do not have Create Public Threads/);
    const { preferences } = live.store;
    const settings = await preferences.server(club.server.id);
    await preferences.saveServer(club.server.id, { ...settings, channels: ["1"] });
    await club.expectRefusal(() => create(club), /in <#1>/);
    await preferences.saveServer(club.server.id, { ...settings, moderatedTournaments: true });
    await club.expectRefusal(() => create(club), /only moderators/);
    const both = await Promise.all([create(club, {}, club.moderator), create(club, {}, club.moderator)]);
    expect(both.filter(isPrivate).map(textOf)).toEqual([expect.stringContaining("already has a tournament")]);
  });

  test("to begin without the permissions that it needs", async () => {
    const club = new Club(live);
    await club.create();
    await club.enter(club.ana, club.ben);
    club.discord.denyBot(club.channel, ["CreatePublicThreads", "SendMessagesInThreads"]);
    const needs = /needs Create Public Threads and Send Messages in Threads\./;
    await club.expectRefusal(() => club.command(club.cleo, "tournament start"), needs);
    await club.expectRefusal(() => club.create(), needs);
  });

  test("steps out of turn, and anyone but the organiser or a moderator", async () => {
    const club = new Club(live);
    const { ana, ben, cleo } = club;
    const refuses = async (answer, wording) => {
      const message = await answer;
      const last = isPrivate(message) ? message : club.channel.messages.at(-1);
      expect([textOf(last), isPrivate(last)]).toEqual([expect.stringMatching(wording), true]);
    };
    await refuses(club.command(ana, "tournament standings"), /no such tournament/);
    const card = await club.create();
    await club.enter(ana, ben);
    await club.press(ben, card, "Leave");
    await refuses(club.press(ana, card, "Join"), /already joined/);
    await refuses(club.press(ben, card, "Leave"), /not playing/);
    await refuses(club.command(cleo, "tournament start"), /at least 2/);
    await refuses(club.command(cleo, "tournament remove", { member: ben }), /That member is not playing/);
    await refuses(club.command(ana, "tournament remove", { member: ana }), /Only the organiser/);
    for (const name of ["start", "cancel"])
      await refuses(club.command(ana, `tournament ${name}`), /Only the organiser/);
    await club.enter(ben);
    await club.command(club.moderator, "tournament start");
    for (const label of ["Join", "Leave"]) await refuses(club.press(ana, card, label), /already begun/);
    await club.command(cleo, "tournament cancel");
    await club.create();
    await refuses(club.press(ana, card, "Join"), /no such tournament/);
  });
});

test("a crowd that joins at once is all entered, up to the limit", async () => {
  const club = new Club(live);
  const card = await club.create("round-robin");
  const crowd = Array.from({ length: 18 }, () => club.discord.createMember());
  await Promise.all(crowd.map((member) => club.discord.press(member, card, "Join")));
  await live.pass(0);
  expect(textOf(club.card)).toContain("Entrants: 16 of 16");
  expect(club.channel.messages.filter(isPrivate).map(textOf)).toEqual(
    Array(2).fill(expect.stringContaining("is full")),
  );
});
