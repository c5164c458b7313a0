import { Chess } from "chess.js";
import { describe, expect, test, vi } from "vitest";
import { games } from "../../src/index.js";
import { buttonsOf, isPrivate, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();

test("a member enters a chain of five jumps, which crosses its own start, by taps", async () => {
  const room = new Room(live);
  const game = games["cat-and-mice"];
  const rows = game
    .formatPosition(game.setup())
    .split(" ")[0]
    .replace(/[cm]/g, ".")
    .split("/")
    .map((row) => [...row]);
  const put = (piece) => (cell) => rows[cell[1] - 1].splice("abcdefg".indexOf(cell[0]), 1, piece);
  ["e5", "c5", "c3", "e3", "e4", "c7", "d7", "e7", "a3", "a5", "g3", "g5", "c1"].forEach(put("m"));
  put("c")("f4");
  const board = await room.duel(game.id, {
    side: "cat",
    position: `${rows.map((row) => row.join("")).join("/")} cat`,
  });
  await room.tap(room.ana, board, "f4-d6-b4-d2-f4-d4");
  expect((await room.table()).match.moves).toEqual(["f4-d6-b4-d2-f4-d4"]);
});

describe("a game with its own notation", () => {
  test("has its moves shown and numbered as its players do, and its own position text", async () => {
    const room = new Room(live);
    await room.duel("chess", { side: "white" });
    const board = await room.alternate("e4 e5 Nf3 Nc6 Bb5");
    expect(textOf(board)).toContain(
      `${mention(room.ben)} · Move 3\n-# Last moves: 1… e5 · 2. Nf3 Nc6 · 3. Bb5`,
    );
    expect(await room.position()).toBe("r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3");
    const suggested = await room.suggestions(room.ben, "move", { to: "Nf" });
    expect(suggested.map(({ name }) => name)).toEqual(["Nf6"]);
  });

  test("reads and refuses a typed move in the member's language", async () => {
    const room = new Room(live, { locale: "es-ES" });
    await room.duel("chess", { side: "white", position: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" });
    await room.expectRefusal(() => room.move(room.ana, "Tb2"), /torre/i);
    expect(textOf(await room.move(room.ana, "Rd1"))).toContain("1. Rd1");
    expect((await room.table()).match.moves).toEqual(["e1d1"]);
  });

  test("turns to the side to move between people, and to the member against the bot", async () => {
    const room = new Room(live);
    const picture = vi.spyOn(games.chess.view, "picture");
    const viewers = () => picture.mock.calls.splice(0).map(([{ viewer }]) => viewer);
    await room.duel("chess", { side: "white" });
    await room.alternate("e4 e5");
    expect(viewers()).toEqual(["white", "black", "white"]);
    await room.command(room.moderator, "reset");
    await room.command(room.ana, "start chess", { side: "black", level: "easy" });
    expect(new Set(viewers())).toEqual(new Set(["black"]));
  });

  test("gives a finished match as a file and a link", async () => {
    const room = new Room(live);
    await room.duel("chess", { side: "white" });
    const final = await room.alternate("f3 e5 g4 Qh4");
    expect([labelsOf(final), textOf(final).includes("2 moves")]).toEqual([
      ["Play again", "Review", "PGN", "Analyse on lichess"],
      true,
    ]);
    expect(buttonsOf(final).at(-1).url).toMatch(/^https:\/\/lichess\.org\//);
    const sent = await room.press(room.cleo, final, "PGN");
    const read = new Chess();
    read.loadPgn(String(live.discord.fileAt(new URL(sent.attachments[0].url).pathname).bytes));
    expect([isPrivate(sent), read.getHeaders().White, read.isCheckmate()]).toEqual([true, "Ana", true]);
  });

  test("is drawn when time runs out against a bare king", async () => {
    const room = new Room(live);
    await room.duel("chess", { side: "white", pace: "blitz", position: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" });
    await live.pass(304_000);
    expect(textOf(room.latest)).toContain(
      `**Draw** · ${mention(room.ana)} ran out of time, but ${mention(room.ben)}`,
    );
  });
});

describe("a side that moves again", () => {
  const UNTIL_SKIPPED = "d3 c3 b3 b2 f5 a3 a1 c1";

  test("is told so, runs on its own bank, and takes back only its own last move", async () => {
    const room = new Room(live);
    await room.duel("reversi", { side: games.reversi.sides[0], pace: "blitz" });
    const board = await room.alternate(UNTIL_SKIPPED);
    expect(textOf(board)).toMatch(
      new RegExp(`${mention(room.ben)} · Move 9.*The turn stays with White`, "s"),
    );
    const [ana, ben] = (await room.table()).clock.banks;
    await live.pass(60_000);
    const [next] = games.reversi.moves((await room.table()).match.position);
    const asked = await room.press(room.ben, await room.move(room.ben, next), "Take back");
    const { banks } = (await room.table()).clock;
    expect([banks[0], banks[1] < ben - 50_000]).toEqual([ana, true]);
    await room.press(room.ana, asked, "Agree");
    expect((await room.table()).match.moves.join(" ")).toBe(UNTIL_SKIPPED);
  });

  test("may be the bot, whose moves an undo takes back together", async () => {
    const room = new Room(live);
    const { reversi } = games;
    const play = (position, move) => reversi.play(position, move);
    // Black's a1 leaves White moves after which Black has none.
    const before = UNTIL_SKIPPED.split(" ").slice(0, 6).reduce(play, reversi.setup());
    vi.spyOn(live.bot.parts.search, "run").mockImplementation(async ({ position }) => ({
      ok: true,
      value: reversi.moves(position).find((move) => move === "c1") ?? reversi.moves(position)[0],
    }));
    await room.command(room.ana, "start reversi", {
      side: before.turn,
      position: reversi.formatPosition(before),
    });
    const board = await room.move(room.ana, "a1");
    const { moves, position } = (await room.table()).match;
    expect([moves.length > 2, position.turn]).toEqual([true, before.turn]);
    await room.press(room.ana, board, "Undo");
    expect((await room.table()).match.moves).toEqual([]);
  });
});
