import { nextRound } from "../../commands/tournament/rules/rounds.js";
import type { Corner, Tournament } from "../../commands/tournament/rules/tournament.js";
import { pick, seededRandom } from "../../src/engine/random.js";

const WINNERS: readonly (Corner | null)[] = [0, 1, null];

/** How many milliseconds each round of one Swiss takes to pair, with results drawn by lot. */
export function pairingTimes(size: number, rounds: number, seed: number): number[] {
  const random = seededRandom(seed);
  let tournament: Tournament = {
    ...{ id: "1", guildId: "1", channelId: "1", language: "en", game: "tic-tac-toe", pace: "normal" },
    ...{ format: "swiss", roundsAsked: rounds, stage: "playing", entrants: Array(size).fill({}), rounds: [] },
  };
  return Array.from({ length: rounds }, () => {
    const startedAt = performance.now();
    const round = nextRound(tournament) ?? [];
    const taken = performance.now() - startedAt;
    const decided = round.map((pairing) => {
      const winner = pairing.players[1] === null ? 0 : pick(WINNERS, random);
      return { ...pairing, verdict: { winner, by: winner === null ? "draw" : "games" } } as const;
    });
    tournament = { ...tournament, rounds: [...tournament.rounds, decided] };
    return taken;
  });
}
