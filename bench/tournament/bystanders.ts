import type { Message, StandIn } from "../../src/playground/stand-in/index.js";
import { buttonsFor, readBoard } from "../harness/board.js";
import { Thumb } from "../harness/thumb.js";

export interface Turn {
  readonly at: number;
  readonly milliseconds: number;
}

/** A member of another server who plays both sides of ordinary matches, and times each press to its board. */
export async function bystand(discord: StandIn, mustStop: () => boolean): Promise<Turn[]> {
  const channel = discord.createChannel(discord.createServer());
  const member = discord.createMember();
  const thumb = new Thumb();
  const turns: Turn[] = [];
  let board: Message | undefined;
  while (!mustStop()) {
    const [move] = board && !readBoard(board)?.isOver ? buttonsFor(board, "move") : [];
    let at = 0;
    const answer = await thumb.press(() => {
      at = performance.now();
      return board && move
        ? discord.press(member, board, move)
        : discord.command(member, channel, "start tic-tac-toe", { opponent: member });
    });
    board = await answer.settled();
    if (move) turns.push({ at, milliseconds: performance.now() - at });
  }
  return turns;
}
