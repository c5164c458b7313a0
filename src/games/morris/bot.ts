import type { Bot, Move } from "../../engine/game.js";
import { MOVE_LIMIT } from "../../engine/history.js";
import { horizonOf } from "../../kit/repetition.js";
import { solvedGameBot } from "../../kit/skill.js";
import { boardAfter, keyOf } from "./board.js";
import type { MorrisPosition } from "./position.js";
import { distancesAvoiding } from "./retrograde.js";
import { rules } from "./rules.js";

function scorerFor(position: MorrisPosition): (move: Move) => number {
  const { drawn, pliesLeft } = horizonOf(position);
  const distances = distancesAvoiding(new Set(drawn));
  return (move) => {
    const distance = distances.get(keyOf(boardAfter(position, move)));
    if (distance === undefined || distance >= pliesLeft) return 0;
    return (distance % 2 === 0 ? 1 : -1) * (MOVE_LIMIT - distance);
  };
}

export const bot: Bot<MorrisPosition> = solvedGameBot(rules, scorerFor, {
  easy: { best: 0, alertness: 0.3 },
  medium: { best: 0.25, alertness: 0.85 },
  hard: { best: 0.75, alertness: 1 },
});
