import { beforeEach, describe, expect, test } from "vitest";
import { dayOf, endOf } from "../../commands/daily/attempt.js";
import { daily } from "../../commands/daily/index.js";
import { parLine } from "../../scripts/bank/par.js";
import { DAY, HOUR, MINUTE } from "../../src/base/time.js";
import { formatPosition } from "../../src/engine/notation.js";
import { dailyBoard, dailyPar, FIRST_DAY } from "../../src/games/trap-the-cat/daily.js";
import { builtInGames, commandDefinitions } from "../../src/gato.js";
import { games } from "../../src/index.js";
import {
  isPrivate,
  isSilent,
  picturesOf,
  textOf,
  unknownUsersIn,
} from "../../src/playground/stand-in/index.js";
import { privateKeyOf } from "../../src/tables/table.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();
// Before the bot starts, so that the tests meet the same boards whenever they are run.
await live.pass(FIRST_DAY * DAY - live.clock());

const today = () => dayOf(live.clock());
const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const attemptOf = (member) => live.bot.parts.hall.read({ key: privateKeyOf(member.id) });
const passUntil = (time) => live.pass(time - live.clock());
const blocksOfPar = (day) => parLine(day).filter((_, ply) => ply % 2 === 0);

let room: Room;
beforeEach(async () => {
  await passUntil(endOf(today()) + 12 * HOUR);
  room = new Room(live);
});

async function type(member, blocks) {
  let board = null;
  for (const block of blocks) board = await room.move(member, block);
  return board;
}

const endHere = (member, board) => (isOver(board) ? board : room.press(member, board, "End it here"));

async function win(member) {
  await room.command(member, "daily");
  return endHere(member, await type(member, blocksOfPar(today())));
}

const lose = async (member) => room.resign(member, await room.command(member, "daily"));
const erase = async (member) => room.press(member, await room.command(member, "settings erase"), /^erase/);

test("the puzzle is private, the same for everyone, and leaves the channel free", async () => {
  const board = await room.command(room.ana, "daily");
  await new Room(live).command(room.ben, "daily");
  expect(isPrivate(board)).toBe(true);
  expect(textOf(board)).toMatch(
    /difficulty 2 of 7 · par \d+[\s\S]*Gato \(master\)[\s\S]*the one that counts/,
  );
  expect((await attemptOf(room.ana)).match.opening).toBe((await attemptOf(room.ben)).match.opening);
  expect(await room.table()).toBeUndefined();

  expect(labelsOf(board)).not.toContain("Hint");
  await room.expectRefusal(() => room.command(room.ana, "hint"), /no hints or undo/);
  const typed = await room.move(room.ana, blocksOfPar(today())[0]);
  expect([isPrivate(typed), textOf(typed)]).toEqual([true, expect.stringContaining("Move 3")]);
  await room.expectRefusal(() => room.press(room.ana, board, /^move:/), /\/daily/);
  expect(textOf(await room.command(room.ana, "daily"))).toContain("Move 3");
  expect(live.discord.read(room.channel)).toEqual([]);
});

test("two commands at once open one attempt, and both show it", async () => {
  const boards = await Promise.all([1, 2].map(() => room.command(room.ana, "daily")));
  expect(boards.map(textOf).sort()).toEqual([
    expect.stringContaining("Daily puzzle"),
    expect.stringContaining("moved"),
  ]);
});

test("Gato's own blocks score par, whether the match ends at the wall or is played out", async () => {
  const par = dailyPar(today());
  expect(textOf(await win(room.ana))).toContain(`with ${par} blocks. That is par. Streak: 1 day.`);

  await room.command(room.ben, "daily");
  let board = await type(room.ben, blocksOfPar(today()));
  while (!isOver(board)) {
    const { position } = (await attemptOf(room.ben)).match;
    board = await room.move(room.ben, games["trap-the-cat"].bot.solve(position, 1000).move);
  }
  expect((await attemptOf(room.ben)).match.moves.length).toBeGreaterThan(2 * par);
  expect(textOf(board)).toContain(
    `1. ${mention(room.ana)} · ${par} blocks\n2. ${mention(room.ben)} · ${par} blocks`,
  );
});

