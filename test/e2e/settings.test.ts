import { expect, test } from "vitest";
import { features } from "../../commands/index.js";
import { games } from "../../src/index.js";
import { sideWords } from "../../src/kit/words.js";
import { Catalogue } from "../../src/locales/catalogue.js";
import { isPrivate, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { Room } from "../support/room.js";

const live = useLiveBot();
const [en, es, pt] = ["en", "es", "pt"].map((language) =>
  new Catalogue({ phrasebooks: features.map(({ words }) => words) }).in(language),
);
const xToMove = (words) => sideWords(words.of(games["tic-tac-toe"]), "x").toMove;

test.each([
  ["es-ES", es],
  ["es-419", es],
  ["pt-BR", pt],
  ["ja", en],
])("private replies to %s follow the member", async (locale, words) => {
  const room = new Room(live, { locale });
  const [opening] = words.say("refusal-no-match").split(".");
  expect(textOf(await room.move(room.ana, "a1"))).toMatch(new RegExp(`^${opening}\\. .*</start:\\d+>`));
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

test("a change is marked, and a setting that was so already is said to be", async () => {
  const room = new Room(live);
  const set = async (values) => textOf(await room.command(room.manager, "settings server", values));
  const saved = await set({ tournaments: "moderators", "idle-minutes": 10 });
  expect(saved).toMatch(/^Saved/);
  expect(saved.match(/^.*changed.*$/gm)).toEqual(["- Only moderators create tournaments **(changed)**"]);
  expect(await live.store.preferences.server(room.server.id)).toMatchObject({ moderatedTournaments: true });
  for (const values of [
    { tournaments: "moderators" },
    { "all-channels": true },
    { theme: "classic" },
    { "daily-post": false },
  ]) {
    expect(await set(values)).toMatch(/^Nothing changed/);
  }
});

test("a change of channels that cannot do what it says is refused whole, with the cure", async () => {
  const room = new Room(live);
  const [here, other] = [room.channel, live.discord.createChannel(room.server, "other")];
  const set = (values) => room.command(room.manager, "settings server", values);
  const refused = (values, wording) =>
    room.expectRefusal(() => set({ ...values, "idle-minutes": 3 }), wording);
  await refused({ "remove-channel": here }, /no list.*allow-channel/);
  await refused({ "all-channels": false }, /no list.*allow-channel/);
  await set({ "all-channels": false, "allow-channel": here });
  await refused({ "remove-channel": other }, /not on the list/);
  await refused({ "remove-channel": here }, /only channel.*all-channels/);
  await refused({ "remove-channel": other, "allow-channel": other }, /both allowed and removed/);
  await set({ "remove-channel": here, "allow-channel": other });
  expect(await live.store.preferences.server(room.server.id)).toEqual({
    channels: [other.id],
    idleMinutes: 10,
  });
});

test("the theme changes the next picture", async () => {
  const room = new Room(live);
  const classic = pictureOf(await room.duel()).bytes;
  expect(textOf(await room.command(room.manager, "settings server", { theme: "contrast" }))).toContain(
    "High contrast",
  );
  expect(pictureOf(await room.command(room.ana, "board")).bytes.equals(classic)).toBe(false);
});

test("the daily post is given a channel and turned off, but only where Gato can post", async () => {
  const room = new Room(live);
  const set = (values, where = room) => where.command(where.manager, "settings server", values);
  await room.expectRefusal(() => set({ "daily-post": true }), /no channel/);
  await room.expectRefusal(() => set({ "daily-post": false, "daily-channel": room.channel }), /just one/);
  expect(textOf(await set({ "daily-channel": room.channel }))).toContain(`posted in <#${room.channel.id}>`);
  expect(textOf(await set({ "daily-post": false }))).toContain("not posted **(changed)**");
  const guest = new Room(live, { withBot: false });
  await guest.expectRefusal(() => set({ "daily-channel": guest.channel }, guest), /Add it to this server/);
});

test.each(Object.keys(games))(
  "a text board of %s has the whole position in words, and every control",
  async (id) => {
    const room = new Room(live);
    await room.command(room.ana, "settings me", { boards: "text" });
    const board = await room.command(room.ana, `start ${id}`, { opponent: room.ana });
    const next = await room.tap(room.ana, board, games[id].moves((await room.table()).match.position)[0]);
    expect(next.attachments).toEqual([]);
    expect(textOf(next)).toContain(
      games[id].view.describe((await room.table()).match.position, en.of(games[id])),
    );
  },
);

test("a board has both forms when only one player wants text", async () => {
  const room = new Room(live);
  await room.command(room.ben, "settings me", { boards: "text" });
  const saved = await room.command(room.ben, "settings me", { pings: false });
  expect(textOf(saved)).toMatch(/Boards: text\n- Turn pings: off/);
  await room.duel();
  const bensTurn = await room.move(room.ana, "b2");
  expect(textOf(bensTurn)).toContain("X: b2. O: none.");
  expect(pictureOf(bensTurn)).toBeDefined();
});
