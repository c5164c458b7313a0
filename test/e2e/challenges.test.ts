import { expect, test } from "vitest";
import { MINUTE } from "../../src/base/time.js";
import { isPrivate, liveControlsOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, moveButtonsOf, Room } from "../support/room.js";

const live = useLiveBot();

test("a challenge pings its target, who alone can answer it", async () => {
  const room = new Room(live);
  const { ana, ben, cleo } = room;
  const challenge = await room.command(ana, "start morris", { opponent: ben, side: "o", "centre-ban": true });
  expect(challenge.pinged).toEqual([ben.id]);
  expect(textOf(challenge)).toContain("Centre ban: on");
  for (const label of ["Accept", "Decline"]) {
    await room.expectRefusal(() => room.press(cleo, challenge, label), `is for ${mention(ben)}`);
    await room.expectRefusal(() => room.press(ana, challenge, label), /your own challenge/);
  }
  await room.expectRefusal(() => room.press(ben, challenge, "Withdraw"), /Only the challenger/);
  await room.expectRefusal(() => room.move(ben, "a1"), /has not begun/);

  const board = await room.press(ben, challenge, "Accept");
  expect(board.id).toBe(challenge.id);
  expect(textOf(board)).toContain(`X: ${mention(ben)} · O: ${mention(ana)}`);
  await room.expectRefusal(() => room.move(ben, "b2"), /centre/);
  await room.expectRefusal(() => room.press(ben, challenge, "Accept"), /no longer open/);
});

test.each([
  ["ben", "Decline", /declined/],
  ["ana", "Withdraw", /withdrew/],
])("%s frees the channel with %s", async (who, label, note) => {
  const room = new Room(live);
  const challenge = await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben });
  const closed = await room.press(room[who], challenge, label);
  expect(textOf(closed)).toMatch(note);
  expect(liveControlsOf(closed)).toEqual([]);
  expect(moveButtonsOf(await room.command(room.cleo, "start tic-tac-toe"))).toHaveLength(9);
});

test("an open challenge pings nobody, and of two who accept at once, one plays", async () => {
  const room = new Room(live);
  const challenge = await room.command(room.ana, "start tic-tac-toe", { open: true, rated: false });
  expect(challenge.pinged).toEqual([]);
  const answers = await Promise.all(
    [room.ben, room.cleo].map((member) => room.press(member, challenge, "Accept")),
  );
  expect(answers.map(isPrivate)).toEqual([false, true]);
  expect(textOf(answers[0])).toContain(`O: ${mention(room.ben)}`);
});

test("a challenge lapses after fifteen minutes", async () => {
  const room = new Room(live);
  const challenge = await room.command(room.ana, "start tic-tac-toe", { opponent: room.ben });
  await live.pass(14.5 * MINUTE);
  expect(labelsOf(live.discord.current(challenge))).toContain("Accept");
  await live.pass(0.5 * MINUTE);
  expect(textOf(live.discord.current(challenge))).toContain("Nobody accepted");
  await room.expectRefusal(() => room.press(room.ben, challenge, "Accept"), /no longer open/);
  expect(await room.table()).toBeUndefined();
});

test("nobody is challenged who could not answer", async () => {
  const room = new Room(live);
  const start = (where, options) => () => where.command(room.ana, "start tic-tac-toe", options);
  await room.expectRefusal(start(room, { opponent: live.discord.createMember({ bot: true }) }), /Other bots/);
  await room.expectRefusal(start(room, { opponent: room.ben, open: true }), /either `opponent` or `open`/);
  const alone = room.in(live.discord.createBotDm(room.ana));
  await alone.expectRefusal(start(alone, { open: true }), /Nobody else can see/);
});

test("a busy channel links its board and offers a thread, which keeps all that was asked for", async () => {
  const room = new Room(live);
  const board = await room.duel();
  const position = "...../.#.../..c../...../..... trapper";
  const busy = await room.expectRefusal(
    () => room.command(room.cleo, "start trap-the-cat", { position, level: "classic", side: "cat" }),
    `https://discord.com/channels/${room.server.id}/${room.channel.id}/${board.id}`,
  );
  await Promise.all([1, 2].map(() => room.press(room.cleo, busy, "Play in a new thread")));
  const [thread, ...others] = live.discord.threadsOf(room.channel);
  expect(others).toEqual([]);
  expect(textOf(live.discord.current(busy))).toContain(`<#${thread.id}>`);
  expect(textOf(thread.messages[0])).toContain(`Trapper: Gato (classic) · Cat: ${mention(room.cleo)}`);
  expect(textOf(thread.messages[0])).toContain("Move 2");
  expect((await room.in(thread).table()).match.opening).toBe(position);
  expect(await room.position()).toBe(".../.../... x");
});

test("a thread that cannot be opened says what is missing, and can be tried again", async () => {
  const room = new Room(live);
  await room.duel();
  const busy = await room.command(room.cleo, "start atrapados", { opponent: room.ana, gaps: "1, 2" });
  live.discord.denyBot(room.channel, ["CreatePublicThreads"]);
  await room.expectRefusal(
    () => room.press(room.cleo, busy, "Play in a new thread"),
    /Create Public Threads/,
  );
  live.discord.denyBot(room.channel, []);
  await room.press(room.cleo, busy, "Play in a new thread");
  expect(textOf(live.discord.threadsOf(room.channel)[0].messages[0])).toContain("Gaps: 1 2");
});

test("a finished match does not make the channel busy, and its board stays", async () => {
  const room = new Room(live);
  await room.duel();
  const final = await room.alternate("a1 a2 b1 b2 c1");
  expect(isPrivate(await room.command(room.cleo, "start tic-tac-toe"))).toBe(false);
  expect(live.discord.current(final)).toEqual(final);
});
