import { bottomLeft, EMPTY, type Naming, routeOf, symbolAt, TOP_LEFT } from "../../engine/cells.js";
import type { CommonFault, Move, OptionSpec, Position } from "../../engine/game.js";
import { bareText, readCells } from "../../engine/notation.js";
import { accept, type Result, refuse } from "../../engine/result.js";
import type { KitFault, Look } from "../definition.js";

const MOVES_NAMED = 8;

export function namingOf({ origin }: Look, { rows }: Position): Naming {
  return origin === "bottom-left" ? bottomLeft(rows.length) : TOP_LEFT;
}

/** Which of `moves` was typed: by its own text, by its cells, or by its destination alone. */
export function readMove(
  position: Position,
  moves: readonly Move[],
  text: string,
  naming: Naming = TOP_LEFT,
): Result<Move, CommonFault | KitFault> {
  const oneOf = (candidates: readonly Move[]): Result<Move, CommonFault> | undefined => {
    if (candidates.length > 1)
      return refuse({ reason: "ambiguous", candidates: candidates.slice(0, MOVES_NAMED) });
    return candidates[0] === undefined ? undefined : accept(candidates[0]);
  };
  const spelled = oneOf(moves.filter((move) => bareText(move) === bareText(text)));
  if (spelled) return spelled;
  const cells = readCells(position.rows, text, naming);
  if (!cells.ok) return cells;
  const typed = cells.value.map(naming.name).join();
  const namesIn = (move: Move): string[] => routeOf(position.rows, move, naming).map(naming.name);
  const meant =
    oneOf(moves.filter((move) => namesIn(move).join() === typed)) ??
    oneOf(moves.filter((move) => namesIn(move).at(-1) === typed));
  if (meant) return meant;
  const isPlacing = cells.value.length === 1 && moves.every((move) => namesIn(move).length === 1);
  if (isPlacing && symbolAt(position.rows, naming.cell(typed)) !== EMPTY) {
    return refuse({ reason: "taken", cell: typed });
  }
  const fromThere = moves.filter((move) => namesIn(move)[0] === typed.split(",")[0]);
  return refuse({
    reason: "illegal-move",
    moves: (fromThere.length > 0 ? fromThere : moves).slice(0, MOVES_NAMED),
  });
}

function fits(spec: OptionSpec, value: unknown): boolean {
  switch (spec.kind) {
    case "boolean":
      return typeof value === "boolean";
    case "text":
      return typeof value === "string";
    case "integer":
      return Number.isInteger(value) && Number(value) >= spec.min && Number(value) <= spec.max;
    case "choice":
      return spec.values.includes(value as number);
  }
}

export function readOptions(
  specs: readonly OptionSpec[],
  given: Readonly<Record<string, unknown>>,
): Result<object, KitFault> {
  const named = specs.filter(({ key }) => given[key] !== undefined);
  const bad = named.find((spec) => !fits(spec, given[spec.key]));
  if (bad) return refuse({ reason: "option-value", option: bad.name });
  return accept(Object.fromEntries(named.map(({ key }) => [key, given[key]])));
}
