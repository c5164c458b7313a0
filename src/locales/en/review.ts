import { english } from "../grammar.js";
import { code } from "../markdown.js";

export const hint = {
  caption: (move: string): string => `Hint: ${move}`,
  wins: (move: string): string => `Play ${code(move)}. **Proven:** it wins with best play.`,
  draws: (move: string): string =>
    `Play ${code(move)}. **Proven:** it holds the draw, and nothing does better.`,
  loses: (move: string): string =>
    `Try ${code(move)}. **Proven:** best play beats you from here, so hope for a slip.`,
  guess: (move: string): string =>
    `Try ${code(move)}. This is **a guess**: the position is too deep to prove.`,
  assisted: "This match now counts as assisted.",
};

export const review = {
  title: (game: string): string => `Review: ${game}`,
  working: "Gato is going through the match…",
  drawing: "Gato is drawing the match…",
  opening: "The opening",
  played: (number: number, total: number, side: string, move: string): string =>
    `Move ${number} of ${total} · ${side}: ${code(move)}`,
  threwWin: (better: string): string => `❌ **This threw away a win.** ${code(better)} would have kept it.`,
  threwDraw: (better: string): string => `❌ **This threw away a draw.** ${code(better)} would have held it.`,
  doubtful: (better: string): string => `❓ **Probably a mistake (unproven).** ${code(better)} looks better.`,
  betterCaption: (better: string): string => `Better: ${better}`,
  provenWin: (wins: string): string => `Proven, with best play from here: ${wins}.`,
  provenDraw: "Proven: best play from here is a draw.",
  seemsAhead: (side: string): string => `Unproven. Seems to be ahead: ${side}.`,
  seemsLevel: "Unproven. Neither side seems clearly ahead.",
  mistakes: (numbers: readonly string[]): string =>
    `The match turned at ${english.plural(numbers.length, "move", "moves")} ${english.and(numbers)}.`,
  manyMistakes: (count: number): string => `The match turned ${count} times.`,
  noMistakes: "No move threw away a win or a draw.",
  noMistakesFound: "No mistake was found, but part of the match is unproven.",
  animation: (game: string, moves: number): string =>
    `A match of ${game} in ${english.count(moves, "move", "moves")}.`,
  entry: {
    won: "won",
    lost: "lost",
    drawn: "drawn",
    solo: "against yourself",
    ago: english.ago,
  },
};
