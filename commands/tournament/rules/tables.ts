import { MINUTE } from "../../../src/base/time.js";
import { positionsOf, replay, type Seat } from "../../../src/engine/match.js";
import { deriveSeed } from "../../../src/engine/random.js";
import { present } from "../../../src/engine/result.js";
import type { PlayableGame } from "../../../src/kit/view.js";
import { isQuick, matchClock } from "../../../src/tables/clocks.js";
import { seatPlayers } from "../../../src/tables/seating.js";
import type { MatchTable, Setup, Table } from "../../../src/tables/table.js";
import { DECIDER, favouredIn, seedOf } from "./pairing.js";
import {
  CORNERS,
  type Corner,
  entrantOf,
  GAMES_PER_PAIRING,
  type GameResult,
  otherCorner,
  pairingAt,
  type Slot,
  type Tournament,
} from "./tournament.js";

export const FEATURE = "tournament";
/** Long enough to see a ping and find the thread. */
const SHORTEST_FIRST_MOVE = 3 * MINUTE;

/** What a table knows of its pairing, so that drawing a board reads no tournament. */
export interface Fixture extends Slot {
  readonly channelId: string;
  readonly tournamentId: string;
  /** The pairing's games before this one. */
  readonly earlier: readonly GameResult[];
  /** Present in a knockout. See `favouredIn`. */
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

/** The corner that has the game's first side. Sides swap with each game, until the decider. */
function openerOf({ game, options }: Setup, { earlier, favoured }: Fixture): Corner {
  if (earlier.length < DECIDER || favoured === undefined) return earlier.length % 2 === 0 ? 0 : 1;
  return game.favours?.(options) === game.sides[1] ? favoured : otherCorner(favoured);
}

export function sideOf(setup: Setup, fixture: Fixture, corner: Corner): string {
  return setup.game.sides[corner === openerOf(setup, fixture) ? 0 : 1];
}

/** A game without draws is always won by force, whether or not anyone knows by which side. */
export function isWonByForce({ game, options }: Setup): boolean {
  return Boolean(game.favours?.(options)) || !game.hasDraws;
}

/** The game as `/play` offers it first, since a game that drags would hold up a whole round. */
export function setupOf(game: PlayableGame): Setup {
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
  const { games: earlier, carried: moves = [], carriedBanks, players } = pairing;
  const { threadId, opened } = present(pairing.venue, "the pairing's thread");
  const seatAt = (corner: Corner): Seat => ({
    kind: "member",
    id: present(entrantOf(tournament, players[corner])?.memberId, "a player who is still in"),
  });
  const favoured = favouredIn(tournament, slot);
  const data: Fixture = {
    ...slot,
    channelId,
    tournamentId,
    earlier,
    favoured,
    isFirstInThread: opened === undefined,
  };
  const clock = matchClock(pace, idleMinutes, now);
  const setup = setupOf(game);
  const opener = openerOf(setup, data);
  // One seed for both games of a pair gives them one opening.
  const pair = Math.floor(earlier.length / GAMES_PER_PAIRING);
  const seed = pair === 0 ? seedOf(tournament, slot) : deriveSeed(seedOf(tournament, slot), pair);
  const table = seatPlayers(
    {
      ...{ id: matchIdOf(threadId, earlier.length), key: threadId, guildId, language, setup },
      terms: { pace, rated: false, tallied: true, help: false, binding: true },
      clock: {
        ...clock,
        forfeits: true,
        paused: true,
        banks: carriedBanks,
        firstMove: Math.max(SHORTEST_FIRST_MOVE, isQuick(pace) ? 0 : 2 * clock.allowed),
      },
      occasion: { feature: FEATURE, data },
    },
    [seatAt(opener), seatAt(otherCorner(opener))],
    seed,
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

export function resultOf(table: MatchTable): GameResult {
  const { setup, match } = table;
  const fixture = present(fixtureOf(table), "a tournament's game");
  const { winner, reason } = present(match.outcome, "a finished game");
  const movers = positionsOf(setup.game, match)
    .slice(0, -1)
    .map(({ turn }) => turn);
  const hasActed = (side: string): boolean =>
    movers.includes(side) || reason === "agreement" || (reason === "resignation" && side !== winner);
  const isWonOnBoard = winner !== null && reason !== "timeout" && reason !== "resignation";
  return {
    winner: CORNERS.find((corner) => sideOf(setup, fixture, corner) === winner) ?? null,
    moves: match.moves.length,
    moved: CORNERS.filter((corner) => hasActed(sideOf(setup, fixture, corner))),
    onTime: reason === "timeout",
    isRace: isWonOnBoard && isWonByForce(setup),
  };
}
