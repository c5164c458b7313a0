import type { Move } from "../../src/engine/game.js";
import { type Grade, type Judgement, type Mistake, mistakeIn } from "../../src/engine/judgement.js";

/** Of the opening and of the position after each move. They are filled in from the last to the first. */
export type Judgements = readonly (Judgement | undefined)[];

/** The worst first. */
export const GRADES: readonly Grade[] = ["blunder", "mistake", "inaccuracy"];

/** By the page that shows the move, which is its place in the match, from 1. */
export type Mistakes = ReadonlyMap<number, Mistake>;

export function mistakesOf(moves: readonly Move[], judgements: Judgements, hasDraws: boolean): Mistakes {
  const mistakes = new Map<number, Mistake>();
  moves.forEach((move, index) => {
    const [before, after] = judgements.slice(index, index + 2);
    const mistake = before && after && mistakeIn(move, before, after, hasDraws);
    if (mistake) mistakes.set(index + 1, mistake);
  });
  return mistakes;
}

/** Whether the game judges chances of winning, so that its moves are graded and its course is drawn. */
export function hasChances(judgements: Judgements): boolean {
  return judgements.some((judgement) => judgement?.chance !== undefined);
}

/** A move that provably threw a result away is a blunder. */
export function gradeOf({ cost, grade = "mistake" }: Mistake): Grade {
  return cost === "unproven" ? grade : "blunder";
}

/** The page of the first proven mistake, or else of the first of the worst grade, or else the opening. */
export function turningPoint(mistakes: Mistakes): number {
  const rank = (mistake: Mistake): number =>
    mistake.cost === "unproven" ? GRADES.indexOf(gradeOf(mistake)) : -1;
  return [...mistakes].sort(([, one], [, other]) => rank(one) - rank(other))[0]?.[0] ?? 0;
}
