import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tableButtonId } from "../../src/discord/button-id.js";
import { games, solve } from "../../src/index.js";
import { isPrivate, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { labelsOf, Room } from "../support/room.js";
import { LANGUAGES } from "../support/words.js";

const live = useLiveBot();

/** Watches the bot's searches. With `held`, they wait until `release`, as on busy threads. */
function watchSearches({ held = false } = {}) {
  const { search } = live.bot.parts;
  const run = search.run.bind(search);
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(search, "run").mockImplementation(async (job, asker) => {
    if (held) await released;
    return run(job, asker);
  });
  onTestFinished(() => {
    release();
    spy.mockRestore();
  });
  return { release, spy };
}

const isDeep = (id) => ["cat-and-mice", "chess", "reversi", "checkers"].includes(id);

async function shownMoves(room) {
  const { setup, match } = await room.table();
  const words = live.bot.parts.catalogue.in("en").of(setup.game);
  return setup.game
    .moves(match.position)
    .map((move) => setup.game.view.showMove(match.position, move, words));
}

const TWO_MISTAKES = "a1 c3 a3 a2 c2 b2 b3 b1 c1";

describe("a hint", () => {
  test.each([
    ["xx./oo./... x", "x", /Play `c1`\. \*\*Proven:\*\* it wins/],
    ["x../.../... o", "o", /Play `b2`\. \*\*Proven:\*\* it holds the draw/],
    ["xo./.x./... o", "o", /Try `c3`\. \*\*Proven:\*\* best play beats you/],
  ])("in %s says what is proven", async (position, side, wording) => {
    const room = new Room(live);
    const board = await room.command(room.ana, "start tic-tac-toe", { position, side });
    const hint = await room.press(room.ana, board, "Hint");
    expect(textOf(hint)).toMatch(wording);
    expect(isPrivate(hint)).toBe(true);
    expect(pictureOf(hint).bytes.equals(pictureOf(board).bytes)).toBe(false);
    expect(await room.position()).toBe(position);
    expect(textOf(await room.press(room.ana, board, /^move:/))).toContain("assisted");
  });

  test.each(Object.keys(games))("in %s names a legal move, and a guess as a guess", async (id) => {
    const room = new Room(live);
    await room.command(room.ana, `start ${id}`, {
      opponent: room.ana,
      ...(id === "trap-the-cat" && { size: 5 }),
    });
    const text = textOf(await room.command(room.ana, "hint"));
    expect(await shownMoves(room)).toContain(/`(.+?)`/.exec(text)[1]);
    expect(text).toMatch(isDeep(id) ? /a guess|judged, not proven/ : "Proven");
  });

  test("loses its picture when the match moves on, when it is replaced, and before it is too old to edit", async () => {
    const room = new Room(live);
    const board = await room.command(room.ana, "start tic-tac-toe", { position: "x../.../... o", side: "o" });
    const hasPicture = (message) => pictureOf(live.discord.current(message)) !== undefined;
    const hints = [await room.press(room.ana, board, "Hint"), await room.press(room.ana, board, "Hint")];
    expect(hints.map(hasPicture)).toEqual([false, true]);
    await room.move(room.ana, "b2");
    hints.push(await room.command(room.ana, "hint"));
    expect(hints.map(hasPicture)).toEqual([false, false, true]);
    expect(textOf(live.discord.current(hints[1]))).toContain("The hint at move 1 was `b2`.");
    await live.pass(14.5 * 60_000);
    expect(hints.map(hasPicture)).toEqual([false, false, false]);
  });

  test("in chess names the move as players do, and says that it is judged", async () => {
    const room = new Room(live);
    const position = "4k3/pp6/8/3q4/8/4N3/PP6/4K3 w - - 0 30";
    await room.command(room.ana, "start chess", { position, opponent: room.ana });
    expect(textOf(await room.command(room.ana, "hint"))).toMatch(/`Nxd5`.*judged, not proven.* \d\d%/);
  });

  test("is not for two people or a bystander", async () => {
    const room = new Room(live);
    expect(labelsOf(await room.duel())).not.toEqual(expect.arrayContaining(["Hint"]));
    await room.expectRefusal(() => room.command(room.ana, "hint"), /off against another person/);
    await room.expectRefusal(() => room.command(room.cleo, "hint"), /not playing/);
  });
});

describe("during a rated match", () => {
  test("the bot plays no match of that game with its players, until it ends", async () => {
    const room = new Room(live);
    const earlier = room.in(live.discord.createChannel(room.server));
    const dm = room.in(live.discord.createBotDm(room.ana));
    const { ana } = room;
    await dm.command(ana, "start tic-tac-toe", { side: "x" });
    const board = await room.ratedDuel();
    await dm.expectRefusal(() => dm.move(ana, "b2"), /rated match.*will not play/);
    for (const side of ["x", "o"]) {
      const start = () => earlier.command(room.ana, "start tic-tac-toe", { side, level: "master" });
      await earlier.expectRefusal(start, /will not play/);
    }
    expect(pictureOf(await earlier.command(room.ana, "start morris"))).toBeDefined();
    await room.resign(room.ben, board);
    expect(textOf(await dm.move(ana, "b2"))).toContain("1. b2");
  });

  test("that is slow, the bot plays on, but does not follow it, even in a mirror", async () => {
    const room = new Room(live);
    await room.ratedDuel("tic-tac-toe", { pace: "slow" });
    await room.move(room.ana, "a1");
    const dm = room.in(live.discord.createBotDm(room.ben));
    await dm.command(room.ben, "start tic-tac-toe", { side: "x", level: "master" });
    for (const corner of ["a1", "c3", "c1"])
      await dm.expectRefusal(() => dm.move(room.ben, corner), /follows a rated/);
    expect(textOf(await dm.move(room.ben, "b2"))).toMatch(/1\. b2.*2\. /);
    expect(textOf(await dm.command(room.ben, "hint"))).toContain("Proven");
    await room.move(room.ben, "b2");
    const elsewhere = room.in(live.discord.createChannel(room.server));
    const typed = () =>
      elsewhere.command(room.ben, "start tic-tac-toe", { position: "x../.o./..x o", side: "x" });
    await elsewhere.expectRefusal(typed, /rated match/);
  });
});

test("Undo takes back a whole turn, but never the bot's opening move, and old buttons stay stale", async () => {
  const room = new Room(live);
  const first = await room.command(room.ana, "start tic-tac-toe", { side: "o" });
  const position = await room.position();
  expect(labelsOf(first)).not.toContain("Undo");
  await room.expectRefusal(
    () => room.press(room.ana, first, "Undo", { unchecked: true }),
    /no move of yours/,
  );
  const played = await room.press(room.ana, first, /^move:/);
  await room.expectRefusal(() => room.press(room.cleo, played, "Undo"), /not playing/);
  expect(textOf(await room.press(room.ana, played, "Undo"))).toMatch(/assisted[\s\S]*Move 2/);
  expect(await room.position()).toBe(position);
  await room.expectRefusal(() => room.press(room.ana, first, /^move:/), /earlier board/);
});

describe("a dealt board", () => {
  const game = games["trap-the-cat"];

  test.each(game.sides)("is proven winnable for a person who plays the %s against the bot", async (side) => {
    const room = new Room(live);
    const board = await room.command(room.ana, "start trap-the-cat", { side, size: 7, level: "easy" });
    expect(textOf(board)).toContain("proven winnable");
    const opening = game.parsePosition((await room.table()).match.opening).value;
    expect(solve(game, opening, { maxNodes: 1e7 })).toMatchObject({ solved: true, winner: side });
  });

  test("makes no claim when blocks are given, or between people", async () => {
    const room = new Room(live);
    expect(textOf(await room.command(room.ana, "start trap-the-cat", { blocks: 8 }))).not.toContain("proven");
    await room.command(room.ana, "reset");
    expect(textOf(await room.duel("trap-the-cat"))).not.toContain("proven");
  });
});

describe("a review", () => {
  test("opens privately at the first mistake, and steps through the match", async () => {
    const room = new Room(live);
    await room.expectRefusal(() => room.command(room.ana, "review"), /finished no match yet.*\*\*Review\*\*/);
    await room.duel();
    const final = await room.alternate(TWO_MISTAKES);
    const first = await room.press(room.cleo, final, "Review");
    expect(isPrivate(first)).toBe(true);
    expect(textOf(first)).toContain("The match turned at moves 2 and 5.");
    expect(textOf(first)).toMatch(/Move 2 of 9 · O: `c3`\n.*threw away a draw.*`b2`/);

    const second = await room.press(room.cleo, first, "Next mistake");
    expect(textOf(second)).toMatch(/Move 5 of 9 · X: `c2`\n.*threw away a win.*`c1`/);
    const next = await room.press(room.cleo, second, "Next");
    expect(textOf(next)).toMatch(/Move 6 of 9 · O: `b2`\nProven: best play from here is a draw/);
    expect(textOf(await room.press(room.cleo, next, "End"))).toContain("**Draw** · The board is full.");
    expect(labelsOf(await room.press(room.cleo, next, "Start"))).not.toContain("Previous");
    expect(next.id).toBe(first.id);
  });

  test.each(Object.keys(games))("of %s labels what is unproven, and gives a GIF", async (id) => {
    const room = new Room(live);
    await room.command(room.ana, `start ${id}`, {
      opponent: room.ana,
      ...(id === "trap-the-cat" && { size: 5 }),
    });
    await room.resign(room.ana, await room.move(room.ana, (await shownMoves(room))[0]));
    const review = await room.press(room.ana, await room.command(room.ana, "review"), "Start", {
      unchecked: true,
    });
    expect(textOf(review)).toMatch(isDeep(id) ? /Unproven|Judged, not proven/ : "Proven");
    const animation = await room.press(room.ana, review, "Get a GIF");
    expect(pictureOf(animation).bytes.subarray(0, 6).toString()).toBe("GIF89a");
    expect(isPrivate(animation)).toBe(true);
  });

  test("reopens a member's own recent matches from anywhere, and nobody else's", async () => {
    const room = new Room(live);
    await room.resign(room.ben, await room.duel("morris"));
    await room.duel();
    await room.alternate("a2 a1 b2 b1 c3 c1");
    const elsewhere = room.in(live.discord.createBotDm(room.ana));
    const choices = await elsewhere.suggestions(room.ana, "review", { match: "" });
    expect(choices.map(({ name }) => name)).toEqual([
      expect.stringMatching(/^Tic-tac-toe · lost · Ben · 6 moves · 1 minute ago #.{5}$/),
      expect.stringMatching(/morris · won · Ben · 0 moves/),
    ]);
    expect(textOf(await elsewhere.command(room.ana, "review"))).toContain("Review: Tic-tac-toe");
    const match = choices[1].value;
    expect(textOf(await elsewhere.command(room.ana, "review", { match }))).toMatch(/Review: .*morris/);
    await room.expectRefusal(() => room.command(room.cleo, "review", { match }), /not on record/);
    await room.expectRefusal(
      () => room.command(room.ana, "review", { match: "'; drop table\0" }),
      /not on record/,
    );
  });

  test("is of the member's own last match, their daily puzzle too, and not of another in the channel", async () => {
    const room = new Room(live);
    await room.resign(room.cleo, await room.command(room.cleo, "daily"));
    await room.resign(room.ben, await room.duel("morris"));
    expect(textOf(await room.command(room.cleo, "review"))).toContain("Review: Trap the Cat");
    await room.expectRefusal(() => room.command(room.moderator, "review"), /finished no match/);
  });

  test.each(LANGUAGES)("is reached by its label in %s, however much later it is sent", async (language) => {
    const room = new Room(live, { locale: live.bot.parts.catalogue.in(language).locales[0] });
    for (const moves of ["a1 a2", "b2 a2"]) {
      await room.duel();
      await room.resign(room.ana, await room.alternate(moves));
    }
    const [, older] = await room.suggestions(room.ana, "review", { match: "" });
    await live.pass(3 * 60_000);
    const byLabel = await room.command(room.ana, "review", { match: older.name });
    expect(textOf(byLabel)).toBe(textOf(await room.command(room.ana, "review", { match: older.value })));
    expect(textOf(byLabel)).not.toBe(textOf(await room.command(room.ana, "review")));
  });

  test("is found by the opponent's name", async () => {
    const room = new Room(live);
    await room.resign(room.ben, await room.duel("morris"));
    await room.resign(room.ana, await room.command(room.ana, "start tic-tac-toe"));
    expect(await room.suggestions(room.ana, "review", { match: "ben" })).toHaveLength(1);
    expect(textOf(await room.command(room.ana, "review", { match: "ben" }))).toMatch(/Review: .*morris/);
  });

  test("opens on the proven mistake, though an earlier move is doubtful", async () => {
    const room = new Room(live);
    await room.duel("four-in-a-row");
    const final = await room.resign(room.ben, await room.alternate("d6 c6 d5 d4 d3 e6 d2 e5 c5"));
    expect(textOf(await room.press(room.ana, final, "Review"))).toContain("This threw away");
  });

  test("of chess grades the moves, numbers them as players do, and draws the course under the board", async () => {
    const room = new Room(live);
    await room.duel("chess", { side: "white" });
    const final = await room.alternate("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7");
    const review = await room.press(room.ben, final, "Review");
    expect(textOf(review)).toMatch(/Black: 1 blunder, 0 mistakes/);
    expect(textOf(review)).toMatch(
      /Move 3 of 4 · Black: `Nf6`\n.*Blunder.* to 0%\. `(g6|Qe7|Qf6|Nh6)` was better/,
    );
    const heightOf = (message) => pictureOf(message).bytes.readUInt32BE(20);
    expect(heightOf(review)).toBeGreaterThan(heightOf(final));
    expect(pictureOf(await room.press(room.ana, final, "Review")).bytes.equals(pictureOf(review).bytes)).toBe(
      false,
    );
  });

  test("follows a side that moves twice running", async () => {
    const room = new Room(live);
    let board = await room.command(room.ana, "start reversi", { opponent: room.ana });
    for (const move of "d3 c3 b3 b2 f5 a3 a1 c1 e3".split(" ")) board = await room.move(room.ana, move);
    const last = await room.press(
      room.ana,
      await room.press(room.ana, await room.resign(room.ana, board), "Review"),
      "End",
    );
    expect(textOf(last)).toMatch(/Move 9 of 9 · White: `e3`/);
    expect(textOf(await room.press(room.ana, last, "Previous"))).toMatch(/Move 8 of 9 · White: `c1`/);
  });

  test("and its GIF are not for another server, nor a daily puzzle's for another member", async () => {
    const [room, other] = [new Room(live), new Room(live)];
    const ours = await room.resign(room.ben, await room.duel());
    await room.resign(room.cleo, await room.command(room.cleo, "daily"));
    const [daily] = await live.bot.parts.records.recentMatches(room.cleo.id, 1);
    const theirs = await other.resign(other.ben, await other.duel());
    for (const name of ["review", "page", "gif"]) {
      for (const [at, board, table] of [
        [other, theirs, await room.table()],
        [room, ours, daily.table],
      ]) {
        const forged = { type: 2, style: 2, custom_id: tableButtonId(name, table) };
        expect(textOf(await at.press(at.ana, board, forged, { unchecked: true }))).toMatch(/not on record/);
      }
    }
  });

  test("is barred where a hint would be", async () => {
    const room = new Room(live);
    await room.resign(room.ben, await room.duel());
    await room.ratedDuel();
    await room.expectRefusal(() => room.command(room.ana, "review"), /playing a rated match/);
  });

  test("draws a GIF once for all who see it from one side", async () => {
    const room = new Room(live);
    const final = await room.resign(room.ben, await room.duel());
    const { spy } = watchSearches();
    for (const member of [room.ana, room.cleo, room.ana]) {
      const animation = await room.press(member, await room.press(member, final, "Review"), "Get a GIF");
      expect(pictureOf(animation).bytes.subarray(0, 6).toString()).toBe("GIF89a");
    }
    expect(spy.mock.calls.filter(([job]) => job.kind === "animate")).toHaveLength(1);
  });
});

describe("a review that takes long", () => {
  async function finishedMatch() {
    const room = new Room(live);
    await room.duel();
    return { room, final: await room.alternate(TWO_MISTAKES) };
  }
  const press = async (member, message, which) =>
    (await live.discord.press(member, message, which)).settled();

  test("shows the opening at once, and then the first mistake", async () => {
    const { room, final } = await finishedMatch();
    const { release } = watchSearches({ held: true });
    const first = await press(room.ana, final, "Review");
    expect(textOf(first)).toMatch(/still going through[\s\S]*The opening/);
    expect(pictureOf(first)).toBeDefined();
    release();
    await live.idle();
    expect(textOf(live.discord.current(first))).toMatch(/turned at moves 2 and 5[\s\S]*Move 2 of 9/);
  });

  test("shows its progress", async () => {
    const { room, final } = await finishedMatch();
    const { release, spy } = watchSearches({ held: true });
    const judgement = { proven: false, turn: "o", advantage: 0, chance: 0.5, move: "a1" };
    spy.mockImplementationOnce(
      () => new Promise((resolve) => setTimeout(resolve, 1500, { ok: true, value: judgement })),
    );
    await press(room.ana, final, "Review");
    await live.discord.waitForMessage(
      room.channel,
      (message) => textOf(message).includes("10% done"),
      30_000,
    );
    release();
  });

  test("can be stepped through meanwhile, and fills in the page that the member is on", async () => {
    const { room, final } = await finishedMatch();
    const { release } = watchSearches({ held: true });
    const next = await press(room.ana, await press(room.ana, final, "Review"), "Next");
    expect(textOf(next)).toMatch(/still going through[\s\S]*Move 1 of 9/);
    release();
    await live.idle();
    expect(textOf(live.discord.current(next))).toMatch(/turned at moves 2 and 5[\s\S]*Move 1 of 9.*\nProven/);
  });

  test("says why it stopped, and goes on from there at the next press", async () => {
    const { room, final } = await finishedMatch();
    const { spy } = watchSearches();
    const run = spy.getMockImplementation();
    spy.mockImplementationOnce(run).mockResolvedValueOnce({ ok: false, reason: "search-full" });
    const stopped = await room.press(room.ana, final, "Review");
    expect(textOf(stopped)).toMatch(/too much to think about[\s\S]*The opening/);
    expect(textOf(await room.press(room.ana, stopped, "Next"))).toContain("turned at moves 2 and 5");
    expect(spy).toHaveBeenCalledTimes(11);
  });

  test("counts towards a member's limit of two, which is theirs alone", async () => {
    const matches = [await finishedMatch(), await finishedMatch(), await finishedMatch()];
    const { ana, ben } = matches[0].room;
    const { release, spy } = watchSearches({ held: true });
    const answers = [];
    for (const { final } of matches) answers.push(textOf(await press(ana, final, "Review")));
    expect(answers.map((text) => text.includes("Review: "))).toEqual([true, true, false]);
    expect(answers[2]).toContain("already working");
    expect(textOf(await press(ben, matches[2].final, "Review"))).toContain("Review: ");
    expect(spy).toHaveBeenCalledTimes(3);
    release();
  });
});
