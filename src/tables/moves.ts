import type { Move } from "../engine/game.js";
import {
  advance,
  botLevelIn,
  hasMoved,
  isBetweenPeople,
  type Match,
  movesToUndo,
  replay,
} from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import type { Decided } from "./action.js";
import { afterWait, type Timing } from "./clocks.js";
import { helpBan, turnRefusal } from "./players.js";
import type { MatchTable } from "./table.js";

export function withMove(table: MatchTable, move: Move, timing: Timing): MatchTable {
  const match = advance(table.setup.game, table.match, move);
  // A move declines whatever was offered. Only the mover's own offer of a draw still stands after it.
  const stands = table.offer?.by === table.match.position.turn && table.offer.kind === "draw";
  const offer = stands && !match.outcome ? table.offer : undefined;
  return { ...table, match, offer, step: table.step + 1, clock: afterWait(table, timing, true) };
}

/** A typed move and a button's move both come through here. */
export function playMove(table: MatchTable, side: string, text: string, timing: Timing): Decided<MatchTable> {
  const notNow = turnRefusal(table, side);
  if (notNow) return refuse(notNow);
  const { game } = table.setup;
  const move = game.parseMove(table.match.position, text);
  return move.ok
    ? accept(withMove(table, move.value, timing))
    : refuse({ reason: "bad-input", game, fault: move });
}

export function playBotsMove(table: MatchTable, move: Move, weakened: boolean, now: number): MatchTable {
  const next = withMove(weakened ? { ...table, weakened } : table, move, { now });
  const offersDraw = !next.match.outcome && table.setup.game.bot.offersDraw?.(next.match.position);
  return offersDraw ? { ...next, offer: { kind: "draw", by: table.match.position.turn } } : next;
}

export function mayUseHelp(table: MatchTable, side: string): Decided<MatchTable> {
  const refusal = helpBan(table) ?? turnRefusal(table, side);
  return refusal ? refuse(refusal) : accept(table);
}

function hasOpponent(match: Match): boolean {
  return botLevelIn(match) !== undefined || isBetweenPeople(match);
}

/** How many moves go back with the last one of `side`; 0 before it has moved. Alone, a member undoes one. */
export function undoLength({ setup, match }: MatchTable, side: string): number {
  return movesToUndo(setup.game, match, hasOpponent(match) ? side : undefined);
}

/** Whether `undoLength` is more than 0, as far as can be told without a replay. */
export function mayUndo({ match }: MatchTable, side: string): boolean {
  return hasOpponent(match) ? hasMoved(match, side) : match.moves.length > 0;
}

export function takeBack(table: MatchTable, side: string, timing: Timing): Decided<MatchTable> {
  const length = undoLength(table, side);
  if (length === 0) return refuse({ reason: "nothing-to-undo" });
  const match = replay(table.setup.game, { ...table.match, moves: table.match.moves.slice(0, -length) });
  const clock = afterWait(table, timing, false);
  return accept({ ...table, match, clock, assisted: true, offer: undefined, step: table.step + 1 });
}
