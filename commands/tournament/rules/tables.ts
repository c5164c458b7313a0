import { MINUTE } from "../../../src/base/time.js";
import { positionsOf, replay, type Seat } from "../../../src/engine/match.js";
import { deriveSeed } from "../../../src/engine/random.js";
import { present } from "../../../src/engine/result.js";
import type { PlayableGame } from "../../../src/kit/view.js";
import { matchClock } from "../../../src/tables/clocks.js";
import { seatPlayers } from "../../../src/tables/seating.js";
import type { MatchTable, Setup, Table } from "../../../src/tables/table.js";
import {
  CORNERS,
  type Corner,
  entrantOf,
  type GameResult,
  otherCorner,
  pairingAt,
  type Slot,
  type Tournament,
} from "./tournament.js";
import { favouredIn } from "./verdict.js";

export const FEATURE = "tournament";
/** Long enough to see a ping and find the thread. */
const SHORTEST_FIRST_MOVE = 3 * MINUTE;

/** What a table knows of its pairing, so that drawing a board reads no tournament. */
export interface Fixture extends Slot {
  readonly channelId: string;
  readonly tournamentId: string;
  /** The pairing's games before this one. */
  readonly earlier: readonly GameResult[];
  readonly favoured?: Corner | undefined;
  readonly isFirstInThread: boolean;
}

export function fixtureOf(table: Table | undefined): Fixture | undefined {
  return table?.occasion?.feature === FEATURE ? (table.occasion.data as Fixture) : undefined;
}

/** It can be worked out again after any kill, which is how a game is never opened or counted twice. */
export function matchIdOf(threadId: string, game: number): string {
  return `${threadId}-${game}`;
}

/** `game` counts from 0, and sides swap with each. */
export function sideOf({ sides }: PlayableGame, corner: Corner, game: number): string {
  return sides[game % 2 === 0 ? corner : otherCorner(corner)];
}

/** The game as `/play` offers it first, since a game that drags would hold up a whole round. */
function setupOf(game: PlayableGame): Setup {
  const given = game.options.flatMap(({ key, recommended }) =>
    recommended === undefined ? [] : [[key, recommended]],
  );
  const options = game.parseOptions(Object.fromEntries(given));
  return { game, options: options.ok ? options.value : {} };
}

/** The next game of a pairing that has a thread. Its clock waits for its board. */
export function nextTable(
  tournament: Tournament,
  slot: Slot,
  {
    game,
    idleMinutes,
    now,
  }: { readonly game: PlayableGame; readonly idleMinutes: number; readonly now: number },
): MatchTable {
  const { id: tournamentId, channelId, guildId, language, pace } = tournament;
  const pairing = pairingAt(tournament, slot);
  const { games: earlier, carried: moves = [], players } = pairing;
  const { threadId, opened } = present(pairing.venue, "the pairing's thread");
  const seatAt = (corner: Corner): Seat => ({
    kind: "member",
    id: present(entrantOf(tournament, players[corner])?.memberId, "a player who is still in"),
  });
  const favoured = favouredIn(tournament, pairing);
  const data: Fixture = {
    ...slot,
    channelId,
    tournamentId,
    earlier,
    favoured,
    isFirstInThread: opened === undefined,
  };
  const clock = matchClock(pace, idleMinutes, now);
  const table = seatPlayers(
    {
      ...{ id: matchIdOf(threadId, earlier.length), key: threadId, guildId, language, setup: setupOf(game) },
      terms: { pace, rated: false, tallied: true, help: false, binding: true },
      clock: {
        ...clock,
        forfeits: true,
        paused: true,
        firstMove: Math.max(SHORTEST_FIRST_MOVE, 2 * clock.allowed),
      },
      occasion: { feature: FEATURE, data },
    },
    earlier.length % 2 === 0 ? [seatAt(0), seatAt(1)] : [seatAt(1), seatAt(0)],
    // One seed for both games gives them one opening.
    [slot.round, slot.board].reduce(deriveSeed, Number(BigInt(tournamentId) % (2n ** 31n - 1n))),
  );
  return {
    ...table,
    terms: { ...table.terms, rated: table.standard },
    match: replay(game, { ...table.match, moves }),
    step: moves.length,
  };
}

/** For a game that was closed with no result, as when a plug-in fails. It counts as a draw. */
export const VOID: GameResult = { winner: null, moves: 0, moved: CORNERS, onTime: false };

export function resultOf({ setup: { game }, match }: MatchTable, index: number): GameResult {
  const { winner, reason } = present(match.outcome, "a finished game");
  const movers = positionsOf(game, match)
    .slice(0, -1)
    .map(({ turn }) => turn);
  return {
    winner: CORNERS.find((corner) => sideOf(game, corner, index) === winner) ?? null,
    moves: match.moves.length,
    moved: CORNERS.filter((corner) => movers.includes(sideOf(game, corner, index))),
    onTime: reason === "timeout",
  };
}
