import { pick, seededRandom, shuffled } from "../../../src/engine/random.js";
import { CROSS } from "../../../src/games/cat-and-mice/board.js";
import { catAndMice as game } from "../../../src/games/cat-and-mice/index.js";

export { game };

export function read(text) {
  const result = game.parsePosition(text);
  if (!result.ok) throw new Error(`${text}: ${result.reason}`);
  return result.value;
}

/** `placed("d4", "d5 e5", "cat")` */
export function placed(cat, mice, turn) {
  const rows = "--...--/--...--/......./......./......./--...--/--...--".split("/").map((row) => [...row]);
  const put = (name, symbol) => {
    rows[Number(name[1]) - 1]["abcdefg".indexOf(name[0])] = symbol;
  };
  put(cat, "c");
  for (const mouse of mice.split(" ")) put(mouse, "m");
  return read(`${rows.map((row) => row.join("")).join("/")} ${turn}`);
}

export const after = (position, moves) => moves.split(" ").reduce(game.play, position);

/** Pieces thrown on the board, which gives far more chains than real games do. */
export function scattered(seed, mice = 4 + (seed % 10)) {
  const random = seededRandom(seed);
  const [cat, ...others] = shuffled(CROSS.points, random).map(
    ({ row, column }) => `${"abcdefg"[column]}${row + 1}`,
  );
  return placed(cat, others.slice(0, mice).join(" "), pick(game.sides, random));
}

export const unfinished = (count, make = scattered) =>
  Array.from({ length: count }, (_, seed) => make(seed)).filter((position) => !game.outcome(position));

/** Every position of a seeded match of the short game, played at random. */
export function shortMatch(seed) {
  const random = seededRandom(seed);
  const positions = [game.setup({ short: true })];
  for (let last = positions[0]; !game.outcome(last); last = positions.at(-1)) {
    positions.push(game.play(last, pick(game.moves(last), random)));
  }
  return positions;
}

export const SHORT_POSITIONS = Array.from({ length: 40 }, (_, seed) => shortMatch(seed)).flat();

/** The cat has thousands of chains here, some of which come back to where it stands. */
export const FEAST = placed("c3", "d3 c4 e4 d5 d4 b4 f4 b3 f3 a4 g4 b5 f5", "cat");

/** The mice win with e2-d2. */
export const NET = "--cmm--/--m.m--/..m.m../......./......./--...--/--...-- mice";
