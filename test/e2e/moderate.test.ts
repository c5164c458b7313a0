import { expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { moderate as moderation } from "../../commands/moderate/index.js";
import {
  isPrivate,
  isSilent,
  selectsOf,
  textOf,
  unknownUsersIn,
} from "../../src/playground/stand-in/index.js";
import { win } from "../store/support.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot({ features: [...new Set([...features, moderation])] });

/** Ana has won a rated match against Ben. */
async function playedRoom() {
  const room = new Room(live);
  await room.ratedDuel();
  await room.alternate("a1 a2 b1 b2 c1");
  const moderate = (subcommand, member?) =>
    room.command(room.moderator, `moderate ${subcommand}`, member && { member });
  const leaderboard = async (values?) => textOf(await room.command(room.cleo, "leaderboard", values));
  const confirm = (question, label) => room.press(room.moderator, question, label);
  return { room, moderate, leaderboard, confirm };
}

test("a match is chosen, confirmed and void, once", async () => {
  const { room, moderate, leaderboard, confirm } = await playedRoom();
  async function ask() {
    const list = await moderate("void", room.ben);
    expect([isPrivate(list), unknownUsersIn(list)]).toEqual([true, []]);
    return room.choose(room.moderator, list, selectsOf(list)[0].options[0].value);
  }
  const [cancelled, confirmed, late] = [await ask(), await ask(), await ask()];
  expect(textOf(confirmed)).toContain("announced with your name");
  await confirm(cancelled, "Cancel");
  expect(await leaderboard()).toContain("1009");

  await confirm(confirmed, "Void the match");
  expect(textOf(live.discord.current(confirmed))).toContain("The match is void");
  expect(await leaderboard()).toContain("Nobody is rated");
  expect(textOf(await room.command(room.ben, "stats"))).not.toContain("loss");
  expect(textOf(await confirm(late, "Void the match"))).toContain("void already");
  await room.expectRefusal(() => moderate("void", room.ben), /no finished match/);
  expect(noticesIn(room.channel)).toHaveLength(1);
  expect(textOf(await room.command(room.cleo, "board"))).toContain("has voided this match");
});

const noticesIn = (channel) =>
  live.discord.read(channel).filter((post) => textOf(post).includes("no longer counts"));

async function askToVoid(room, member) {
  const list = await room.command(room.moderator, "moderate void", { member });
  return room.choose(room.moderator, list, selectsOf(list)[0].options[0].value);
}

test("a void made in a back room is told, with who made it, to the players in the match's channel", async () => {
  const { room, confirm } = await playedRoom();
  const backRoom = room.in(live.discord.createChannel(room.server));
  await confirm(await askToVoid(backRoom, room.ben), "Void the match");
  const notices = [room, backRoom].flatMap(({ channel }) => noticesIn(channel));
  expect(notices.map(isSilent)).toEqual([false, true]);
  for (const notice of notices) {
    expect(textOf(notice)).toMatch(
      new RegExp(`^${mention(room.moderator)} has voided[^]*${mention(room.ben)}`),
    );
    expect(unknownUsersIn(notice)).toEqual([]);
  }
});

test("a void that cannot be announced is not made", async () => {
  const { room, leaderboard, confirm } = await playedRoom();
  const question = await askToVoid(room, room.ben);
  live.discord.faults.inject("follow-up", { kind: "server-error", when: "before" });
  await confirm(question, "Void the match");
  expect([noticesIn(room.channel), await leaderboard()]).toEqual([[], expect.stringContaining("1009")]);
});

test("older matches are a page away", async () => {
  const { room, moderate, confirm } = await playedRoom();
  for (let count = 0; count < 10; count++)
    await win(live.store.journal, room.ben.id, room.cleo.id, { guildId: room.server.id });
  const older = await confirm(await moderate("void", room.ben), "Next");
  expect(selectsOf(older)[0].options).toMatchObject([{ label: expect.stringMatching(/^11\. /) }]);
  expect(labelsOf(older)).toEqual(["Previous"]);
});

test("a member is taken off the leaderboard, is told so in private, and is put back", async () => {
  const { room, moderate, leaderboard, confirm } = await playedRoom();
  const before = await leaderboard();
  await room.expectRefusal(() => moderate("unhide", room.ana), /nothing to undo/);
  const question = await moderate("hide", room.ana);
  expect(await leaderboard()).toBe(before);
  await confirm(question, "Take them off");
  expect(await leaderboard()).not.toContain(room.ana.id);
  expect(await leaderboard()).toContain("moderators have hidden: 1");
  await room.expectRefusal(() => room.command(room.ana, "leaderboard"), /a moderator has taken you off/);
  await room.expectRefusal(() => moderate("hide", room.ana), /already/);
  await confirm(await moderate("unhide", room.ana), "Put them back");
  expect(await leaderboard()).toBe(before);
});

test("a season begins once, is announced, and leaves the last one's table to be seen", async () => {
  const { room, moderate, leaderboard, confirm } = await playedRoom();
  const [question, repeated] = [await moderate("season"), await moderate("season")];
  await confirm(question, "Begin season 2");
  expect(textOf(room.latest)).toMatch(new RegExp(`${mention(room.moderator)} has begun season 2.*season:1`));
  expect(textOf(await confirm(repeated, "Begin season 2"))).toContain("had already begun");
  expect(await leaderboard()).toMatch(/season 2\nNobody is rated/);
  expect(await leaderboard({ season: 1 })).toContain(`season 1, final\n**1.** ${mention(room.ana)}`);
  await room.expectRefusal(() => room.command(room.cleo, "leaderboard", { season: 3 }), /is in season 2/);
});

test("a question cannot be confirmed by someone who has since stopped being a moderator", async () => {
  const { room, moderate, leaderboard, confirm } = await playedRoom();
  const question = await moderate("season");
  live.discord.denyMember(room.channel, room.moderator, ["ManageMessages"]);
  await room.expectRefusal(() => confirm(question, "Begin season 2"), /needs Manage Messages/);
  expect(await leaderboard()).toContain("1009");
});
