import { present } from "../../src/engine/result.js";
import { MASTER, moveWith } from "../../src/games/chess/bot.js";
import { chess } from "../../src/games/chess/index.js";
import type { ChessPosition } from "../../src/games/chess/position.js";
import { type Level, type Move, pick, type Random } from "../../src/kit/index.js";
import { timed } from "../report.js";
import type { Stockfish } from "./stockfish.js";

export interface Plan {
  readonly seed: number;
  readonly games: number;
  /** Of `master`'s budget. */
  readonly share: number;
  readonly level: Level;
  readonly elo: number;
}

/** A game so far. */
export interface Line {
  readonly start: ChessPosition;
  readonly moves: Move[];
  position: ChessPosition;
}

export type Player = (line: Line) => Move | Promise<Move>;

export function positionOf(fen: string): ChessPosition {
  const position = chess.parsePosition(fen);
  return present(position.ok ? position.value : undefined, `a position in "${fen}"`);
}

export function lineFrom(start: ChessPosition): Line {
  return { start, moves: [], position: start };
}

export function extend(line: Line, move: Move): void {
  line.position = chess.play(line.position, move);
  line.moves.push(move);
}

/** Plays to the end, or until the line has `length` moves. */
export async function playOut(line: Line, white: Player, black: Player, length = Infinity): Promise<Line> {
  while (line.moves.length < length && !chess.outcome(line.position)) {
    extend(line, await (line.position.turn === "white" ? white : black)(line));
  }
  return line;
}

/** It adds the CPU time of each move to `times`. `master` has the bot's deadline, in CPU time too. */
export function gatoAt(level: Level, { share }: Plan, random: Random, times: number[] = []): Player {
  return ({ position }) => {
    const before = process.cpuUsage();
    const stopwatch = (): number => process.cpuUsage(before).user / 1000;
    const { value, milliseconds } = timed(() =>
      level === "master"
        ? moveWith({ ...MASTER, nodes: MASTER.nodes * share }, position, random, stopwatch)
        : chess.bot.choose(position, level, random),
    );
    times.push(milliseconds);
    return value;
  };
}

export function stockfishAt(stockfish: Stockfish, limit: string): Player {
  return async ({ start, moves }) => (await stockfish.search(chess.formatPosition(start), moves, limit)).move;
}

export function atRandom(random: Random): Player {
  return ({ position }) => pick(chess.moves(position), random);
}
