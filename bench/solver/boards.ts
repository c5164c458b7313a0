import { playedPar } from "../../scripts/bank/par.js";
import { FAIR_BOARDS } from "../../src/games/trap-the-cat/bank/fair-boards.js";
import { entriesOf, readPattern } from "../../src/games/trap-the-cat/bank/format.js";
import { dailyBoard, dailyPar, daysInCycle, FIRST_DAY } from "../../src/games/trap-the-cat/daily.js";
import { dealer } from "../../src/games/trap-the-cat/dealer.js";
import { SIDES, type Side } from "../../src/games/trap-the-cat/position.js";
import { DEFAULT_BLOCKS, openingWith, SIZES, type Size, setup } from "../../src/games/trap-the-cat/setup.js";
import { check, printRow, quantile, seeds, timed } from "../report.js";
import { winnerOf } from "./winner.js";

const RANDOM_BOARDS = 400;
const DEALS = 10_000;

function measureDefaults(): void {
  console.log(`Share of ${RANDOM_BOARDS} random boards that the trapper wins`);
  printRow(["size", "default", "2 fewer", "1 fewer", "at default"]);
  for (const size of SIZES) {
    const shares = [2, 1, 0].map((fewer) => {
      const options = { size, blocks: DEFAULT_BLOCKS[size] - fewer };
      const wins = seeds(RANDOM_BOARDS).filter((seed) => winnerOf(setup(options, seed)) === "trapper");
      return `${((100 * wins.length) / RANDOM_BOARDS).toFixed(0)}%`;
    });
    printRow([size, DEFAULT_BLOCKS[size], ...shares]);
  }
}

/** A block never helps the cat, so a pattern's worst board for the side proves all of its boards. */
function isBankSound(size: Size, side: Side): boolean {
  const patterns = entriesOf(FAIR_BOARDS[size][side]).map(readPattern);
  const proven = patterns.filter(
    ({ blocked, spare }) =>
      winnerOf(openingWith(size, side === "cat" ? [...blocked, ...spare] : blocked)) === side,
  );
  const deals = timed(() => seeds(DEALS).map((seed) => dealer.winnable({ size }, side, seed)?.rows.join()));
  const microseconds = (1000 * deals.milliseconds) / DEALS;
  printRow([
    size,
    side,
    `${proven.length}/${patterns.length}`,
    new Set(deals.value).size,
    microseconds.toFixed(0),
  ]);
  return proven.length === patterns.length;
}

export function checkBoards(): void {
  measureDefaults();
  console.log(`The bank, proven again, and the different boards in ${DEALS} deals`);
  printRow(["size", "side", "proven", "different", "µs a deal"]);
  const verdicts = SIZES.flatMap((size) => SIDES.map((side) => isBankSound(size, side)));
  check("every pattern is won by its side", verdicts.every(Boolean));
  const days = seeds(daysInCycle()).map((offset) => FIRST_DAY + offset);
  check(
    `the trapper wins all ${days.length} daily boards`,
    days.every((day) => winnerOf(dailyBoard(day)) === "trapper"),
  );
  const pars = days.map(dailyPar);
  check(
    `master scores par on each: from ${quantile(pars, 0)} to ${quantile(pars, 1)}, with a median of ${quantile(pars, 0.5)}`,
    days.every((day) => playedPar(day) === dailyPar(day)),
  );
}