test("the table's names can be read and ping nobody, and later attempts are practice", async () => {
  expect(textOf(await lose(room.ben))).toContain("Streak: 0 days");
  const won = await win(room.ana);
  const again = await room.command(room.ana, "daily");
  for (const message of [won, again]) {
    expect(textOf(message)).toContain(`2. ${mention(room.ben)} · gave up`);
    expect(textOf(message)).toMatch(/```\nGato daily \d{4}-\d\d-\d\d \S+ trapped with \d+ blocks\n```/);
    expect(unknownUsersIn(message)).toEqual([]);
  }
  expect(isSilent(again)).toBe(true);

  const practice = await room.press(room.ana, again, "Practise");
  expect(textOf(practice)).toContain("This is practice");
  expect(textOf(await room.command(room.ana, "hint"))).toMatch(/wins/);
  await room.resign(room.ana, live.discord.current(practice));
  expect(textOf(await room.command(room.ana, "daily"))).toContain("You trapped the cat");
});

test("a cat that is walled in is caught, even if the member then resigns or walks away", async () => {
  const blocks = blocksOfPar(today());
  for (const member of [room.ana, room.ben]) await room.command(member, "daily");
  await type(room.ben, blocks);
  const resigned = textOf(await room.resign(room.ana, await type(room.ana, blocks)));
  expect(resigned).toMatch(/walled in already.*That is par/s);
  expect(resigned).toContain(`1. ${mention(room.ben)} · ${blocks.length} blocks`);
});

test("/reset knows of the puzzle: it refuses an attempt that counts, and ends practice", async () => {
  const board = await room.command(room.ana, "daily");
  await room.expectRefusal(() => room.command(room.ana, "reset"), /cannot be restarted/);
  await room.press(room.ana, await room.resign(room.ana, board), "Practise");
  expect(isPrivate(await room.command(room.ana, "reset"))).toBe(true);
  expect([await attemptOf(room.ana), room.latest]).toEqual([undefined, undefined]);
});

test("an attempt that was begun elsewhere shows, and stands in, the table of the server where it ends", async () => {
  await new Room(live).command(room.ana, "daily");
  await room.in(live.discord.createBotDm(room.ben)).command(room.ben, "daily");
  await lose(room.cleo);
  await lose(room.ben);
  const won = await endHere(room.ana, await type(room.ana, blocksOfPar(today())));
  expect(textOf(won)).toContain(`Today in this server (3 players)**\n1. ${mention(room.ana)}`);
});

describe("at midnight", () => {
  test("yesterday's Practise and /restart give yesterday's board, and leave today's attempt alone", async () => {
    const day = today();
    await passUntil(endOf(day) - MINUTE);
    const [anas] = [await lose(room.ana), await lose(room.ben), await room.command(room.ana, "daily")].slice(
      -1,
    );
    await live.pass(2 * MINUTE);
    for (const board of [
      await room.ask(room.ana, anas, "Practise"),
      await room.command(room.ben, "restart"),
    ]) {
      expect(textOf(board)).toMatch(new RegExp(`${dateOf(day)}[^]*This is practice`));
    }
    expect(textOf(await room.command(room.ana, "daily"))).toContain("the one that counts");
    const attempt = await attemptOf(room.ana);
    await room.expectRefusal(() => room.ask(room.ana, anas, "Practise"), /still under way/);
    expect(await attemptOf(room.ana)).toEqual(attempt);
  });

  test("an attempt goes on, counts for its own day, and then gives way to today's", async () => {
    const day = today();
    const [first, second, ...rest] = blocksOfPar(day);
    await passUntil(endOf(day) - MINUTE);
    await room.command(room.ana, "daily");
    await room.move(room.ana, first);
    await live.pass(2 * MINUTE);
    expect(textOf(await room.move(room.ana, second))).toContain("Move 5");
    expect(textOf(await room.command(room.ana, "daily"))).toMatch(/Move 5[\s\S]*still counts/);

    const won = await endHere(room.ana, await type(room.ana, rest));
    expect(textOf(won)).toContain(`${dateOf(day)} in this server (1 player`);
    expect(await live.store.daily.result(room.ana.id, day)).toMatchObject({ won: true });
    expect(textOf(await room.press(room.ana, won, "Play today's puzzle"))).toMatch(
      new RegExp(`${dateOf(day + 1)}[^]*the one that counts`),
    );
  });

  test("practice gives way, and so does an attempt that was left for a whole day", async () => {
    await room.press(room.ana, await lose(room.ana), "Practise");
    await room.command(room.ben, "daily");
    for (const member of [room.ana, room.ben]) {
      await live.pass(DAY);
      expect(textOf(await room.command(member, "daily"))).toContain(dateOf(today()));
    }
  });
});

