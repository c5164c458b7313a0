import { describe, expect, test } from "vitest";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
const recordOf = async (room, member) => textOf(await room.command(member, "stats"));

describe("/reset", () => {
  test("by a player between two people is a resignation, even out of turn, and clears the channel", async () => {
    const room = new Room(live);
    await room.duel();
    const board = await room.alternate("b2 a1");
    await room.expectRefusal(() => room.command(room.cleo, "reset"), /Only a player.*Manage Messages/);
    const final = await room.command(room.ben, "reset");
    expect(textOf(final)).toContain(`**X wins**: ${mention(room.ana)} · ${mention(room.ben)} resigned.`);
    expect(liveControlsOf(live.discord.current(board))).toEqual([]);
    expect(await recordOf(room, room.ana)).toContain("1 win, 0 draws, 0 losses");
    await room.expectRefusal(() => room.command(room.ana, "board"), /no match/);
  });

  test("by a moderator, or against the bot, gives no result", async () => {
    const room = new Room(live);
    const board = await room.duel();
    expect(textOf(await room.command(room.moderator, "reset"))).toContain("as a moderator");
    expect(textOf(live.discord.current(board))).toContain("no result");
    await room.command(room.ana, "start tic-tac-toe");
    await room.command(room.ana, "reset");
    expect(await recordOf(room, room.ana)).toContain("No finished matches");
    await room.expectRefusal(() => room.command(room.ana, "reset"), /no match/);
  });

  test.each(["ana", "ben", "moderator"])("by %s clears a challenge", async (who) => {
    const room = new Room(live);
    const challenge = await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben });
    await room.command(room[who], "reset");
    expect(textOf(live.discord.current(challenge))).toContain(
      who === "moderator" ? "as a moderator" : "no longer open",
    );
    expect(await room.table()).toBeUndefined();
  });
});

describe("/restart", () => {
  test("is immediate against the bot, with the same options, level and side", async () => {
    const room = new Room(live);
    const old = await room.command(room.ana, "start trap-the-cat", { size: 7, blocks: 0, level: "easy" });
    const opening = await room.position();
    await room.press(room.ana, old, /^move:/);
    await room.expectRefusal(() => room.command(room.cleo, "restart"), /not playing/);
    const fresh = await room.command(room.ana, "restart");
    expect(textOf(fresh)).toContain(`Trapper: ${mention(room.ana)} · Cat: Gato (easy)`);
    expect(await room.position()).toBe(opening);
    expect(liveControlsOf(live.discord.current(old))).toEqual([]);
  });

  test("between two people takes the other's tap, and swaps sides", async () => {
    const room = new Room(live);
    await room.duel();
    const old = await room.move(room.ana, "b2");
    const question = await room.command(room.ana, "restart");
    expect(await room.position()).toBe(".../.x./... o");
    await room.expectRefusal(() => room.press(room.ana, question, "Agree"), /for your opponent/);
    await room.expectRefusal(() => room.press(room.cleo, question, "Agree"), /not playing/);
    const fresh = await room.press(room.ben, question, "Agree");
    expect(textOf(fresh)).toContain(`X: ${mention(room.ben)} · O: ${mention(room.ana)}`);
    expect(await room.position()).toBe(".../.../... x");
    expect(liveControlsOf(live.discord.current(old))).toEqual([]);
  });

  test("is turned down by Decline or by moving on", async () => {
    const room = new Room(live);
    await room.duel();
    const declined = await room.command(room.ben, "restart");
    expect(labelsOf(await room.press(room.ana, declined, "Decline"))).not.toContain("Agree");
    const ignored = await room.command(room.ben, "restart");
    await room.move(room.ana, "b2");
    await room.expectRefusal(() => room.press(room.ana, ignored, "Agree"), /earlier board/);
  });
});

describe("Play again", () => {
  test("starts at once against the bot, as /restart does after the end", async () => {
    const room = new Room(live);
    const final = await room.resign(
      room.ana,
      await room.command(room.ana, "start tic-tac-toe", { level: "hard" }),
    );
    await room.expectRefusal(() => room.press(room.cleo, final, "Play again"), /not playing/);
    const second = await room.press(room.ana, final, "Play again");
    expect(textOf(second)).toMatch(/Gato \(hard\)[\s\S]*Move 1/);
    await room.expectRefusal(() => room.press(room.ana, final, "Play again"), /busy/);
    await room.resign(room.ana, second);
    expect(textOf(await room.command(room.ana, "restart"))).toContain("Move 1");
  });

  test.each(["Accept", "Play again"])(
    "asks the other person, who agrees with %s; sides swap",
    async (label) => {
      const room = new Room(live);
      const final = await room.resign(room.ana, await room.duel());
      const challenge = await room.press(room.ana, final, "Play again");
      const board = await room.press(room.ben, label === "Accept" ? challenge : final, label);
      expect(isPrivate(board)).toBe(false);
      expect(textOf(board)).toContain(`X: ${mention(room.ben)} · O: ${mention(room.ana)}`);
      expect(labelsOf(live.discord.current(challenge))).not.toContain("Accept");
    },
  );
});

describe("a draw offer", () => {
  test("is the opponent's to accept or decline, and lapses when they move", async () => {
    const room = new Room(live);
    const offered = await room.press(room.ana, await room.duel(), "Offer draw");
    expect(textOf(offered)).toContain(`${mention(room.ana)} offers a draw`);
    await room.expectRefusal(() => room.press(room.ana, offered, "Accept draw"), /for your opponent/);
    const declined = await room.press(room.ben, offered, "Decline draw");
    await room.press(room.ana, declined, "Offer draw");
    expect(labelsOf(await room.move(room.ana, "b2"))).toContain("Accept draw");
    const movedOn = await room.move(room.ben, "a1");
    const final = await room.press(
      room.ana,
      await room.press(room.ben, movedOn, "Offer draw"),
      "Accept draw",
    );
    expect(textOf(final)).toContain("**Draw** · The players agreed");
  });

  test("is taken by the bot only when it cannot win", async () => {
    const room = new Room(live);
    const lost = await room.command(room.ana, "start tic-tac-toe", { position: "xo./.x./... o", side: "o" });
    await room.expectRefusal(() => room.press(room.ana, lost, "Offer draw"), /declines/);
    await room.command(room.ana, "reset");
    const level = await room.command(room.ana, "start tic-tac-toe");
    expect(textOf(await room.press(room.ana, level, "Offer draw"))).toContain("**Draw**");
  });

  test("does not exist in a game without draws", async () => {
    const room = new Room(live);
    expect(labelsOf(await room.duel("trap-the-cat")).slice(-2)).toEqual(["Resign", "Rules"]);
    expect(labelsOf(await room.command(room.ana, "board"))).not.toContain("Offer draw");
  });
});
