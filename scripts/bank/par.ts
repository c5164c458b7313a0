import type { Move } from "../../src/engine/game.js";
import { deriveSeed, seededRandom } from "../../src/engine/random.js";
import { bot } from "../../src/games/trap-the-cat/bot.js";
import { dailyBoard } from "../../src/games/trap-the-cat/daily.js";
import { fieldOf, isWalledIn } from "../../src/games/trap-the-cat/field.js";
import { trapTheCat as rules } from "../../src/games/trap-the-cat/index.js";
import { scoreOf } from "../../src/games/trap-the-cat/score.js";

/** `master` against itself until the cat is walled in, seeded as the day's attempts are: by the day. */
export function parLine(day: number): Move[] {
  const moves: Move[] = [];
  for (let position = dailyBoard(day); !isWalledIn(fieldOf(position.rows)); ) {
    const move = bot.choose(position, "master", seededRandom(deriveSeed(day, moves.length)));
    moves.push(move);
    position = rules.play(position, move);
  }
  return moves;
}

export function playedPar(day: number): number {
  return scoreOf(dailyBoard(day), parLine(day));
}
