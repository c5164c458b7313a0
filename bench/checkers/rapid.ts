import * as rapidDraughts from "rapid-draughts/english";
import type { Move, Position } from "../../src/engine/game.js";
import { pick, seededRandom } from "../../src/engine/random.js";
import { present } from "../../src/engine/result.js";
import { checkers } from "../../src/games/checkers/index.js";
import { cellsOf, type Side, takenBy } from "../../src/games/checkers/rules.js";
import type { Contender } from "../deep/series.js";

interface RivalMove {
  readonly origin: number;
  readonly destination: number;
  readonly captures: readonly number[];
}

interface RivalGame {
  readonly player: "dark" | "light";
  readonly board: readonly { readonly piece?: { readonly player: string; readonly king: boolean } }[];
  readonly moves: readonly RivalMove[];
  move(move: RivalMove): void;
}

/** Its own declarations import each other without extensions, which Node's resolution does not follow. */
const { EnglishDraughts, EnglishDraughtsComputerFactory } = rapidDraughts as unknown as {
  EnglishDraughts: { setup(data?: object): RivalGame };
  EnglishDraughtsComputerFactory: { alphaBeta(options: object): (game: RivalGame) => Promise<RivalMove> };
};

/** A move as rapid-draughts sees it: its two ends and what it takes, by the standard numbers less one. */
function asRival(move: Move): RivalMove {
  const [route, captures] = [cellsOf(move), takenBy(move)].map((cells) =>
    cells.map(({ row, column }) => row * 4 + (column >> 1)),
  ) as [number[], number[]];
  return { origin: route[0] as number, destination: route.at(-1) as number, captures };
}

function textOf({ origin, destination, captures }: RivalMove): string {
  return `${origin} ${destination} ${captures.toSorted()}`;
}

function positionText(rival: RivalGame): string {
  const cells = rival.board.map(({ piece }) => {
    const man = piece ? (piece.player === "dark" ? "x" : "o") : ".";
    return piece?.king ? man.toUpperCase() : man;
  });
  const side = rival.player === "dark" ? "black" : "white";
  return `${cells.join("").match(/.{8}/g)?.join("/")} ${side}`;
}

/** rapid-draughts counts a king's first cell as taken all through its jumps, so it cannot come round to it. */
function comesFullCircle(move: Move): boolean {
  return move.includes(move.slice(0, 2), 2);
}

export interface Comparison {
  readonly positions: number;
  /** Positions where a king can jump in a circle, in which only the other pieces' moves were compared. */
  readonly circles: readonly string[];
  readonly disagreements: readonly string[];
}

/** Plays random games in both programs, and compares the board and the legal moves at every turn. */
export function compareRules(games: number, seed: number): Comparison {
  const random = seededRandom(seed);
  const circles: string[] = [];
  const disagreements: string[] = [];
  let positions = 0;
  for (let game = 0; game < games; game++) {
    const rival = EnglishDraughts.setup();
    let position = checkers.setup();
    for (; checkers.outcome(position)?.winner !== null; positions++) {
      const text = checkers.formatPosition(position);
      const legal = checkers.moves(position);
      const circling = legal.filter(comesFullCircle).map((move) => asRival(move).origin);
      if (circling.length > 0) circles.push(text);
      const [ours, theirs] = [legal.map(asRival), rival.moves].map((moves) =>
        moves
          .filter(({ origin }) => !circling.includes(origin))
          .map(textOf)
          .sort()
          .join(),
      );
      const agrees = ours === theirs && text === positionText(rival);
      if (!agrees) disagreements.push(text);
      const shared = legal.filter((move) => !circling.includes(asRival(move).origin));
      if (!agrees || shared.length === 0) break;
      const move = pick(shared, random);
      rival.move(asRival(move));
      position = checkers.play(position, move);
    }
  }
  return { positions, circles, disagreements };
}

/** Its alpha-beta, with its own evaluation and its search of captures. */
export function rapidAt(maxDepth: number): Contender {
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth });
  return {
    name: `rapid-draughts at depth ${maxDepth}`,
    async choose(position) {
      const legal = checkers.moves(position as Position<Side>);
      if (legal.length === 1) return legal[0] as Move;
      const chosen = await computer(rivalAt(position));
      const takesAll = (move: RivalMove): boolean =>
        chosen.captures.every((cell) => move.captures.includes(cell));
      return present(
        legal.find((move) => textOf(asRival(move)) === textOf(chosen)) ??
          legal.find((move) => comesFullCircle(move) && takesAll(asRival(move))),
        "the rival's move among the legal ones",
      );
    },
  };
}

/** For each standard number, its bit on rapid-draughts' board. */
const BITS = [
  11, 5, 31, 25, 10, 4, 30, 24, 3, 29, 23, 17, 2, 28, 22, 16, 27, 21, 15, 9, 26, 20, 14, 8, 19, 13, 7, 1, 18,
  12, 6, 0,
];

function rivalAt({ rows, turn }: Position): RivalGame {
  const dark = rows.flatMap((text, row) => [...text].filter((_, column) => (row + column) % 2 === 1));
  const setOf = (symbols: string): number =>
    BITS.reduce((set, bit, square) => (symbols.includes(dark[square] as string) ? set + 2 ** bit : set), 0);
  return EnglishDraughts.setup({
    player: turn === "black" ? "dark" : "light",
    board: { dark: setOf("xX"), light: setOf("oO"), king: setOf("XO") },
  });
}