describe("beside a match in the channel", () => {
  test("typed commands reach the puzzle, and leave other people's match alone", async () => {
    await room.duel();
    const match = await room.table();
    await room.command(room.cleo, "daily");
    await room.move(room.cleo, blocksOfPar(today())[0]);
    const board = await room.command(room.cleo, "board");
    expect([isPrivate(board), textOf(board)]).toEqual([
      true,
      expect.stringMatching(/Daily puzzle[\s\S]*Move 3/),
    ]);
    await room.expectRefusal(() => room.command(room.cleo, "restart"), /cannot be restarted/);
    await room.resign(room.cleo, board);
    expect(textOf(await room.command(room.cleo, "review"))).toMatch(/Trap the Cat|Daily puzzle/);

    await room.press(room.cleo, await room.command(room.cleo, "daily"), "Practise");
    await room.move(room.cleo, blocksOfPar(today())[0]);
    expect(textOf(await room.command(room.cleo, "restart"))).toMatch(/Move 1[\s\S]*This is practice/);
    expect(await room.table()).toEqual(match);
  });

  test("a member who plays both is never moved in the wrong one", async () => {
    await room.duel();
    await room.command(room.ana, "daily");
    await room.move(room.ana, "b2");
    const played = [await room.table(), await attemptOf(room.ana)].map(({ match }) => match.moves);
    expect(played).toEqual([[], []]);
  });
});

describe("erasing", () => {
  test.each([
    ["after a result", lose],
    ["in the middle of an attempt", (member) => room.command(member, "daily")],
  ])("%s gives no second attempt that counts", async (_when, begin) => {
    await begin(room.ana);
    await erase(room.ana);
    await erase(room.ana);
    const board = await room.command(room.ana, "daily");
    expect(textOf(board)).toContain("This is practice");
    await room.resign(room.ana, board);
    expect(await live.store.daily.result(room.ana.id, today())).toBeUndefined();
  });

  test("keeps one mark, with no id in it, until the day ends", async () => {
    const marks = () => live.store.documents.inShards("daily-spent", live.bot.parts.shards, live.clock());
    await erase(room.ben);
    expect(await marks()).toEqual([]);
    expect(textOf(await room.command(room.ben, "daily"))).toContain("the one that counts");
    await lose(room.ana);
    await erase(room.ana);
    expect(await marks()).toHaveLength(1);
    expect(JSON.stringify(await marks())).not.toContain(room.ana.id);
    await passUntil(endOf(today()));
    expect(await marks()).toEqual([]);
    expect(textOf(await room.command(room.ana, "daily"))).toContain("the one that counts");
  });
});

