import type { Move, Position } from "../../engine/game.js";
import { COLOURS } from "../colours.js";
import { BUTTON_ROWS, BUTTONS_IN_ROW, MAX_DESCRIPTION } from "../limits.js";
import type { Pen, Style } from "../scene.js";
import type { Frame, PlayableGame, Selection } from "../view.js";
import { optionWords, sideWords, type Words } from "../words.js";
import { type Check, demand, inEach, isSame } from "./trial.js";

const MAX_LABEL = 80;
const MAX_MENU_CHOICES = 25;
const MAX_LINK = 512;
const LONGEST_WORDS = { name: 80, summary: 100, rules: 1200, typing: 400 } as const;
const COMMAND_NAME = /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u;

function movesWithinReach({ view }: PlayableGame, position: Position, words: Words): Move[] {
  const reached = new Set<Move>();
  const selections = new Set<Selection | undefined>([undefined]);
  for (const selection of selections) {
    const { rows, menu } = view.controls(position, words, selection);
    demand(
      rows.length <= BUTTON_ROWS && rows.every(({ length }) => length <= BUTTONS_IN_ROW),
      `controls() gives more than ${BUTTON_ROWS} rows of ${BUTTONS_IN_ROW} buttons.`,
    );
    demand(
      (menu?.choices.length ?? 0) <= MAX_MENU_CHOICES,
      `A menu has more than ${MAX_MENU_CHOICES} choices.`,
    );
    const controls = [
      ...rows.flat(),
      ...(menu?.choices ?? []).map((choice) => ({ ...choice, kind: "select" as const })),
    ];
    demand(
      selection === undefined || controls.some((each) => each.kind === "select" && !each.selection),
      `The selection "${selection}" has no way back. Add a "select" button without a selection.`,
    );
    for (const control of controls) {
      demand(
        control.label && control.label.length <= MAX_LABEL,
        `A button's label must have 1 to ${MAX_LABEL} characters.`,
      );
      if (control.kind === "move") reached.add(control.move);
      if (control.kind === "select") selections.add(control.selection);
    }
  }
  return [...reached];
}

function checkColours({ fill, line }: Style): void {
  for (const colour of [fill, line]) {
    demand(
      !colour || colour in COLOURS,
      `There is no colour "${colour}". Use one of: ${Object.keys(COLOURS).join(", ")}.`,
    );
  }
}

/** Paints nothing, so the checks need no canvas. */
const DRY_PEN: Pen = {
  shape: (_, style) => checkColours(style),
  oval: (...parts) => checkColours(parts[4]),
  box: (...parts) => checkColours(parts[5]),
  text: (...parts) => checkColours({ fill: parts[3].colour }),
  placed: (_, paint) => paint(),
  inside: (_, paint) => paint(),
};

function checkPicture({ view }: PlayableGame, frame: Frame): void {
  const { backdrop, stamps } = view.picture(frame);
  for (const sprite of [backdrop, ...stamps.map((stamp) => stamp.sprite)]) {
    const isWhole = [sprite.width, sprite.height].every((size) => Number.isInteger(size) && size > 0);
    demand(isWhole, `The sprite "${sprite.key}" must be a whole number of pixels wide and high.`);
    sprite.paint(DRY_PEN);
  }
}

export const VIEW_CHECKS: readonly Check[] = [
  {
    promise: "Its words and options fit Discord's limits",
    run({ game, languages }) {
      for (const words of languages) {
        for (const [key, longest] of Object.entries(LONGEST_WORDS)) {
          demand(words.has(key) && words.say(key), `The English words need "${key}".`);
          const { length } = words.say(key);
          demand(
            length <= longest,
            `In ${words.language}, "${key}" has ${length} characters. The limit is ${longest}.`,
          );
        }
        const options = game.options.map(({ name }) => optionWords(words, name).name);
        for (const name of [words.say("command"), ...options]) {
          demand(
            COMMAND_NAME.test(name),
            `In ${words.language}, "${name}" cannot name a command or option. Use up to 32 lower-case letters and hyphens.`,
          );
        }
        for (const side of game.sides) sideWords(words, side);
      }
    },
  },
  {
    promise: "The buttons and the suggestions reach every move",
    run: ({ game, sample, languages: [english] }) =>
      inEach(sample, (position) => {
        const moves = game.moves(position).sort();
        const offers = {
          "controls()": movesWithinReach(game, position, english),
          "suggestions()": game.view.suggestions(position, english).map(({ move }) => move),
        };
        for (const { move, label } of game.view.suggestions(position, english)) {
          const typed = game.parseMove(position, label);
          demand(
            !typed.ok || typed.value === move,
            `The suggestion "${label}" is for ${move}, but reads as another move.`,
          );
        }
        for (const [source, offered] of Object.entries(offers)) {
          const missed = moves.find((move) => !offered.includes(move));
          demand(!missed, `${source} does not offer the move ${missed}.`);
          demand(isSame(offered.sort(), moves), `${source} offers a move that is not legal, or one twice.`);
        }
      }),
  },
  {
    promise: "The alt text tells every board from every other",
    run({ game, sample, matches, languages }) {
      for (const words of languages) {
        const boards = new Map<string, string>();
        inEach([...sample, ...(matches[0]?.slice(0, -1) ?? [])], (position) => {
          const text = game.view.describe(position, words);
          const board = position.rows.join("/");
          demand(
            text.length < MAX_DESCRIPTION,
            `In ${words.language}, describe() must stay under ${MAX_DESCRIPTION} characters.`,
          );
          demand(
            (boards.get(text) ?? board) === board,
            `describe() says the same as of ${boards.get(text)}.`,
          );
          boards.set(text, board);
          game.view.notices?.(position, words);
        });
      }
    },
  },
  {
    promise: "Every board can be drawn from either side, with its last move and a hint",
    run: ({ game, sample, ends }) =>
      inEach([...sample, ...ends], (position) => {
        const [move] = game.moves(position);
        for (const viewer of game.sides) {
          demand(game.view.diagram(position, viewer), "diagram() gives no text.");
          checkPicture(game, {
            position,
            viewer,
            caption: "?",
            better: move,
            outcome: game.outcome(position),
          });
        }
        if (!move) return;
        const next = game.play(position, move);
        checkPicture(game, {
          position: next,
          previous: position,
          lastMove: move,
          caption: "?",
          outcome: game.outcome(next),
        });
      }),
  },
  {
    promise: "A finished match's numbers, file and link are sound, where it has them",
    run({ game, matches, moves }) {
      const { moveNumber, matchFile, matchLink } = game.view;
      matches.forEach((positions, index) => {
        const numbers = positions.map((position) => moveNumber?.(position) ?? 0);
        demand(
          numbers.every((number, ply) => Number.isInteger(number) && number >= (numbers[ply - 1] ?? 0)),
          "moveNumber() must give whole numbers that never fall.",
        );
        const outcome = game.outcome(positions.at(-1) as Position);
        if (!outcome) return;
        const match = { positions, moves: moves[index] ?? [], outcome };
        const file = matchFile?.(match, { players: ["A", "B"], endedAt: 0 });
        demand(
          !matchFile || (file?.text && /^[\w-]+\.\w+$/.test(file.name)),
          `matchFile() must give { name, text }, with a plain name such as "game.txt".`,
        );
        const link = matchLink?.(match) ?? "https://";
        demand(
          link.startsWith("https://") && link.length <= MAX_LINK,
          `matchLink() must give an https address of up to ${MAX_LINK} characters.`,
        );
      });
    },
  },
];
