import { advance, replay, type Seat } from "../../src/engine/match.js";
import { seededRandom } from "../../src/engine/random.js";
import { type GameId, games } from "../../src/games/index.js";
import type { PlayableGame } from "../../src/kit/view.js";
import type { MatchTable } from "../../src/tables/table.js";

export const NOW = 1_800_000_000_000;

export interface Names {
  readonly id: string;
  readonly key: string;
  readonly guildId: string;
  readonly members: readonly [string, string];
}

/** A standard match between two members, played by the game's quick bot to its end or to `mostMoves`. */
export function playedTable(gameId: GameId, { members, ...names }: Names, mostMoves = Infinity): MatchTable {
  const game: PlayableGame = games[gameId];
  const seed = 1;
  const random = seededRandom(seed);
  const seat = (id: string): Seat => ({ kind: "member", id });
  const opening = game.formatPosition(game.setup({}, seed));
  let match = replay(game, {
    options: {},
    seed,
    opening,
    seats: [seat(members[0]), seat(members[1])],
    moves: [],
  });
  while (!match.outcome && match.moves.length < mostMoves) {
    match = advance(game, match, game.bot.quickMove(match.position, random));
  }
  return {
    ...names,
    kind: "match",
    setup: { game: gameId, options: {} },
    language: "en",
    waitingSince: NOW,
    messageId: "1400000000000000000",
    match,
    step: match.moves.length,
    standard: true,
    winnable: false,
    sidesByLot: false,
    assisted: false,
    idleMinutes: 10,
    reminded: false,
  };
}
