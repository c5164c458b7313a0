import { LEVELS, type Level } from "../../src/engine/game.js";
import { pick, type Random, seededRandom } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import { games } from "../../src/index.js";
import type { PlayableGame } from "../../src/kit/view.js";

const BETWEEN_PEOPLE_SHARE = 0.4;
const MASTER_SHARE = 0.1;
const MOST_MOVES = 20;
/** Their `master` thinks for a second, so a few of its matches would fill the search thread, and hide all else. */
const DEEP_GAMES = ["chess", "checkers", "reversi"];

/** What one channel plays, match after match. */
export interface Fixture {
  readonly game: string;
  /** Absent between people. */
  readonly level?: Level | undefined;
  /** The member's, against the bot. */
  readonly side?: string | undefined;
  /** Where the first match begins. */
  readonly position?: string | undefined;
}

function rulesOf(id: string): PlayableGame {
  const all: readonly PlayableGame[] = Object.values(games);
  return present(
    all.find((game) => game.id === id),
    `the game ${id}`,
  );
}

/** Up to 20 random moves in, and with `side` to move if one is given. */
function positionUnderWay(game: PlayableGame, side: string | undefined, random: Random): string | undefined {
  let position = game.setup({}, Math.floor(random() * 2 ** 32));
  let kept: string | undefined;
  for (let left = Math.floor(random() * (MOST_MOVES + 1)); left > 0; left--) {
    position = game.play(position, pick(game.moves(position), random));
    if (game.outcome(position)) break;
    if (position.turn === (side ?? position.turn)) kept = game.formatPosition(position);
  }
  return kept;
}

function drawLevel(game: PlayableGame, random: Random): Level | undefined {
  const lot = random();
  if (lot < BETWEEN_PEOPLE_SHARE) return undefined;
  const isMaster = lot >= 1 - MASTER_SHARE && !DEEP_GAMES.includes(game.id);
  return isMaster ? "master" : pick(LEVELS.slice(0, -1), random);
}

/** The same for every build that is given the same games. */
export function mixedFixtures(channels: number, gameIds: readonly string[]): Fixture[] {
  const random = seededRandom(1);
  return Array.from({ length: channels }, () => {
    const game = rulesOf(pick(gameIds, random));
    const level = drawLevel(game, random);
    const side = level && game.sides[0];
    return { game: game.id, level, side, position: positionUnderWay(game, side, random) };
  });
}

/** A small host's evening: `master` in the two games that search most, and the rest in turn. */
export function tenFixtures(gameIds: readonly string[]): Fixture[] {
  const others = [undefined, "medium", undefined, "hard", "easy", undefined, "medium", "hard"] as const;
  return [
    { game: "cat-and-mice", level: "master" },
    { game: "trap-the-cat", level: "master" },
    ...others.map((level, index) => ({ game: present(gameIds[index % gameIds.length], "a game"), level })),
  ];
}
