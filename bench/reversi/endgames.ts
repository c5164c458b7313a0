import { readFileSync } from "node:fs";
import { boardOf } from "../../src/games/reversi/bot.js";
import { reversi } from "../../src/games/reversi/index.js";
import type { ReversiPosition } from "../../src/games/reversi/rules.js";
import { Endgame } from "../../src/games/reversi/search/endgame.js";
import { DISC } from "../../src/games/reversi/search/patterns.js";
import { alphaBeta, chooseMove, solve } from "../../src/kit/index.js";
import { check, count, printRow, timed } from "../report.js";

/** The first of the FForum problems, which have at most 16 empty cells. */
const SHORT_PROBLEMS = 19;

export interface Problem {
  readonly position: ReversiPosition;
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

/** Whether a solver of the game's own pays: the CPU that it and the kit's search take to prove the same results. */
function compareSearches(problems: readonly Problem[]): void {
  const boards = problems.map(({ position }) => boardOf(position));
  const probe = boardOf(reversi.setup());
  const own = timed(() =>
    boards.map(({ discs }) =>
      new Endgame((at) => probe.load(at).evaluate() / DISC, 16).solve(discs, -1, 1, 1e8),
    ),
  );
  const shared = timed(() => boards.filter((board) => alphaBeta(board, { maxNodes: 1e6 }).proven).length);
  console.log(
    `  The solver proves the first ${boards.length} in ${own.milliseconds.toFixed(0)} ms.`,
    `The kit's search proves ${shared.value} in ${shared.milliseconds.toFixed(0)} ms.`,
  );
}

export function measureEndgames(path: string): void {
  printRow(["problem", "empty cells", "best lead", "master", "ms", "solve"]);
  const problems = readFileSync(path, "utf8").trim().split("\n").map(readProblem);
  const results = problems.map(attempt);
  compareSearches(problems.slice(0, SHORT_PROBLEMS));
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
