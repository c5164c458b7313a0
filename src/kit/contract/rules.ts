import { cellName } from "../../engine/cells.js";
import type { Game, Position } from "../../engine/game.js";
import { MOVE_LIMIT } from "../../engine/history.js";
import { formatPosition, MAX_TEXT_LENGTH } from "../../engine/notation.js";
import { pick, seededRandom } from "../../engine/random.js";
import type { Result } from "../../engine/result.js";
import { MAX_BOARD_SIDE, MAX_MOVE_LENGTH } from "../limits.js";
import { type Check, demand, inEach, isSame, randomMatch } from "./trial.js";

const RANDOM_TEXTS = 400;
const SIGNS = [..."abcfx0123 -,./o#m\u0000é“🐈", "\ud800"];

function refuses(game: Game, position: Position, move: string): boolean {
  try {
    game.play(position, move);
    return false;
  } catch (error) {
    return error instanceof RangeError;
  }
}

function reasonOf(result: Result<unknown>): string | undefined {
  return result.ok ? undefined : result.reason;
}

export const RULE_CHECKS: readonly Check[] = [
  {
    promise: "The same moves always give the same match",
    run({ game, matches }) {
      demand(
        game.setup().turn === game.sides[0],
        `The opening must have ${game.sides[0]} to move, since "sides" names it first.`,
      );
      demand(
        matches.every((positions, index) => isSame(randomMatch(game, index + 1), positions)),
        "A match came out differently the second time. Stored matches are replayed, so the rules may not use Math.random, the clock or a variable that they change.",
      );
    },
  },
  {
    promise: "Every match ends within its limit of moves, with a result",
    run: ({ game, ends }) =>
      inEach(ends, (position) => {
        const outcome = game.outcome(position);
        demand(
          outcome,
          `The match is still going after ${game.moveLimit ?? MOVE_LIMIT} moves. outcome() must end it by then. The kit draws it there if the game has "start" and not "repeats: false".`,
        );
        const { winner, reason } = outcome;
        demand(
          (winner === null || game.sides.includes(winner)) &&
            typeof reason === "string" &&
            /^[\w-]+$/.test(reason),
          `outcome() gave ${JSON.stringify(outcome)}. It must give { winner, reason }: a side, or null for a draw, and a word such as "three-in-a-row".`,
        );
        demand(winner !== null || game.hasDraws, `The match was drawn, but "hasDraws" is false.`);
        demand(game.moves(position).length === 0, "The match is over, but moves() still lists moves.");
        demand(
          reasonOf(game.parseMove(position, "a1")) === "game-over",
          `parseMove() must refuse with "game-over".`,
        );
      }),
  },
  {
    promise: "Every listed move can be played, and typed as it is stored and as it is shown",
    run: ({ game, sample, languages }) =>
      inEach(sample, (position) => {
        const moves = game.moves(position);
        for (const move of moves) {
          demand(
            typeof move === "string" && /^[!-9;-_a-~]+$/.test(move) && move.length <= MAX_MOVE_LENGTH,
            `moves() lists ${JSON.stringify(move)}. A move is text such as "a3-a2": up to ${MAX_MOVE_LENGTH} ASCII characters, with no space, colon or backtick.`,
          );
          demand(moves.indexOf(move) === moves.lastIndexOf(move), `moves() lists ${move} twice.`);
          game.play(position, move);
          const shown = languages.map((words) => ({
            words,
            text: game.view.showMove(position, move, words),
          }));
          for (const { words, text } of [
            { words: languages[0], text: move },
            ...shown.filter(({ text }) => text !== move),
          ]) {
            const typed = ` ${game.caseCounts ? text : text.toUpperCase()} `;
            demand(
              isSame(game.parseMove(position, typed, [words, ...languages]), { ok: true, value: move }),
              `Typing ${typed.trim()} does not give the move ${move}, in ${words.language}.`,
            );
          }
        }
      }),
  },
  {
    promise: "No position comes back after an irreversible move, and no side wins that could not",
    run({ game, matches }) {
      for (const positions of matches) {
        const past = new Set<number | undefined>();
        const winner = game.outcome(positions.at(-1) as Position)?.winner;
        inEach(positions, (position) => {
          const seen = position.history?.seen ?? [];
          demand(
            !position.history || !past.has(seen.at(-1)) || seen.slice(0, -1).includes(seen.at(-1) as number),
            "This position has come back after a move that was called irreversible.",
          );
          past.add(seen.at(-1));
          demand(
            !winner || game.canWin?.(position, winner) !== false,
            `canWin() says no, yet ${winner} went on to win.`,
          );
        });
      }
    },
  },
  {
    promise: "No other move is accepted",
    run({ game, sample }) {
      const cells = Array.from({ length: MAX_BOARD_SIDE ** 2 }, (_, index) =>
        cellName({ row: Math.floor(index / MAX_BOARD_SIDE), column: index % MAX_BOARD_SIDE }),
      );
      const others = new Set([...cells, ...sample.flatMap((position) => game.moves(position)), "", "a1-"]);
      inEach(sample.slice(0, 6), (position) => {
        const legal = game.moves(position);
        for (const text of [...others].filter((move) => !legal.includes(move))) {
          demand(
            refuses(game, position, text),
            `play() must throw a RangeError for "${text}", which moves() does not list.`,
          );
          const typed = game.parseMove(position, text);
          demand(
            !typed.ok || legal.includes(typed.value),
            `parseMove() turns "${text}" into a move that moves() does not list.`,
          );
        }
      });
    },
  },
  {
    promise: "A position survives JSON and position text",
    run: ({ game, sample, ends }) =>
      inEach([...sample, ...ends], (position) => {
        const copy: Position = JSON.parse(JSON.stringify(position));
        demand(
          isSame([game.moves(copy), game.outcome(copy)], [game.moves(position), game.outcome(position)]),
          "A copy of the position plays differently. Keep only plain data in it: no Map, Set or class.",
        );
        const text = game.formatPosition(position);
        const read = game.parsePosition(text);
        const cure = `Make parsePosition() read all that formatPosition() writes${
          reasonOf(read) === "position-symbol"
            ? ` or, without one, list all that a cell can hold in "symbols"`
            : ""
        }.`;
        demand(read.ok, `Its own position text is refused (${reasonOf(read)}). ${cure}`);
        demand(
          game.formatPosition(read.value) === text,
          "Its own position text is read as another position.",
        );
        demand(
          text === formatPosition(position) ||
            game.outcome(position) ||
            isSame(game.moves(read.value), game.moves(position)),
          "Its own position text is read as a position with other moves. Put all that the rules depend on in the text.",
        );
      }),
  },
  {
    promise: "Any text gets a legal move, a position, or a refusal that has a sentence",
    run({ game, sample, languages: [english] }) {
      const random = seededRandom(1);
      const texts = Array.from({ length: RANDOM_TEXTS }, () =>
        Array.from({ length: random() * 8 }, () => pick(SIGNS, random)).join(""),
      );
      for (const text of [...texts, ...game.sides.map((side) => `./. ${side}`)]) {
        inEach([pick(sample, random)], (position) => {
          const move = game.parseMove(position, text);
          demand(
            !move.ok || game.moves(position).includes(move.value),
            `parseMove() turns ${JSON.stringify(text)} into an illegal move.`,
          );
          for (const reason of [move, game.parsePosition(text)].flatMap((result) => reasonOf(result) ?? [])) {
            demand(
              english.has(`fault-${reason}`),
              `The refusal "${reason}" has no sentence. Add "fault-${reason}" to the English words.`,
            );
          }
        });
      }
      const long = "a".repeat(MAX_TEXT_LENGTH + 1);
      const reasons = [game.parseMove(game.setup(), long), game.parsePosition(long)].map(reasonOf);
      demand(
        isSame(reasons, ["too-long", "too-long"]),
        `Text of over ${MAX_TEXT_LENGTH} characters must be refused as "too-long".`,
      );
    },
  },
];
