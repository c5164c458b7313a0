import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { SECOND } from "../../src/base/time.js";
import { deriveSeed, seededRandom } from "../../src/engine/random.js";
import type { StandIn } from "../../src/playground/stand-in/index.js";
import { Ledger } from "../harness/ledger.js";
import type { Fixture } from "./mix.js";
import { Pair, Tally } from "./pair.js";

const CHANNELS_A_SERVER = 5;
const SEATED_AT_ONCE = 10;

/** Many channels, each with members of its own in the middle of a match. */
export class Crowd {
  readonly ledger = new Ledger();
  private readonly random = seededRandom(1);
  private readonly resting: Pair[] = [];

  constructor(private readonly discord: StandIn) {}

  /** Starts a match for each fixture, by the commands that members use. */
  async seat(fixtures: readonly Fixture[]): Promise<void> {
    const { discord, ledger } = this;
    for (let first = 0; first < fixtures.length; first += CHANNELS_A_SERVER) {
      const server = discord.createServer();
      for (const fixture of fixtures.slice(first, first + CHANNELS_A_SERVER)) {
        const random = seededRandom(deriveSeed(1, this.resting.length));
        this.resting.push(new Pair(discord, ledger, discord.createChannel(server), fixture, random));
      }
    }
    const tally = new Tally();
    await pLimit(SEATED_AT_ONCE).map(this.resting, (pair) => pair.readyBoard(tally));
    if (tally.refusals.length > 0) throw new Error(`A match could not start: ${tally.refusals[0]}`);
  }

  /** Begins turns at a steady rate in random channels, however the earlier ones fare. */
  async play(turnsASecond: number, seconds: number): Promise<Tally> {
    const tally = new Tally();
    const underWay = new Set<Promise<void>>();
    const startedAt = performance.now();
    for (let begun = 0; begun < turnsASecond * seconds; begun++) {
      const early = startedAt + (begun * SECOND) / turnsASecond - performance.now();
      if (early > 0) await sleep(early);
      const [pair] = this.resting.splice(Math.floor(this.random() * this.resting.length), 1);
      if (!pair) continue;
      const turn = pair.takeTurn(tally).finally(() => {
        this.resting.push(pair);
        underWay.delete(turn);
      });
      underWay.add(turn);
    }
    await Promise.all(underWay);
    return tally;
  }
}
