import { expect, test } from "vitest";
import { textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { mention, Room } from "../support/room.js";

const live = useLiveBot();

test("Play again on an earlier board carries on from the latest score", async () => {
  const room = new Room(live);
  const first = await room.resign(room.ben, await room.duel());
  for (const score of ["1–0", "2–0", "3–0"]) {
    const board = await room.press(room.ben, await room.press(room.ana, first, "Play again"), "Accept");
    expect(textOf(board)).toContain(`${mention(room.ana)} **${score}**`);
    await live.pass(1000);
    await room.resign(room.ben, board);
  }
});

test("/restart in the second game of a pair keeps its sides and its opening", async () => {
  const room = new Room(live);
  await room.resign(room.ben, await room.duel("trap-the-cat", { games: 2 }));
  const { id, match } = await room.table();
  const asked = await room.command(room.ana, "restart");
  expect(textOf(asked)).toContain("with the same sides");
  await room.press(room.ben, asked, "Agree");
  const again = await room.table();
  expect([again.id === id, again.match.seats, again.match.opening]).toEqual([
    false,
    match.seats,
    match.opening,
  ]);
});

test("erasing one's records resigns a rated match first, and ends its series", async () => {
  const room = new Room(live);
  await room.ratedDuel("tic-tac-toe", { games: 2 });
  const board = await room.alternate("b2 a1");
  await room.press(room.ana, await room.command(room.ana, "settings erase"), "Erase my records");
  expect(textOf(live.discord.current(board))).toMatch(
    new RegExp(`resigned.*${mention(room.ben)} 1000 → \\*\\*10(?!00)`, "s"),
  );
  expect(await room.table()).toBeUndefined();
});

test("/reset reaches the daily puzzle where the channel has no match", async () => {
  const room = new Room(live);
  await room.command(room.ana, "daily");
  await room.expectRefusal(() => room.command(room.ana, "reset"), /This match counts/);
});
