import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../src/base/time.js";
import { pick, type Random } from "../../src/engine/random.js";
import { type Channel, isPrivate, type StandIn, textOf } from "../../src/playground/stand-in/index.js";
import { boardsIn, buttonsFor } from "../harness/board.js";
import { Thumb } from "../harness/thumb.js";

const RACES = 3;
const LEAST_GAP = 50;
const MOST_GAP = 700;
/** Longer than any request takes, so that a channel unchanged for so long is at rest. */
const QUIET = 1.5 * SECOND;

export async function untilQuiet({ messages }: Channel): Promise<void> {
  for (
    let seen: unknown[] = [];
    seen.length !== messages.length || messages.some((each, at) => each !== seen[at]);
  ) {
    seen = [...messages];
    await sleep(QUIET);
  }
}

/** What is wrong, unless the messages since `afterId` hold one live board, below all the others. */
export function misplacedBoard(channel: Channel, afterId = "0"): string | undefined {
  const live = boardsIn(channel).filter(
    ({ isOver, message }) => !isOver && BigInt(message.id) >= BigInt(afterId),
  );
  const lowest = channel.messages.findLast((message) => !isPrivate(message));
  if (live.length !== 1) return `${channel.id}: ${live.length} live boards`;
  if (lowest && live[0]?.message !== lowest)
    return `${channel.id}: the board is above "${textOf(lowest).slice(0, 60)}"`;
  return undefined;
}

/** One member runs `/board`, and the other taps the old board a moment later. Returns what went wrong. */
export async function raceForBoard(
  discord: StandIn,
  hasPictures: boolean,
  random: Random,
): Promise<string[]> {
  const channel = discord.createChannel(discord.createServer());
  if (!hasPictures) discord.denyBot(channel, ["AttachFiles"]);
  const [ana, ben] = [discord.createMember(), discord.createMember()];
  const thumb = new Thumb();
  const challenge = await discord.command(ana, channel, "start tic-tac-toe", { opponent: ben });
  const invitation = await challenge.settled();
  await (await thumb.press(() => discord.press(ben, invitation, /^accept:/))).settled();
  for (let race = 0; race < RACES; race++) {
    const board = boardsIn(channel).at(-1);
    if (!board) return [`${channel.id}: no board`];
    const [mover, other] = board.moverId === ana.id ? [ana, ben] : [ben, ana];
    const asking = discord.command(other, channel, "board");
    await sleep(LEAST_GAP + random() * (MOST_GAP - LEAST_GAP));
    const button = pick(buttonsFor(board.message, "move"), random);
    await Promise.all([asking, thumb.press(() => discord.press(mover, board.message, button))]);
    await untilQuiet(channel);
    const problem = misplacedBoard(channel);
    if (problem) return [problem];
    if (boardsIn(channel).at(-1)?.played !== race + 1) return [`${channel.id}: the board lacks the move`];
  }
  return [];
}
