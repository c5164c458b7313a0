import type { Move } from "../engine/game.js";
import { advance, botLevelIn, replay } from "../engine/match.js";
import { accept, refuse } from "../engine/result.js";
import { gameOf } from "../games/playable.js";
import { helpBan, onOwnTurn } from "./players.js";
import type { Verdict } from "./refusal.js";
import type { MatchTable } from "./table.js";

/** The member's move and the bot's answer. */
const MOVES_IN_A_TURN = 2;

export function withMove(table: MatchTable, move: Move, now: number): MatchTable {
  // Moving on is an answer too: it declines the other side's offer.
  const offer = table.offer?.by === table.match.position.turn ? table.offer : undefined;
  const match = advance(gameOf(table.setup.game), table.match, move);
  return { ...table, match, offer, step: table.step + 1, waitingSince: now, reminded: false };
}

/** A typed move and a button's move both come through here. */
export function playMove(
  table: MatchTable,
  memberId: string,
  text: string,
  now: number,
): Verdict<MatchTable> {
  const turn = onOwnTurn(table, memberId, now);
  if (!turn.ok) return turn;
  const move = gameOf(table.setup.game).parseMove(table.match.position, text);
  if (!move.ok) return refuse({ reason: "bad-input", game: table.setup.game, fault: move });
  return accept(withMove(table, move.value, now));
}

export function mayUseHelp(table: MatchTable, memberId: string, now: number): Verdict<MatchTable> {
  const turn = onOwnTurn(table, memberId, now);
  if (!turn.ok && turn.reason === "bystander") return turn;
  const ban = helpBan(table);
  return ban ? refuse(ban) : turn;
}

/** How many moves an undo takes back on the member's turn; 0 before they have moved. */
export function undoLength({ match }: MatchTable): number {
  const length = botLevelIn(match) ? MOVES_IN_A_TURN : 1;
  return match.moves.length >= length ? length : 0;
}

export function undo(table: MatchTable, memberId: string, now: number): Verdict<MatchTable> {
  const allowed = mayUseHelp(table, memberId, now);
  if (!allowed.ok) return allowed;
  const length = undoLength(table);
  if (length === 0) return refuse({ reason: "nothing-to-undo" });
  const match = replay(gameOf(table.setup.game), {
    ...table.match,
    moves: table.match.moves.slice(0, -length),
  });
  return accept({ ...table, match, assisted: true, step: table.step + 1, waitingSince: now });
}
