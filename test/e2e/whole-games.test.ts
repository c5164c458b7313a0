import { describe, expect, test } from "vitest";
import { chooseMove, games } from "../../src/index.js";
import { isPrivate, liveControlsOf, pictureOf, textOf } from "../../src/playground/stand-in/index.js";
import { useLiveBot } from "../support/live-bot.js";
import { isOver, labelsOf, mention, Room } from "../support/room.js";

const live = useLiveBot();

/** Plays the people's moves until the match ends, checking every board on the way. */
async function playOut(room, id, firstBoard, how) {
  let board = firstBoard;
  for (let seed = 0; !isOver(board); seed++) {
    const { match } = await room.table();
    const side = games[id].sides.indexOf(match.position.turn);
    const mover = [room.ana, room.ben].find((member) => member.id === match.seats[side].id);
    // Chess counts a move of each side as one.
    const number = Math.floor(match.moves.length / (id === "chess" ? 2 : 1)) + 1;
    expect(textOf(board)).toContain(`: ${mention(mover)} · Move ${number}`);
    // Unequal players, so that the long games end soon.
    const move = chooseMove(games[id], match.position, { level: side === 0 ? "medium" : "easy", seed });
    const next = how === "buttons" ? await room.tap(mover, board, move) : await room.move(mover, move);

    expect((await room.table()).match.moves[match.moves.length]).toBe(move);
    expect(isPrivate(next)).toBe(false);
    expect(next.attachments).toHaveLength(1);
    expect(pictureOf(next).bytes.equals(pictureOf(board).bytes)).toBe(false);
    if (how === "buttons") expect(next.id).toBe(board.id);
    else expect(liveControlsOf(live.discord.current(board))).toEqual([]);
    board = next;
  }
  return board;
}

describe.each(Object.keys(games))("%s", (id) => {
  describe.each(["buttons", "/move"])("by %s", (how) => {
    test("between two people", async () => {
      const room = new Room(live);
      const board = await playOut(room, id, await room.duel(id), how);
      const { match } = await room.table();
      expect(match.outcome).toEqual(games[id].outcome(match.position));
      expect(textOf(board)).toMatch(
        match.outcome.winner ? / wins?\*\*: <@\d+> · (<@\d+> )?\w/ : /\*\*Draw\*\* · \w/,
      );
      expect(labelsOf(board).slice(0, 2)).toEqual(["Play again", "Review"]);
      expect(labelsOf(board)).toHaveLength(id === "chess" ? 4 : 2);
    });

    test.each(games[id].sides)("against the bot, as %s", async (side) => {
      const room = new Room(live);
      const first = await room.command(room.ana, `start ${id}`, { side, level: "easy" });
      const board = await playOut(room, id, first, how);
      expect(textOf(board)).toContain("Gato (easy)");
      expect((await room.table()).match.outcome).toBeDefined();
    });
  });
});
