import { deriveSeed } from "../../src/engine/random.js";
import { fourInARow as game } from "../../src/games/four-in-a-row/index.js";
import { type Game, solve } from "../../src/kit/index.js";
import { playMatch } from "../arena/duel.js";
import { botAt, type Player, twoPlyPlayer } from "../arena/players.js";
import { check, count, quantile, seeds, timed } from "../report.js";

const MATCHES_AS = { x: 1000, o: 9 };
const SLOWEST_MS = 1000;
const OPPONENTS = [twoPlyPlayer, botAt("medium"), botAt("hard")];

/** Master's time for a move on each side, and whether it has a proven win at every turn as X. */
export function measureMaster(seed: number): void {
  for (const side of game.sides) {
    const times: number[] = [];
    let unproven = 0;
    let mostNodes = 0;
    const master: Player = {
      name: "master",
      choose(_, position, moveSeed) {
        const { value, milliseconds } = timed(() => botAt("master").choose(game, position, moveSeed));
        times.push(milliseconds);
        const solution = solve(game as Game, position);
        if (!solution.solved) unproven++;
        mostNodes = Math.max(mostNodes, solution.nodes);
        return value;
      },
    };
    const wins = seeds(MATCHES_AS[side]).filter((match) => {
      const opponent = OPPONENTS[match % OPPONENTS.length] ?? twoPlyPlayer;
      return (
        playMatch(game, side === "x" ? [master, opponent] : [opponent, master], deriveSeed(seed, match))
          .winner === side
      );
    }).length;
    const [median, slowest] = [0.5, 1].map((share) => quantile(times, share));
    console.log(
      `Master as ${side}: won ${wins} of ${MATCHES_AS[side]} against two-ply, medium and hard in turn`,
    );
    console.log(
      `  ${count(times.length)} moves, ${unproven} unproven, at most ${count(mostNodes)} nodes; CPU ${median?.toFixed(2)} ms at the median, ${slowest?.toFixed(0)} ms at most`,
    );
    check(`no move over ${SLOWEST_MS} ms`, Number(slowest) <= SLOWEST_MS);
    if (side === "x") check("every match won, every move proven", wins === MATCHES_AS.x && unproven === 0);
  }
}
