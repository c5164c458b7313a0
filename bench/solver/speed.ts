import { chooseMove, solve } from "../../src/engine/search.js";
import { trapTheCat as game } from "../../src/games/trap-the-cat/index.js";
import { printRow, quantile, seeds, timed } from "../report.js";

const BOARDS = 200;
const MATCHES_PER_COUNT = 10;

function solveBoards(blocks: number): void {
  const runs = seeds(blocks === 0 ? 1 : BOARDS).map((seed) =>
    timed(() => solve(game, game.setup({ blocks }, seed))),
  );
  const winners = runs.flatMap(({ value }) => (value.solved ? [value.winner] : []));
  const nodes = runs.map(({ value }) => value.nodes);
  const times = runs.map(({ milliseconds }) => milliseconds);
  printRow([
    blocks,
    `${winners.length}/${runs.length}`,
    winners.filter((winner) => winner === "trapper").length,
    ...[0.5, 0.9, 1].map((share) => quantile(nodes, share)),
    ...[0.5, 1].map((share) => quantile(times, share).toFixed(1)),
  ]);
}

function timeMaster(blocks: number): void {
  const times: number[] = [];
  const closings: number[] = [];
  for (const seed of seeds(MATCHES_PER_COUNT)) {
    let position = game.setup({ blocks }, seed);
    let blocksInPen = 0;
    while (!game.outcome(position)) {
      if (position.turn === "trapper" && game.foregoneWin?.(position)) blocksInPen++;
      const { value, milliseconds } = timed(() => chooseMove(game, position, { level: "master", seed }));
      times.push(milliseconds);
      position = game.play(position, value);
    }
    if (blocksInPen > 0) closings.push(blocksInPen);
  }
  const closing = closings.length > 0 ? `${quantile(closings, 0.5)}, at most ${quantile(closings, 1)}` : "-";
  printRow([blocks, times.length, ...[0.5, 1].map((share) => quantile(times, share).toFixed(1)), closing]);
}

/** It reports, and sets no target: the load benchmark holds the one that matters. */
export function measureSpeed(): void {
  console.log("solve on random 11×11 boards, trapper to move, choice of move included");
  printRow(["blocks", "solved", "trapper wins", "median nodes", "90th", "most", "median ms", "most ms"]);
  for (const blocks of [8, 6, 4, 0]) solveBoards(blocks);
  console.log(`master against itself, ${MATCHES_PER_COUNT} matches each`);
  printRow(["blocks", "moves", "median ms", "most ms", "blocks to close the pen"]);
  for (const blocks of [8, 5, 0]) timeMaster(blocks);
}
