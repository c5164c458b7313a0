import { readFileSync } from "node:fs";
import type { Position } from "../../src/engine/game.js";
import { chooseMove, solve } from "../../src/engine/search.js";
import { reversi } from "../../src/games/reversi/index.js";
import { check, count, printRow, timed } from "../report.js";

/** The first of the FForum problems, which have at most 16 empty cells. */
const SHORT_PROBLEMS = 19;

export interface Problem {
  readonly position: Position;
  /** The mover's final lead after each move, the best first. */
  readonly leads: ReadonlyMap<string, number>;
}

/** A line of an `.obf` file: 64 cells, the side to move, then moves with their leads (`G8:+18;`). */
export function readProblem(line: string): Problem {
  const rows = line.slice(0, 64).toLowerCase().replaceAll("-", ".").match(/.{8}/g) ?? [];
  const scored = line.toLowerCase().matchAll(/([a-h]\d):([-+]\d+)/g);
  return {
    position: { rows, turn: line[65] === "X" ? "black" : "white" },
    leads: new Map(Array.from(scored, ([, move = "", lead]) => [move, Number(lead)])),
  };
}

function attempt({ position, leads }: Problem, index: number): { keeps: boolean; proves: boolean } {
  const best = Math.max(...leads.values());
  const { value: move, milliseconds } = timed(() => chooseMove(reversi, position, { level: "master" }));
  const solution = solve(reversi, position);
  const keeps = (played = ""): boolean => Math.sign(leads.get(played) ?? Number.NaN) === Math.sign(best);
  const result =
    solution.solved && (solution.winner === null ? 0 : solution.winner === position.turn ? 1 : -1);
  const proves = solution.solved && result === Math.sign(best) && keeps(solution.move);
  const empties = position.rows.join("").split(".").length - 1;
  const proof = solution.solved ? `${proves ? "proven" : "WRONG"} in ${count(solution.nodes)}` : "not proven";
  printRow([index + 1, empties, best, `${move} ${leads.get(move)}`, Math.round(milliseconds), proof]);
  if (solution.solved && !proves) process.exitCode = 1;
  return { keeps: keeps(move), proves };
}

export function measureEndgames(path: string): void {
  printRow(["problem", "empty cells", "best lead", "master", "ms", "solve"]);
  const results = readFileSync(path, "utf8").trim().split("\n").map(readProblem).map(attempt);
  const [short, long] = [results.slice(0, SHORT_PROBLEMS), results.slice(SHORT_PROBLEMS)];
  const [kept, proven] = [long.filter(({ keeps }) => keeps), long.filter(({ proves }) => proves)];
  console.log(
    `  Of the other ${long.length}, master keeps the result in ${kept.length} and solve proves ${proven.length}.`,
  );
  check(
    `master keeps the best result in the first ${SHORT_PROBLEMS}, and solve proves them`,
    short.every(({ keeps, proves }) => keeps && proves),
  );
}
