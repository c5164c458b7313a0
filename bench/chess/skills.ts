import { readFileSync } from "node:fs";
import { chess } from "../../src/games/chess/index.js";
import type { ChessPosition } from "../../src/games/chess/position.js";
import { type Random, seededRandom, shuffled } from "../../src/kit/index.js";
import { check, count, quantile, seeds } from "../report.js";
import {
  extend,
  gatoAt,
  lineFrom,
  type Plan,
  type Player,
  playOut,
  positionOf,
  stockfishAt,
} from "./players.js";
import { Stockfish } from "./stockfish.js";

const HARD_PUZZLE = 1600;
const DEFENCE = "nodes 20000";

/** The first move is the opponent's. Every move of the solver must be the given one, or give mate. */
async function solves(player: Player, fen: string, moves: readonly string[]): Promise<boolean> {
  const line = lineFrom(positionOf(fen));
  for (const [index, move] of moves.entries()) {
    const chosen = index % 2 === 0 ? move : await player(line);
    extend(line, chosen);
    if (chosen !== move) return chess.outcome(line.position)?.reason === "checkmate";
  }
  return true;
}

export async function measurePuzzles(file: string, plan: Plan): Promise<void> {
  const master = gatoAt("master", plan, seededRandom(plan.seed));
  const results: { rating: number; isSolved: boolean }[] = [];
  for (const row of readFileSync(file, "utf8").trim().split("\n").slice(1)) {
    const [, fen = "", moves = "", rating] = row.split(",");
    results.push({ rating: Number(rating), isSolved: await solves(master, fen, moves.split(" ")) });
  }
  console.log(`Puzzles solved whole, at ${plan.share} of master's budget`);
  for (const [least, target] of [
    [0, 90],
    [HARD_PUZZLE, 80],
  ] as const) {
    const rated = results.filter(({ rating }) => rating >= least);
    const solved = rated.filter(({ isSolved }) => isSolved).length;
    check(
      `${target}% of those rated ${least} or more: ${count(solved)} of ${count(rated.length)}`,
      100 * solved >= target * rated.length,
    );
  }
}

/** White to move, with this piece against a bare king, all placed by lot. */
function endingWith(piece: string, random: Random): ChessPosition {
  for (;;) {
    const cells = shuffled([...`Kk${piece}`.padEnd(64, ".")], random).join("");
    const position = chess.parsePosition(`${cells.match(/.{8}/g)?.join("/")} w - - 0 20`);
    if (position.ok) return position.value;
  }
}

export async function measureEndings(plan: Plan): Promise<void> {
  const random = seededRandom(plan.seed);
  const stockfish = await Stockfish.open();
  for (const piece of "QR") {
    const lengths: number[] = [];
    let repeated = 0;
    for (const _ of seeds(plan.games)) {
      const line = lineFrom(endingWith(piece, random));
      const { position, moves } = await playOut(
        line,
        gatoAt("master", plan, random),
        stockfishAt(stockfish, DEFENCE),
      );
      const seen = position.history?.seen ?? [];
      if (new Set(seen).size < seen.length) repeated++;
      if (chess.outcome(position)?.winner === "white") lengths.push((moves.length + 1) / 2);
    }
    console.log(
      `K${piece} against K, at ${plan.share} of master's budget: mate in ${quantile(lengths, 0.5)} at the median, ${quantile(lengths, 1)} at most`,
    );
    check(`every game won (${lengths.length} of ${plan.games})`, lengths.length === plan.games);
    check(`no game with a repeated position (${repeated})`, repeated === 0);
  }
  stockfish.close();
}
