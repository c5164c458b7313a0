import { advance, replay, type Seat } from "../../src/engine/match.js";
import { seededRandom } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import { games as listed } from "../../src/games/index.js";
import type { Games } from "../../src/kit/view.js";
import type { MatchTable } from "../../src/tables/table.js";

export const games: Games = new Map(Object.entries(listed));
export const GAME_IDS = [...games.keys()];
export const NOW = 1_800_000_000_000;

export interface Names {
  readonly id: string;
  readonly key: string;
  readonly guildId: string;
  readonly members: readonly [string, string];
}

/** A standard match between two members, played by the game's quick bot to its end or to `mostMoves`. */
export function playedTable(gameId: string, { members, ...names }: Names, mostMoves = Infinity): MatchTable {
  const game = present(games.get(gameId), "a game");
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
    setup: { game, options: {} },
    language: "en",
    terms: { pace: "normal", rated: true, tallied: true, help: false, binding: false },
    clock: { since: NOW, allowed: 600_000, forfeits: false },
    match,
    step: match.moves.length,
    standard: true,
    winnable: false,
    sidesByLot: false,
    assisted: false,
  };
}
