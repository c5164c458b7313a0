import { expect, test } from "vitest";
import { games } from "../../src/index.js";
import {
  isPrivate,
  liveControlsOf,
  pictureOf,
  selectsOf,
  textOf,
} from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, mention, moveButtonsOf, Room } from "../support/room.js";

const live = useLiveBot();

test("the bot registers every command, with a subcommand for each game and a limit on every text", () => {
  const commands = live.discord.registeredCommands();
  expect(commands.map(({ name }) => name).join(" ")).toContain(
    "start move reset restart board help hint review daily stats leaderboard settings",
  );
  expect(commands[0].options.map(({ name }) => name)).toEqual(Object.keys(games));
  const all = (options = []) => options.flatMap((option) => [option, ...all(option.options)]);
  const texts = all(commands).filter(({ type, choices }) => type === 3 && !choices);
  expect(texts.filter((option) => !(option.max_length <= 200))).toEqual([]);
});

test("the board names sides, turn, move number and last moves; only the first says how to play", async () => {
  const room = new Room(live);
  const first = await room.duel();
  expect(textOf(first)).toContain(`X: ${mention(room.ana)} · O: ${mention(room.ben)}`);
  expect(textOf(first)).toContain("Tap a cell");
  expect(moveButtonsOf(first)).toHaveLength(9);

  const later = await room.alternate("b2 a1 c3 a3 a2");
  expect(textOf(later)).toContain(`**O to move**: ${mention(room.ben)} · Move 6`);
  expect(textOf(later)).toContain("Last moves: 2. a1 · 3. c3 · 4. a3 · 5. a2");
  expect(textOf(later)).not.toContain("Tap a cell");
  expect(pictureOf(later).alt).toBe(
    "Tic-tac-toe. O to move. X: a2, b2 and c3. O: a1 and a3. Free: b1, c1, c2 and b3.",
  );
  expect(later.pinged).toEqual([room.ben.id]);
});

test("a quick bot's move arrives with the member's, in one update that pings nobody", async () => {
  const room = new Room(live);
  const board = await room.command(room.ana, "start tic-tac-toe", { side: "o", level: "master" });
  expect(textOf(board)).toMatch(/Move 2[\s\S]*Tap a cell/);
  const answer = await live.discord.press(room.ana, board, moveButtonsOf(board)[0]);
  await live.idle();
  expect(answer.kind).toBe("update");
  expect(textOf(answer.message)).toContain("Move 4");
  expect(live.discord.current(board).revision).toBe(board.revision + 1);
  expect(board.pinged).toEqual([]);
});

test("naming the bot plays it at medium, and naming yourself plays both sides", async () => {
  const room = new Room(live);
  expect(textOf(await room.command(room.ana, "start tic-tac-toe", { opponent: live.discord.bot }))).toContain(
    `X: ${mention(room.ana)} · O: Gato (medium)`,
  );
  await room.command(room.ana, "reset");
  await room.command(room.ana, "start tic-tac-toe", { opponent: room.ana });
  await room.move(room.ana, "5");
  await room.move(room.ana, "(1, 3)");
  expect(await room.position()).toBe("..o/.x./... x");
});

test("a lot is announced where it decides the sides, and falls both ways", async () => {
  const room = new Room(live);
  const starters = new Set();
  for (let tries = 0; tries < 40 && starters.size < 2; tries++) {
    starters.add(
      /drawn by lot: (.+) starts/.exec(textOf(await room.command(room.ana, "start atrapados")))[1],
    );
    await room.command(room.ana, "reset");
  }
  expect(starters).toEqual(new Set([mention(room.ana), "Gato (medium)"]));
  expect(textOf(await room.command(room.ana, "start atrapados", { side: "o" }))).not.toContain("lot");
});

