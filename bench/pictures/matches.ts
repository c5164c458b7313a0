import type { Move, Position } from "../../src/engine/game.js";
import { deriveSeed, pick, seededRandom } from "../../src/engine/random.js";
import { type GameId, games } from "../../src/games/index.js";
import type { Frame, PlayableGame } from "../../src/kit/view.js";
import { sideWords, type Words } from "../../src/kit/words.js";
import { Catalogue, ENGLISH } from "../../src/locales/catalogue.js";

export interface Subject {
  readonly game: PlayableGame;
  readonly words: Words;
}

const english = new Catalogue().in(ENGLISH);

export const SUBJECTS = Object.fromEntries(
  Object.values<PlayableGame>(games).map((game) => [game.id, { game, words: english.of(game) }]),
) as Readonly<Record<GameId, Subject>>;

/** Every frame of one match between players who tap a move's button at random. */
export function framesOfMatch({ game, words }: Subject, seed: number, options: object = {}): Frame[] {
  const random = seededRandom(seed);
  const frames: Frame[] = [];
  let position = game.setup(options, seed);
  let last: { previous: Position; lastMove: Move } | undefined;
  for (;;) {
    const outcome = game.outcome(position);
    const shown = { position, ...last, outcome, detail: `Move ${frames.length + 1}` };
    if (outcome)
      return [
        ...frames,
        { ...shown, caption: outcome.winner ? sideWords(words, outcome.winner).wins : "Draw" },
      ];
    const { rows, offered, held } = game.view.controls(position, words);
    frames.push({ ...shown, offered, held, caption: sideWords(words, position.turn).toMove });
    const buttons = rows.flat().flatMap((control) => (control.kind === "move" ? control.move : []));
    last = {
      previous: position,
      lastMove: pick(buttons.length > 0 ? buttons : game.moves(position), random),
    };
    position = game.play(position, last.lastMove);
  }
}

/** Frames of seeded matches in playing order, no two with the same position and last move. */
export function distinctFrames(subject: Subject, count: number, seed: number): Frame[] {
  const frames = new Map<string, Frame>();
  for (let match = 0; frames.size < count; match++) {
    for (const frame of framesOfMatch(subject, deriveSeed(seed, match))) {
      frames.set(`${subject.game.formatPosition(frame.position)} ${frame.lastMove}`, frame);
    }
  }
  return [...frames.values()].slice(0, count);
}
