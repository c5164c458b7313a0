import type { Level } from "../../src/engine/game.js";
import { pick, seededRandom } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import { solve } from "../../src/engine/search.js";
import { dailyBoard, daysInCycle, FIRST_DAY } from "../../src/games/trap-the-cat/daily.js";
import { cellAt, type Field, fieldOf, moveAt } from "../../src/games/trap-the-cat/field.js";
import { stepsBetween } from "../../src/games/trap-the-cat/hex.js";
import { trapTheCat as game } from "../../src/games/trap-the-cat/index.js";
import { winningMoves } from "../../src/games/trap-the-cat/master.js";
import { padFor } from "../../src/games/trap-the-cat/pad.js";
import { cellsOfPad, PAD } from "../../src/games/trap-the-cat/pad-shape.js";
import type { TrapPosition } from "../../src/games/trap-the-cat/position.js";
import { Prover } from "../../src/games/trap-the-cat/solver/prover.js";
import { check, printRow, quantile, seeds, timed } from "../report.js";

/** The pad was tuned on the first 245 days and on seeds under 100. */
const UNSEEN_DAY = FIRST_DAY + 245;
const UNSEEN_SEED = 1000;
const MATCHES = 140;
const CATS: readonly Level[] = ["medium", "hard", "master"];
const WANTED = 0.99;
/** No way of pressing without thought may win more first moves than this. */
const MOST_LUCK = 1 / 3;

interface Turn {
  readonly position: TrapPosition;
  readonly field: Field;
  readonly wins: readonly number[];
  readonly pad: readonly number[];
}

function turnAt(position: TrapPosition, prover?: Prover): Turn {
  const field = fieldOf(position.rows);
  const wins = winningMoves(prover ?? new Prover(field, Number.POSITIVE_INFINITY), field, "trapper");
  return { position, field, wins: present(wins, "a proof"), pad: padFor(field) };
}

/** The trapper plays any winning move by lot. Turns on which every block wins are left out: no pad can fail them. */
function turnsFrom(opening: TrapPosition, cat: Level, seed: number): Turn[] {
  const random = seededRandom(seed);
  const prover = new Prover(fieldOf(opening.rows), Number.POSITIVE_INFINITY);
  const turns: Turn[] = [];
  for (let position = opening; !game.outcome(position) && !game.foregoneWin?.(position); ) {
    const turn = turnAt(position, prover);
    if (turn.wins.length === 0) break;
    if (turn.wins.length < game.moves(position).length) turns.push(turn);
    position = game.play(position, moveAt(turn.field, pick(turn.wins, random)));
    if (!game.outcome(position)) position = game.play(position, game.bot.choose(position, cat, random));
  }
  return turns;
}

function centredPad(field: Field): number[] {
  const { size } = field.grid;
  const { row, column } = cellAt(field, field.cat);
  const start = (line: number): number => Math.max(0, Math.min(size - PAD, line - (PAD >> 1)));
  return cellsOfPad(start(row) * size + start(column), size);
}

function meanOf(turns: readonly Turn[], value: (turn: Turn) => number | boolean): number {
  return turns.reduce((sum, turn) => sum + Number(value(turn)), 0) / turns.length;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const holdsWin = (cells: readonly number[], { wins }: Turn): boolean =>
  cells.some((cell) => wins.includes(cell));

function reportCover(name: string, turns: readonly Turn[]): number {
  const share = meanOf(turns, (turn) => holdsWin(turn.pad, turn));
  const centred = meanOf(turns, (turn) => holdsWin(centredPad(turn.field), turn));
  printRow([name, turns.length, percent(share), percent(centred)], [30]);
  return share;
}

/** The chance of a win for someone who presses by lot among the free buttons that score highest. */
function luckOf(turns: readonly Turn[], score: (turn: Turn, cell: number) => number): number {
  return meanOf(turns, (turn) => {
    const free = turn.pad.filter((cell) => turn.field.free[cell]);
    const highest = Math.max(...free.map((cell) => score(turn, cell)));
    const pressed = free.filter((cell) => score(turn, cell) === highest);
    return pressed.filter((cell) => turn.wins.includes(cell)).length / pressed.length;
  });
}

function reportLuck(firsts: readonly Turn[]): void {
  const away = ({ field }: Turn, cell: number): number =>
    stepsBetween(cellAt(field, field.cat), cellAt(field, cell));
  const ways = {
    "any button": luckOf(firsts, () => 0),
    "the furthest from the cat": luckOf(firsts, away),
    "the nearest to the cat": luckOf(firsts, (turn, cell) => -away(turn, cell)),
    "the luckiest fixed button": Math.max(
      ...seeds(PAD * PAD).map((slot) => luckOf(firsts, ({ pad }, cell) => Number(cell === pad[slot]))),
    ),
  };
  console.log("First moves of the dailies that are won by pressing");
  for (const [name, luck] of Object.entries(ways)) printRow([name, percent(luck)], [30]);
  check(`none wins over ${percent(MOST_LUCK)}`, Math.max(...Object.values(ways)) <= MOST_LUCK);
}

function hintsOffThePad(turns: readonly Turn[]): number {
  return turns.filter((turn) => {
    const hint = solve(game, turn.position);
    const isOnPad = turn.pad.some((cell) => hint.solved && moveAt(turn.field, cell) === hint.move);
    return holdsWin(turn.pad, turn) && !isOnPad;
  }).length;
}

export function measurePad(): void {
  const firsts = seeds(daysInCycle()).map((offset) => turnAt(dailyBoard(FIRST_DAY + offset)));
  const dailies = seeds(MATCHES).map((match) => turnsFrom(dailyBoard(UNSEEN_DAY + match), "master", match));
  const played = (deal: (seed: number) => TrapPosition | undefined): Turn[] =>
    seeds(MATCHES).flatMap((match) =>
      turnsFrom(present(deal(UNSEEN_SEED + match), "a board"), CATS[match % CATS.length] as Level, match),
    );
  const groups = {
    "dailies, first move": firsts,
    "dailies, every move": dailies.flat(),
    "dealt boards, 7 to 11 a side": played((seed) =>
      game.dealer?.winnable({ size: 7 + 2 * (Math.floor(seed / CATS.length) % 3) }, "trapper", seed),
    ),
    "random boards": played((seed) => game.setup({}, seed)),
  };
  console.log("Won positions with a winning move on the pad, and on a pad centred on the cat");
  printRow(["", "positions", "on the pad", "centred"], [30]);
  const shares = Object.entries(groups).map(([name, turns]) => reportCover(name, turns));
  reportCover(
    "dailies, second move alone",
    dailies.flatMap((turns) => turns.slice(1, 2)),
  );
  check(`at least ${percent(WANTED)} in each of the first four rows`, Math.min(...shares) >= WANTED);
  reportLuck(firsts);

  const turns = dailies.flat();
  const astray = hintsOffThePad(turns);
  check(`no hint leaves a pad that holds a win: ${astray} of ${turns.length} did`, astray === 0);
  const times = seeds(9).map(() => timed(() => turns.map(({ field }) => padFor(field))).milliseconds);
  console.log(
    `  Placing a pad takes ${((1000 * quantile(times, 0.5)) / turns.length).toFixed(0)} µs of CPU.`,
  );
}
