import { EMPTY, widthOf } from "../../engine/cells.js";
import type { Move, Position, Rules } from "../../engine/game.js";
import { drawByHistory, extendHistory, MOVE_LIMIT, startHistory } from "../../engine/history.js";
import { formatPosition, MAX_TEXT_LENGTH, readPosition, readText } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import type { GameDefinition, GridPosition } from "../definition.js";
import { MAX_BOARD_SIDE } from "../limits.js";
import { movesOf } from "../playthrough.js";
import { keyOf } from "../position-key.js";
import { surveyOf } from "../survey.js";
import type { PlayableGame } from "../view.js";
import type { Words } from "../words.js";
import { namingOf, readMove, readOptions } from "./notation.js";

function readStart(text: string, sides: readonly string[]): Position {
  const [, board, turn] = /^([!-~]+) (\S+)$/.exec(text) ?? [];
  const rows = board?.split("/");
  if (!rows || rows.includes("") || turn === undefined || !sides.includes(turn)) {
    throw new TypeError(
      `"start" must be rows of ASCII symbols joined by "/", a space, and ${sides.join(" or ")}, not ${JSON.stringify(text)}.`,
    );
  }
  return { rows, turn };
}

function checkSize({ rows }: Position): void {
  if (rows.length <= MAX_BOARD_SIDE && widthOf(rows) <= MAX_BOARD_SIDE) return;
  throw new RangeError(
    `The board has ${rows.length} rows and ${widthOf(rows)} columns. The limit is ${MAX_BOARD_SIDE} of each.`,
  );
}

function haveOneShape({ rows }: Position, other: Position): boolean {
  return (
    rows.length === other.rows.length && rows.every((row, index) => row?.length === other.rows[index]?.length)
  );
}

/** A turn asks the same of one position several times. */
function rememberingLast<Value>(work: (position: Position) => Value): (position: Position) => Value {
  let asked: Position | undefined;
  let answer: Value;
  return (position) => {
    if (position !== asked) answer = work(position);
    asked = position;
    return answer;
  };
}

type KitRules = Rules<GridPosition> & Pick<PlayableGame, "parseMove" | "caseCounts" | "survey">;

/** Adds options, notation, the draws by repetition and length, and the refusal of illegal moves. */
export function defaultRules(definition: GameDefinition): KitRules {
  const { sides, start, options: specs = [], repeats = true, moveLimit = MOVE_LIMIT } = definition;
  const { usualSide, favours, foregoneWin, canWin, caseCounts = false, positionKey = keyOf } = definition;
  const format = definition.formatPosition ?? formatPosition;
  const parseOptions: Rules["parseOptions"] =
    definition.parseOptions ?? ((given) => readOptions(specs, given));
  const carrying = (position: Position, options: object): GridPosition =>
    specs.length > 0 ? { ...position, options } : position;
  const withoutPast = (position: GridPosition): GridPosition =>
    repeats ? { ...position, history: startHistory(positionKey(position)) } : position;

  function setup(given: object = {}, seed = 0): GridPosition {
    const options = parseOptions({ ...given });
    if (!options.ok)
      throw new RangeError(`The options ${JSON.stringify(given)} are refused: ${JSON.stringify(options)}.`);
    const text = typeof start === "string" ? start : start(options.value, seed);
    const opening =
      definition.parsePosition?.(text, options.value) ??
      accept(carrying(readStart(text, sides), options.value));
    if (!opening.ok) throw new TypeError(`parsePosition() refuses "start" (${opening.reason}).`);
    checkSize(opening.value);
    return withoutPast(opening.value);
  }

  const outcome = rememberingLast(
    (position) =>
      definition.outcome(position) || (position.history && drawByHistory(position.history, moveLimit)),
  );
  const legalMoves = rememberingLast((position) => (outcome(position) ? [] : movesOf(definition, position)));
  const moves = (position: GridPosition): Move[] => [...legalMoves(position)];
  const isLegal = (position: GridPosition, move: Move): boolean =>
    definition.isLegal
      ? typeof move === "string" && !outcome(position) && definition.isLegal(position, move)
      : legalMoves(position).includes(move);

  function play(position: GridPosition, move: Move): GridPosition {
    if (!isLegal(position, move)) {
      throw new RangeError(
        `${JSON.stringify(move)} is not a legal move in "${format(position)}". Take one from moves() or parseMove().`,
      );
    }
    const next = definition.play(position, move);
    if (!Array.isArray(next?.rows) || !haveOneShape(next, position) || !sides.includes(next.turn)) {
      throw new TypeError(
        `play() must return { rows, turn } with a board of the same shape, but ${move} in "${format(position)}" gave ${JSON.stringify(next)}.`,
      );
    }
    const after = position.options ? { ...next, options: position.options } : next;
    if (!repeats) return after;
    const history = position.history ?? startHistory(positionKey(position));
    const irreversible = definition.isIrreversible?.(position, move) ?? false;
    return Object.assign({}, after, { history: extendHistory(history, positionKey(after), irreversible) });
  }

  const survey = surveyOf({ sides, moveLimit, setup, moves, play, outcome });

  function readRows(text: string, options: object): Result<GridPosition> {
    const opening = setup(options);
    // Every stored match is opened this way, and that should not cost a survey.
    if (text === format(opening)) return accept(opening);
    const symbols = definition.symbols ?? survey.symbols();
    const read = readPosition(text, [...new Set(EMPTY + symbols + opening.rows.join(""))], sides);
    if (!read.ok) return read;
    return haveOneShape(read.value, opening)
      ? accept(carrying(read.value, options))
      : refuse({ reason: "position-shape", example: format(opening) });
  }

  return {
    sides,
    moveLimit,
    caseCounts,
    hasDraws: definition.hasDraws ?? true,
    ...(usualSide && { usualSide }),
    ...(favours && { favours }),
    ...(foregoneWin && { foregoneWin }),
    ...(canWin && { canWin }),
    ...(definition.symbols === undefined && !definition.parsePosition && { survey }),
    options: specs,
    parseOptions,
    isStandard:
      definition.isStandard ?? ((options) => Object.values(options).every((value) => value === false)),
    setup,
    turn: ({ turn }) => turn,
    moves,
    play,
    outcome,
    formatMove: (move) => move,
    formatPosition: format,
    parseMove(position: GridPosition, text: string, languages: readonly Words[] = []) {
      if (outcome(position)) return refuse({ reason: "game-over" });
      const folded = readText(text, caseCounts);
      if (!folded.ok) return folded;
      if (isLegal(position, text)) return accept(text);
      return (
        definition.parseMove?.(position, folded.value, languages) ??
        readMove(position, legalMoves(position), folded.value, namingOf(definition, position))
      );
    },
    parsePosition(text, given = {}) {
      const options = parseOptions({ ...given });
      if (!options.ok) return options;
      if (text.length > MAX_TEXT_LENGTH) return refuse({ reason: "too-long", limit: MAX_TEXT_LENGTH });
      const read = (definition.parsePosition ?? readRows)(text, options.value);
      if (!read.ok) return read;
      const position = withoutPast(read.value);
      const fault = definition.faultOfPosition?.(position);
      if (fault) return { ok: false, ...(fault as { reason: string }) };
      const isStuck = !outcome(position) && definition.moves(position).length === 0;
      return isStuck ? refuse({ reason: "position-stuck" }) : accept(position);
    },
  };
}