describe("a copy of the board", () => {
  const SPOILER = /the daily puzzle's board/;
  const start = (rows, options) =>
    room.command(room.ana, "start trap-the-cat", {
      position: formatPosition({ rows, turn: "trapper" }),
      ...options,
    });

  test.each([
    ["as it is", (rows) => rows],
    ["mirrored", (rows) => rows.toReversed()],
  ])("%s gets no hint, review or game from Gato until the attempt is over", async (_how, copy) => {
    const rows = copy(dailyBoard(today()).rows);
    await room.expectRefusal(() => start(rows, { side: "cat", level: "master" }), SPOILER);
    await start(rows, { opponent: room.ana });
    await room.expectRefusal(() => room.command(room.ana, "hint"), SPOILER);
    await room.move(room.ana, games["trap-the-cat"].moves({ rows, turn: "trapper" })[0]);
    await room.resign(room.ana, room.latest);
    await room.expectRefusal(() => room.command(room.ana, "review"), SPOILER);

    await lose(room.ana);
    await live.pass(MINUTE);
    await start(rows);
    expect(textOf(await room.command(room.ana, "hint"))).toMatch(/wins/);
  });

  test("stays barred past midnight while the attempt at it goes on", async () => {
    const { rows } = dailyBoard(today());
    await room.command(room.ana, "daily");
    await passUntil(endOf(today()) + MINUTE);
    await room.expectRefusal(() => start(rows), SPOILER);
  });
});

describe("Share", () => {
  test("posts the score and no cell, with a button that lets others play", async () => {
    const par = dailyPar(today());
    await room.press(room.ana, await win(room.ana), "Share");
    const card = room.latest;
    expect(textOf(card)).toContain(`${mention(room.ana)} trapped the cat with ${par} blocks. That is par.`);
    expect(textOf(card).match(/🟩/gu)).toHaveLength(par);
    expect(textOf(card)).not.toMatch(/\b[a-k]\d\d?\b/);
    expect([picturesOf(card), unknownUsersIn(card), isSilent(card)]).toEqual([[], [], true]);

    const board = await room.ask(room.ben, card, "Play today's puzzle");
    expect([isPrivate(board), textOf(board)]).toEqual([true, expect.stringContaining("the one that counts")]);
  });

  test("posts once in a channel, and works in that of the daily post where games may not start", async () => {
    const games = live.discord.createChannel(room.server);
    await room.command(room.manager, "settings server", {
      "allow-channel": games,
      "daily-channel": room.channel,
    });
    const result = await lose(room.ana);
    await Promise.all([1, 2].map(() => room.press(room.ana, result, "Share")));
    await room.expectRefusal(() => room.ask(room.ana, result, "Share"), /already/);
    expect(live.discord.read(room.channel).filter((card) => textOf(card).includes("gave up"))).toHaveLength(
      1,
    );
    await room.command(room.manager, "settings server", { "daily-post": false });
  });

  test("is refused where the member may not write or play, and once the result is erased", async () => {
    const [anas, bens] = [await lose(room.ana), await lose(room.ben)];
    live.discord.denyMember(room.channel, room.ana, ["SendMessages"]);
    await room.expectRefusal(() => room.ask(room.ana, anas, "Share"), /cannot send messages/);
    await erase(room.ben);
    await room.expectRefusal(() => room.ask(room.ben, bens, "Share"), /no result/);
    const games = live.discord.createChannel(room.server);
    await room.command(room.manager, "settings server", { "allow-channel": games });
    await room.expectRefusal(
      async () => room.ask(room.cleo, await lose(room.cleo), "Share"),
      new RegExp(games.id),
    );
    expect(room.latest).toBeUndefined();
  });
});

test("/stats shows the streak until a day is lost or missed", async () => {
  const stats = async () => textOf(await room.command(room.ana, "stats"));
  await live.store.daily.record(today() - 2, { memberId: room.ana.id, won: true, blocks: 20 }, 0);
  expect(await stats()).not.toContain("Daily puzzle streak");
  await live.store.daily.record(today() - 1, { memberId: room.ana.id, won: true, blocks: 20 }, 0);
  expect(await stats()).toContain("Daily puzzle streak: 2 days");
  await lose(room.ana);
  expect(await stats()).toContain("Daily puzzle streak: 0 days");
});

test("a bot that leaves out Trap the Cat has no daily puzzle", () => {
  const namesWith = (offered) => commandDefinitions(false, { games: offered }).map(({ name }) => name);
  const morrisOnly = new Map([["morris", games.morris]]);
  expect([builtInGames, morrisOnly].map((offered) => namesWith(offered).includes("daily"))).toEqual([
    true,
    false,
  ]);
  expect(daily.serve({ ...live.bot.parts, games: morrisOnly })).toEqual({});
});
