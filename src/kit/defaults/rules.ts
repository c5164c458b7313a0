import { EMPTY, widthOf } from "../../engine/cells.js";
import type { Move, Outcome, Position, Rules } from "../../engine/game.js";
import { drawByHistory, extendHistory, startHistory } from "../../engine/history.js";
import { commonRules, formatPosition, illegalMove, readPosition, readText } from "../../engine/notation.js";
import { accept, refuse } from "../../engine/result.js";
import type { GameDefinition, GridPosition } from "../definition.js";
import { MAX_BOARD_SIDE } from "../limits.js";
import { movesOf, playthrough } from "../playthrough.js";
import { keyOf } from "../position-key.js";
import { readMove, readOptions } from "./notation.js";

const GAMES_SURVEYED = 30;

function readStart({ start, sides }: GameDefinition, options: object, seed: number): Position {
  const text = typeof start === "string" ? start : start(options, seed);
  const [, board, turn] = /^([!-~]+) (\S+)$/.exec(text) ?? [];
  const rows = board?.split("/");
  if (!rows || rows.includes("") || turn === undefined || !sides.includes(turn)) {
    throw new TypeError(
      `"start" must be rows of ASCII symbols joined by "/", a space, and ${sides.join(" or ")}, not ${JSON.stringify(text)}.`,
    );
  }
  if (rows.length > MAX_BOARD_SIDE || widthOf(rows) > MAX_BOARD_SIDE) {
    throw new RangeError(
      `The board has ${rows.length} rows and ${widthOf(rows)} columns. The limit is ${MAX_BOARD_SIDE} of each.`,
    );
  }
  return { rows, turn };
}

function shapeOf({ rows }: Position): string {
  return rows.map((row) => row?.length).join();
}

/** Adds options, notation, the draws by repetition and length, and the refusal of illegal moves. */
export function defaultRules(definition: GameDefinition): Rules<GridPosition> {
  const { sides, options: specs = [], repeats = true, usualSide, favours, foregoneWin } = definition;
  const parseOptions: Rules["parseOptions"] =
    definition.parseOptions ?? ((given) => readOptions(specs, given));
  const carrying = (position: Position, options: object): GridPosition =>
    specs.length > 0 ? { ...position, options } : position;
  let surveyed: string | undefined;

  function setup(given: object = {}, seed = 0): GridPosition {
    const options = parseOptions({ ...given });
    if (!options.ok) throw new RangeError(`These options are refused: ${JSON.stringify(options)}.`);
    return carrying(readStart(definition, options.value, seed), options.value);
  }

  function outcome(position: GridPosition): Outcome | undefined {
    return definition.outcome(position) || (position.history && drawByHistory(position.history));
  }

  function moves(position: GridPosition): Move[] {
    return outcome(position) ? [] : [...movesOf(definition, position)];
  }

  function play(position: GridPosition, move: Move): GridPosition {
    if (!moves(position).includes(move)) throw illegalMove(position, move);
    const next = definition.play(position, move);
    if (!Array.isArray(next?.rows) || shapeOf(next) !== shapeOf(position) || !sides.includes(next.turn)) {
      throw new TypeError(
        `play() must return { rows, turn } with a board of the same shape, but ${move} in "${formatPosition(position)}" gave ${JSON.stringify(next)}.`,
      );
    }
    const after = carrying(next, position.options ?? {});
    if (!repeats) return after;
    const history = position.history ?? startHistory(keyOf(position));
    return { ...after, history: extendHistory(history, keyOf(after), false) };
  }

  function symbolsBeside(opening: Position): string[] {
    surveyed ??=
      definition.symbols ??
      Array.from({ length: GAMES_SURVEYED }, (_, seed) =>
        playthrough({ sides, moves, play, outcome }, setup({}, seed), seed),
      )
        .flat()
        .reduce((known, { rows }) => [...new Set(known + rows.join(""))].join(""), "");
    return [...new Set(EMPTY + surveyed + opening.rows.join(""))];
  }

  return {
    ...commonRules,
    sides,
    hasDraws: definition.hasDraws ?? true,
    ...(usualSide && { usualSide }),
    ...(favours && { favours }),
    ...(foregoneWin && { foregoneWin }),
    options: specs,
    parseOptions,
    isStandard:
      definition.isStandard ?? ((options) => Object.values(options).every((value) => value === false)),
    setup,
    moves,
    play,
    outcome,
    parseMove(position, text) {
      if (outcome(position)) return refuse({ reason: "game-over" });
      const folded = readText(text);
      if (!folded.ok) return folded;
      if (moves(position).includes(text)) return accept(text);
      return (
        definition.parseMove?.(position, folded.value) ?? readMove(position, moves(position), folded.value)
      );
    },
    parsePosition(text, given = {}) {
      const options = parseOptions({ ...given });
      if (!options.ok) return options;
      const opening = setup(options.value);
      // Every stored match is opened this way, and that should not cost a survey.
      if (text === formatPosition(opening)) return accept(opening);
      const read = readPosition(text, symbolsBeside(opening), sides);
      if (!read.ok) return read;
      const position = carrying(read.value, options.value);
      if (shapeOf(position) !== shapeOf(opening)) {
        return refuse({ reason: "position-shape", example: formatPosition(opening) });
      }
      const fault = definition.faultOfPosition?.(position);
      if (fault) return { ok: false, ...(fault as { reason: string }) };
      const isStuck = !outcome(position) && definition.moves(position).length === 0;
      return isStuck ? refuse({ reason: "position-stuck" }) : accept(position);
    },
  };
}
