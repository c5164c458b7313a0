import { setTimeout as sleep } from "node:timers/promises";
import type { Message, StandIn } from "../../src/playground/stand-in/index.js";
import { buttonsFor, readBoard } from "../harness/board.js";

/** Counted from the board that answers the last press, and longer than a double tap. */
const THINKING_TIME = 500;

export interface Turn {
  readonly at: number;
  readonly milliseconds: number;
}

/** A member of another server who plays both sides of ordinary matches, and times each press to its board. */
export async function bystand(discord: StandIn, mustStop: () => boolean): Promise<Turn[]> {
  const channel = discord.createChannel(discord.createServer());
  const member = discord.createMember();
  const turns: Turn[] = [];
  let board: Message | undefined;
  while (!mustStop()) {
    await sleep(THINKING_TIME);
    const [move] = board && !readBoard(board)?.isOver ? buttonsFor(board, "move") : [];
    const at = performance.now();
    const answer = await (board && move
      ? discord.press(member, board, move)
      : discord.command(member, channel, "start tic-tac-toe", { opponent: member }));
    board = await answer.settled();
    if (move) turns.push({ at, milliseconds: performance.now() - at });
  }
  return turns;
}
