import { writeFileSync } from "node:fs";
import { SingleBar } from "cli-progress";
import { DAILY_BOARDS } from "../src/games/trap-the-cat/bank/daily-boards.js";
import { entriesOf, writePattern, writePuzzle } from "../src/games/trap-the-cat/bank/format.js";
import { daysInCycle, FIRST_DAY, WEEK } from "../src/games/trap-the-cat/daily.js";
import { SIDES } from "../src/games/trap-the-cat/position.js";
import { SIZES } from "../src/games/trap-the-cat/setup.js";
import { findDailyBlocks, puzzleWith } from "./bank/daily.js";
import { fairPatterns, PATTERNS } from "./bank/fair.js";
import { playedPar } from "./bank/par.js";

const USUAL_WEEKS = 105;
const USAGE = `Usage: npm run bank -- [fair | daily [WEEKS] | pars]
  fair          prove the dealer's patterns again
  daily WEEKS   extend the daily boards to this many weeks (default ${USUAL_WEEKS}); stored days never change, later ones do
  pars          play every daily board again for its par; run it after extending them or changing master
With no argument it does the first two.`;

const HEADER = "// Written by `npm run bank`; format.ts reads it.";
const LINE_WIDTH = 224;

function writeModule(name: string, source: string): void {
  writeFileSync(
    new URL(`../src/games/trap-the-cat/bank/${name}.ts`, import.meta.url),
    `${HEADER}\n${source}\n`,
  );
}

function literal(entries: readonly string[], perLine: number): string {
  return `\`${entries.map((entry, index) => (index % perLine === 0 ? "\n" : " ") + entry).join("")}\n\``;
}

function progressBar(name: string, total: number, done: number): SingleBar {
  const bar = new SingleBar({ format: `${name} {bar} {value}/{total}` });
  bar.start(total, done);
  return bar;
}

function buildFair(): void {
  const bar = progressBar("fair", SIDES.length * SIZES.reduce((sum, size) => sum + PATTERNS[size], 0), 0);
  const banks = SIZES.map((size) => {
    const sides = SIDES.map((side) => {
      const entries = Array.from(fairPatterns(size, side), (pattern) => {
        bar.increment();
        return writePattern(pattern);
      });
      return `    ${side}: ${literal(entries, Math.ceil((2 * LINE_WIDTH) / size ** 2))},\n`;
    });
    return `  ${size}: {\n${sides.join("")}  },\n`;
  });
  bar.stop();
  writeModule(
    "fair-boards",
    'import type { Side } from "../position.js";\nimport type { Size } from "../setup.js";\n\n' +
      `export const FAIR_BOARDS: Readonly<Record<Size, Readonly<Record<Side, string>>>> = {\n${banks.join("")}};`,
  );
}

/** It saves after each week, so an interrupted run loses little. */
function extendDaily(weeks: number): void {
  const entries = entriesOf(DAILY_BOARDS);
  const bar = progressBar("daily", Math.max(entries.length, weeks * WEEK), entries.length);
  while (entries.length < weeks * WEEK) {
    const day = FIRST_DAY + entries.length;
    entries.push(writePuzzle(puzzleWith(findDailyBlocks(day), day)));
    bar.increment();
    if (entries.length % WEEK !== 0) continue;
    writeModule("daily-boards", `export const DAILY_BOARDS: string = ${literal(entries, WEEK)};`);
  }
  bar.stop();
  console.log(`The daily bank holds ${entries.length / WEEK} weeks. If it grew, run: npm run bank -- pars`);
}

function playPars(): void {
  const bar = progressBar("pars", daysInCycle(), 0);
  const pars = Array.from({ length: daysInCycle() }, (_, offset) => {
    bar.increment();
    return String(playedPar(FIRST_DAY + offset));
  });
  bar.stop();
  writeModule("daily-pars", `export const DAILY_PARS: string = ${literal(pars, 5 * WEEK)};`);
}

const [part, weeks, extra] = process.argv.slice(2);
const isWeeksValid = weeks === undefined || (part === "daily" && /^[1-9]\d{0,3}$/.test(weeks));
if (![undefined, "fair", "daily", "pars"].includes(part) || !isWeeksValid || extra !== undefined) {
  console.error(USAGE);
  process.exit(part === "--help" ? 0 : 2);
}
if (part === undefined || part === "fair") buildFair();
if (part === undefined || part === "daily") extendDaily(Number(weeks ?? USUAL_WEEKS));
if (part === "pars") playPars();
