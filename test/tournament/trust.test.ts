import { describe, expect, test } from "vitest";
import { boardsIn } from "../../bench/harness/board.js";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { buttonsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { mention } from "../support/room.js";
import { Club, DRAW, LOSS, QUICK_WIN } from "./club.js";

const live = useLiveBot();
const noteIn = (club, thread) => textOf(club.boardIn(thread).message);
const toldTo = (club, member) =>
  club.channel.messages.filter(({ pinged }) => pinged.includes(member.id)).map(textOf);

describe("it is decided by play", () => {
  test("a knockout that is drawn every time ends after five games, for whoever held the second side", async () => {
    const club = new Club(live);
    await club.begin("knockout");
    const [thread] = club.threads;
    await club.play(thread, DRAW, DRAW, DRAW, DRAW);
    const second = (await club.tableIn(thread)).match.seats[1];
    expect(noteIn(club, thread)).toContain(`A draw sends ${mention(second)} through`);
    await club.play(thread, DRAW);
    expect(noteIn(club, thread)).toContain(`${mention(second)} held the draw`);
    expect(textOf(club.card)).toContain(`🥇 **${second.id === club.ana.id ? "Ana" : "Ben"}**`);
  });

  test("the quicker win counts where one side wins by force, but not if it came by resignation", async () => {
    const [raced, resigned] = [new Club(live), new Club(live)];
    for (const club of [raced, resigned]) await club.begin("swiss", 2, { game: "four-in-a-row" });
    const [one, other] = [raced, resigned].map((club) => club.in(club.threads[0]));
    await one.alternate("a b a b c g a g a");
    await one.alternate("a b a b a b a", one.ben);
    expect(noteIn(raced, one.channel)).toContain(
      `${mention(one.ben)} **takes the pairing** with the quicker win`,
    );
    await other.resign(other.ben, await other.alternate("a b a"));
    await other.alternate("a b a b a b a", other.ben);
    expect(noteIn(resigned, other.channel)).toContain("The pairing is level");
    expect(textOf(resigned.card)).toContain("🥇 **Ana**\n🥇 **Ben**");
  });

  test("a latecomer who says that they are here is not withdrawn with an opponent who has gone", async () => {
    const club = new Club(live);
    await club.begin("knockout", 2, { pace: "fast" });
    const [thread] = club.threads;
    await live.pass(4 * MINUTE);
    const question = thread.messages.find((each) => textOf(each).includes("you missed the first game"));
    await club.press(club.ana, question, "I am here");
    await live.pass(4 * MINUTE);
    expect(noteIn(club, thread)).toContain(
      `${mention(club.ana)} **takes the pairing**. The opponent never came`,
    );
    expect(textOf(club.card)).toContain("🥇 **Ana**");
  });

  test.each(["leaves", "erases"])("whoever %s while ahead loses the game and the pairing", async (how) => {
    const club = new Club(live);
    await club.begin();
    const [thread] = club.threads;
    await club.play(thread, QUICK_WIN, "a1 a2");
    if (how === "leaves") await club.command(club.ana, "tournament leave");
    else await club.press(club.ana, await club.command(club.ana, "settings erase"), /^Erase/);
    expect(noteIn(club, thread)).toContain(`${mention(club.ben)} **takes the pairing**, since`);
    expect(await live.store.records.stats(club.ben.id, club.server.id)).toMatchObject([
      { wins: 1, losses: 1 },
    ]);
    expect(textOf(club.card)).toContain("Ben: **1** +2 (0 / 1)");
  });

  test("an organiser or a moderator who plays can neither remove nor cancel, even after leaving", async () => {
    const club = new Club(live);
    await club.create();
    await club.enter(club.ana, club.cleo, club.moderator);
    await club.command(club.cleo, "tournament start");
    await club.command(club.cleo, "tournament leave");
    for (const member of [club.cleo, club.moderator]) {
      await club.expectRefusal(() => club.command(member, "tournament cancel"), /your own result/);
      await club.expectRefusal(
        () => club.command(member, "tournament remove", { member: club.ana }),
        /your own result/,
      );
    }
  });

  test("a removed entrant cannot join again", async () => {
    const club = new Club(live);
    const card = await club.create();
    await club.enter(club.ana);
    await club.command(club.cleo, "tournament remove", { member: club.ana });
    expect(textOf(await club.ask(club.ana, card, "Join"))).toMatch(/cannot join/);
  });

  test("erasing and joining at once leaves the tournament to the others", async () => {
    const club = new Club(live);
    const card = await club.create();
    await club.enter(club.ana);
    const question = await club.command(club.ben, "settings erase");
    await Promise.all([
      club.press(club.ben, question, buttonsOf(question)[0]),
      club.press(club.ben, card, "Join"),
    ]);
    expect(textOf(await club.command(club.ana, "tournament standings"))).toMatch(/Entrants.*Ana/s);
  });

  test("blitz gives banks, and three minutes for a first move", async () => {
    const club = new Club(live);
    await club.begin("swiss", 2, { pace: "blitz" });
    const { clock } = await club.tableIn(club.threads[0]);
    expect(clock).toMatchObject({ allowed: 5 * MINUTE, increment: 3 * SECOND, firstMove: 3 * MINUTE });
  });
});

describe("it outlasts trouble with threads", () => {
  test("a member's thread that has a pairing's name is left alone", async () => {
    const club = new Club(live);
    await club.create();
    await club.enter(club.ana, club.ben);
    const [busy, empty] = [0, 1].map(() =>
      club.discord.createThread(club.channel, "Round 1, board 1: Ana – Ben"),
    );
    await club.in(busy).duel();
    const table = await club.tableIn(busy);
    await club.command(club.cleo, "tournament start");
    expect([await club.tableIn(busy), empty.messages]).toEqual([table, []]);
    expect(noteIn(club, club.threads[2])).toContain("Round 1, game 1 of 2");
  });

  test.each([
    [/Ben/, "Round 1, board 1"],
    [/board/, "1-1"],
  ])("where a name with %s is refused, the thread is %s", async (refused, name) => {
    const club = new Club(live);
    club.discord.refuseThreadNames(club.server, refused);
    await club.begin();
    expect(club.threads.map((thread) => [thread.name, boardsIn(thread).length])).toEqual([[name, 1]]);
  });

  test.each(["lockThread", "archiveThread"])(
    "after %s with a lock, the game goes on in another, with its banks",
    async (lock) => {
      const club = new Club(live);
      await club.begin("swiss", 2, { pace: "rapid" });
      const [locked] = club.threads;
      await club.play(locked, "a1 a2");
      await live.pass(5 * MINUTE);
      await club.play(locked, "b1");
      const { banks } = (await club.tableIn(locked)).clock;
      club.discord[lock](locked, lock === "lockThread" || { locked: true });
      await live.pass(5 * SECOND);
      expect(banks[0]).toBeLessThan(11 * MINUTE);
      expect((await club.tableIn(club.threads[1])).clock.banks).toEqual(banks);
      await club.play(club.threads[1], "b2 c1", LOSS);
      expect(textOf(club.card)).toContain("🥇 **Ana**");
    },
  );

  test("a 429 of minutes is waited out, while the open boards go on", async () => {
    const club = new Club(live);
    const { routeLimits, network } = club.discord;
    const { refused } = network.counts;
    routeLimits.set("create-thread", { requests: 1, perMs: 5 * MINUTE, isHidden: true });
    await club.begin("swiss", 4);
    expect(textOf(club.card)).toContain("The other boards follow");
    await club.play(club.threads[0], DRAW);
    for (let look = 0; look < 4; look++) await live.pass(MINUTE);
    expect([club.threads.length, network.counts.refused - refused]).toEqual([1, 1]);
    await live.pass(MINUTE + SECOND);
    routeLimits.clear();
    expect(club.threads).toHaveLength(2);
    expect(textOf(club.card)).not.toContain("The other boards follow");
  });

  test("the organiser is told once of what needs them, and after three days it is given up", async () => {
    const club = new Club(live);
    club.discord.refuseThreadNames(club.server, /./);
    await club.begin();
    for (let look = 0; look < 3; look++) await live.pass(5 * MINUTE);
    expect(toldTo(club, club.cleo)).toEqual([expect.stringContaining("cannot open threads")]);
    await live.pass(3 * DAY);
    expect(textOf(club.latest)).toContain("Gato gave it up");
    expect(textOf(await club.create())).toContain("Entrants: 0");
  });

  test("the organiser is told when boards are refused", async () => {
    const club = new Club(live);
    await club.begin();
    await club.play(club.threads[0], "a1 a2 b1 b2");
    club.discord.denyBot(club.channel, ["SendMessagesInThreads"]);
    await club.play(club.threads[0], "c1");
    for (let look = 0; look < 4; look++) await live.pass(MINUTE);
    expect(toldTo(club, club.cleo)).toEqual([expect.stringContaining("post boards")]);
  });
});
