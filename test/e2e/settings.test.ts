import { expect, test } from "vitest";
import { games } from "../../src/index.js";
import { catalogues } from "../../src/locales/index.js";
import { isPrivate, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { moveButtonsOf, Room } from "../support/room.js";

const live = useLiveBot();
const { en, es, pt } = catalogues;
const xToMove = (words) => words.games["tic-tac-toe"].sides.x.toMove;

test.each([
  ["es-ES", es],
  ["es-419", es],
  ["pt-BR", pt],
  ["fr", en],
])("private replies to %s follow the member", async (locale, words) => {
  const room = new Room(live, { locale });
  expect(textOf(await room.move(room.ana, "a1"))).toBe(words.refusals.plain["no-match"]);
});

test("the board follows the server's language, or else whoever started the match", async () => {
  const room = new Room(live);
  room.ana.locale = "pt-BR";
  const board = await room.duel();
  expect(textOf(board)).toContain("Jogo da velha");
  expect(pictureOf(board).alt).toContain(xToMove(pt));
  await room.expectRefusal(() => room.move(room.ben, "a1"), /not your turn/);

  await room.command(room.manager, "settings server", { language: "es" });
  const spanish = await room.command(room.ben, "board");
  expect(textOf(spanish)).toContain(xToMove(es));
  expect(pictureOf(spanish).bytes.equals(pictureOf(board).bytes)).toBe(false);
  await room.command(room.manager, "settings server", { language: "automatic" });
  expect(textOf(await room.command(room.ben, "board"))).toContain(xToMove(pt));
});

test.each([
  ["es-419", "NO", "f5"],
  ["pt-BR", "leste", "g6"],
  ["es-ES", "sw", "f7"],
])("in %s the cat steps %s to %s", async (locale, word, cell) => {
  const room = new Room(live, { locale });
  await room.duel("trap-the-cat", { blocks: 0 });
  await room.alternate(`a1 ${word}`);
  expect((await room.table()).match.moves).toEqual(["a1", cell]);
});

test("anyone sees the server's settings, but changing them needs Manage Server", async () => {
  const room = new Room(live);
  await room.expectRefusal(
    () => room.command(room.moderator, "settings server", { "idle-minutes": 1 }),
    /Manage Server/,
  );
  expect(textOf(await room.command(room.ana, "settings server"))).toMatch(/any channel[\s\S]*10 minutes/);
  const direct = room.in(live.discord.createBotDm(room.manager));
  await direct.expectRefusal(() => direct.command(room.manager, "settings server"), /belongs to a server/);
});

test("games start only in the allowed channels and their threads", async () => {
  const room = new Room(live);
  const final = await room.resign(room.ana, await room.command(room.ana, "start tic-tac-toe"));
  const allowed = live.discord.createChannel(room.server, "games");
  await room.command(room.manager, "settings server", { "allow-channel": allowed });
  await room.expectRefusal(() => room.command(room.ana, "start morris"), `<#${allowed.id}>`);
  await room.expectRefusal(() => room.press(room.ana, final, "Play again"), `<#${allowed.id}>`);
  for (const channel of [allowed, live.discord.createThread(allowed)]) {
    expect(isPrivate(await room.in(channel).command(room.ana, "start morris"))).toBe(false);
  }
  await room.command(room.manager, "settings server", { "all-channels": true });
  expect(isPrivate(await room.command(room.ana, "start morris"))).toBe(false);
});

test.each(Object.keys(games))(
  "a text board of %s has the whole position in words, and every control",
  async (id) => {
    const room = new Room(live);
    await room.command(room.ana, "settings me", { boards: "text" });
    const board = await room.command(room.ana, `start ${id}`, { opponent: room.ana });
    const next = await room.press(room.ana, board, moveButtonsOf(board)[0]);
    expect(next.attachments).toEqual([]);
    expect(textOf(next)).toContain(
      games[id].view.describe((await room.table()).match.position, en.games[id]),
    );
  },
);

test("a board has both forms when only one player wants text, and pings only those who want it", async () => {
  const room = new Room(live);
  await room.command(room.ben, "settings me", { boards: "text" });
  const saved = await room.command(room.ben, "settings me", { pings: false });
  expect(textOf(saved)).toMatch(/Boards: text\n- Turn pings: off/);
  await room.duel();
  const bensTurn = await room.move(room.ana, "b2");
  expect(textOf(bensTurn)).toContain("X: b2. O: none.");
  expect(pictureOf(bensTurn)).toBeDefined();
  expect(bensTurn.pinged).toEqual([]);
  expect((await room.move(room.ben, "a1")).pinged).toEqual([room.ana.id]);
});
