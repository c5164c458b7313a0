import { chooseMove, solve } from "../../src/engine/search.js";
import { trapTheCat as game } from "../../src/games/trap-the-cat/index.js";
import { drawNaively } from "../pictures/baseline.js";
import { check, printRow, quantile, seeds, timed } from "../report.js";

const BOARDS = 200;
const BOARDS_PER_DRAWING = 5;
const MOST_DRAWINGS = 15;
const MOST_MEGABYTES = 128;
const MATCHES_PER_COUNT = 10;
/** About 2 s, on a machine where the drawing takes 20 ms. */
const MOST_DRAWINGS_A_MOVE = 100;

const drawings: number[] = [];
let peakMegabytes = 0;

/** This thread's heap and buffers: what a worker would hold. */
function noteMemory(): void {
  const { heapTotal, external } = process.memoryUsage();
  peakMegabytes = Math.max(peakMegabytes, (heapTotal + external) / 1e6);
}

function solveBoards(blocks: number, maxNodes: number): { solved: number; medianTime: number } {
  const runs = seeds(blocks === 0 ? 1 : BOARDS).map((seed) => {
    // Between the boards, so that a busy machine slows both alike.
    if (seed % BOARDS_PER_DRAWING === 0) drawings.push(timed(drawNaively).milliseconds);
    const run = timed(() => solve(game, game.setup({ blocks }, seed), { maxNodes }));
    noteMemory();
    return run;
  });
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
  return { solved: winners.length / runs.length, medianTime: quantile(times, 0.5) };
}

function timeMaster(blocks: number): number {
  const times: number[] = [];
  const closings: number[] = [];
  for (const seed of seeds(MATCHES_PER_COUNT)) {
    let position = game.setup({ blocks }, seed);
    let blocksInPen = 0;
    while (!game.outcome(position)) {
      if (position.turn === "trapper" && game.foregoneWin?.(position)) blocksInPen++;
      const { value, milliseconds } = timed(() => chooseMove(game, position, { level: "master", seed }));
      noteMemory();
      times.push(milliseconds);
      position = game.play(position, value);
    }
    if (blocksInPen > 0) closings.push(blocksInPen);
  }
  const closing = closings.length > 0 ? `${quantile(closings, 0.5)}, at most ${quantile(closings, 1)}` : "-";
  printRow([blocks, times.length, ...[0.5, 1].map((share) => quantile(times, share).toFixed(1)), closing]);
  return quantile(times, 1);
}

export function measureSpeed(): void {
  console.log("solve on random 11×11 boards, trapper to move, choice of move included");
  printRow(["blocks", "solved", "trapper wins", "median nodes", "90th", "most", "median ms", "most ms"]);
  const eight = solveBoards(8, 1e6);
  const six = solveBoards(6, 3e6);
  solveBoards(4, 3e6);
  solveBoards(0, 3e6);
  const drawing = quantile(drawings, 0.5);
  const ratio = eight.medianTime / drawing;
  console.log(
    `  A naive drawing takes ${drawing.toFixed(1)} ms; an 8-block board ${ratio.toFixed(2)} times that.`,
  );
  check("8 blocks: 98% within 1 million nodes", eight.solved >= 0.98);
  check(`8 blocks: a median of at most ${MOST_DRAWINGS} drawings`, ratio <= MOST_DRAWINGS);
  check("6 blocks: 90% within 3 million nodes", six.solved >= 0.9);

  console.log(`master against itself, ${MATCHES_PER_COUNT} matches each`);
  printRow(["blocks", "moves", "median ms", "most ms", "blocks to close the pen"]);
  const slowest = Math.max(...[8, 5, 0].map(timeMaster));
  check(`no move takes over ${MOST_DRAWINGS_A_MOVE} drawings`, slowest <= MOST_DRAWINGS_A_MOVE * drawing);
  check(
    `heap and buffers under ${MOST_MEGABYTES} MB: ${peakMegabytes.toFixed(0)} MB`,
    peakMegabytes < MOST_MEGABYTES,
  );
}