test("/board moves the board to the bottom; as text it is private, with the log and the position", async () => {
  const room = new Room(live);
  await room.duel();
  const old = await room.alternate("b2 a1 c3 a3 a2");
  const again = await room.command(room.cleo, "board");
  expect(labelsOf(again)).toEqual(labelsOf(old));
  expect(liveControlsOf(live.discord.current(old))).toEqual([]);

  const text = await room.command(room.cleo, "board", { format: "text" });
  expect(isPrivate(text)).toBe(true);
  expect(textOf(text)).toContain("  a b c\n1 o . .\n2 x x .\n3 o . x");
  expect(textOf(text)).toContain("1. b2 · 2. a1 · 3. c3 · 4. a3 · 5. a2");
  expect(textOf(text)).toMatch(/\n`o\.\.\/xx\.\/o\.x o`$/);
});

test("autocomplete offers legal moves to the player to move, nearest the action first", async () => {
  const room = new Room(live);
  const values = async (member, to) =>
    (await room.suggestions(member, "move", { to })).map(({ value }) => value);
  expect(await values(room.ana, "")).toEqual([]);
  await room.duel("trap-the-cat", { blocks: 0 });
  const offered = await values(room.ana, "");
  expect(offered).toHaveLength(25);
  expect(offered.slice(0, 6).sort()).toEqual(["e6", "f5", "f7", "g5", "g6", "g7"]);
  expect(await values(room.ana, "H1")).toEqual(["h1", "h10", "h11"]);
  expect(await values(room.ana, "2 3")).toEqual(["c2"]);
  expect(await values(room.ben, "")).toEqual([]);
  await room.move(room.ana, "a1");
  expect((await values(room.ben, "nw"))[0]).toBe("f5");
});

test("the trapper reaches a far cell through the row menu, which is no move and is theirs alone", async () => {
  const room = new Room(live);
  const board = await room.duel("trap-the-cat", { blocks: 0 });
  const row = selectsOf(board)[0].options.find(({ label }) => /\b10\b/.test(label)).value;
  await room.expectRefusal(() => room.choose(room.ben, board, row), /not your turn/);
  const chosen = await room.choose(room.ana, board, row);
  expect(textOf(chosen)).toContain("Move 1");
  await room.press(room.ana, chosen, "h10");
  expect((await room.position()).split("/")[9]).toBe(".......#...");
});

test("a walled-in cat plays on, until the trapper ends it with one tap", async () => {
  const room = new Room(live);
  const board = await room.duel("trap-the-cat", { position: "#####/#...#/#.c.#/#...#/##### trapper" });
  expect(textOf(board)).toMatch(/cannot get out/);
  await room.expectRefusal(() => room.press(room.ben, board, "End it here"), /not yours/);
  const ended = await room.press(room.ana, board, "End it here");
  expect(isOver(ended)).toBe(true);
  expect((await room.table()).match.outcome).toEqual({ winner: "trapper", reason: "walled-in" });
});

test("the board warns of a third repetition, which then draws", async () => {
  const room = new Room(live);
  await room.duel("atrapados", { side: "x" });
  const warned = await room.alternate("b1 d1 a1 e1 b1 d1 a1");
  expect(textOf(warned)).toContain("Playing `e1` would repeat a position for the third time");
  expect(textOf(await room.move(room.ben, "e1"))).toContain(
    "**Draw** · The same position came up three times.",
  );
});

test("/help lists the games, and gives each one's rules with a picture", async () => {
  const room = new Room(live);
  const overview = await room.command(room.ana, "help");
  expect(labelsOf(overview).filter((label) => label !== "Play")).toHaveLength(Object.keys(games).length);
  expect(textOf(await room.press(room.ana, overview, "Tic-tac-toe"))).toContain("X starts.");
  for (const game of Object.keys(games)) {
    const rules = await room.command(room.ana, "help", { game });
    expect([isPrivate(rules), pictureOf(rules).size > 0]).toEqual([true, true]);
  }
});

test("a direction on which languages disagree goes by the member's, or else by the table's", async () => {
  const position = "...../...../..c../...../..... cat";
  for (const [locale, cell] of [
    ["en-US", "b2"],
    ["de", "c2"],
  ]) {
    const room = new Room(live, { locale: "es-ES" });
    room.ben = live.discord.createMember({ locale });
    await room.duel("trap-the-cat", { position });
    await room.move(room.ben, "no");
    expect((await room.table()).match.moves).toEqual([cell]);
  }
});
