import { SingleBar } from "cli-progress";
import type { Position } from "../../src/engine/game.js";
import { deriveSeed, seededRandom } from "../../src/engine/random.js";
import { solve } from "../../src/engine/search.js";
import { fieldOf, freeAround, moveAt, routesOut } from "../../src/games/trap-the-cat/field.js";
import { trapTheCat } from "../../src/games/trap-the-cat/index.js";
import { rankBy } from "../../src/games/trap-the-cat/instinct.js";
import { dash } from "../../src/games/trap-the-cat/levels.js";
import { check, printRow } from "../report.js";
import { playMatch } from "./duel.js";
import { botAt, type Player } from "./players.js";
import { estimate, formatEstimate } from "./tally.js";

const TRAPPERS = ["classic", "easy", "medium", "hard", "master"] as const;
const MASTER_TARGET = 0.98;
const COLUMN_WIDTHS = [24, 24, 24];

/** Steps along a random shortest path to the edge. */
const nearestCat: Player = {
  name: "nearest",
  choose(_game, { rows }: Position, seed) {
    const field = fieldOf(rows);
    return moveAt(field, dash(field, seededRandom(seed)));
  },
};

/** Steps closer to the edge, to where the most shortest paths lead out. Ties go clockwise from the west. */
const mostRoutesCat: Player = {
  name: "most routes",
  choose(_game, { rows }: Position) {
    const field = fieldOf(rows);
    const { steps, ways } = routesOut(field);
    const [best] = rankBy(freeAround(field, field.cat), (step) => [
      -(steps[step] as number),
      ways[step] as number,
    ]);
    return moveAt(field, best as number);
  },
};

/** How often each level traps the cats that people know from elsewhere. A missed target sets the exit code. */
export function runFamousCats(boards: number): void {
  const cats = [botAt("classic"), nearestCat, mostRoutesCat];
  const seeds = Array.from({ length: boards }, (_, board) => deriveSeed(1, board));
  const winnable = seeds.filter((seed) => {
    const solution = solve(trapTheCat, trapTheCat.setup({}, seed));
    return solution.solved && solution.winner === "trapper";
  });
  console.log(
    `\nCats trapped on ${boards} boards with 8 blocks; ${winnable.length} can be won against any cat`,
  );
  printRow(["trapper", ...cats.map(({ name }) => name)], COLUMN_WIDTHS);
  for (const level of TRAPPERS) {
    const bar = new SingleBar({ format: `${level} {bar} {value}/{total}`, clearOnComplete: true });
    bar.start(cats.length * boards, 0);
    const scores = cats.map((cat) => {
      const trapped = seeds.filter((seed) => {
        bar.increment();
        return playMatch(trapTheCat, [botAt(level), cat], seed).winner === "trapper";
      });
      return estimate(trapped.length, boards);
    });
    bar.stop();
    printRow([level, ...scores.map(formatEstimate)], COLUMN_WIDTHS);
    if (level !== "master") continue;
    const isMet = scores.every(({ share }) => share >= MASTER_TARGET);
    check(`master traps each cat on ${100 * MASTER_TARGET}% or more`, isMet);
  }
}
