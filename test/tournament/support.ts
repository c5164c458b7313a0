import { leave, start, withResult } from "../../commands/tournament/rules/steps.js";
import { pairingAt, slotsWhere } from "../../commands/tournament/rules/tournament.js";
import { pick, seededRandom } from "../../src/engine/random.js";

export function signedUp(format, size, more = {}) {
  const entrants = Array.from({ length: size }, (_, index) => ({
    memberId: `m${index}`,
    name: `Name ${index}`,
  }));
  const place = { id: "1", guildId: "2", channelId: "3", organiser: "4", language: "en" };
  return {
    ...place,
    game: "morris",
    format,
    pace: "normal",
    stage: "sign-up",
    entrants,
    rounds: [],
    ...more,
  };
}

export const begun = (format, size, more = {}) => start(signedUp(format, size, more), new Map()).value;
export const game = (winner, moves = 9) => ({
  winner,
  moves,
  moved: [0, 1],
  onTime: false,
  isRace: winner !== null,
});
export const timedOut = (loser, moved = []) => ({
  winner: 1 - loser,
  moves: moved.length,
  moved,
  onTime: true,
});

export function played(tournament, slot, ...games) {
  return games.reduce(
    (rest, result) => withResult(rest, slot, pairingAt(rest, slot).games.length, result),
    tournament,
  );
}

/** Plays at random, with draws, absences and withdrawals, and yields the tournament after each change. */
export function* playOut(first, seed, troubles = 0.05) {
  const random = seededRandom(seed);
  const anyGame = () => game(pick([0, 1, null], random), pick([5, 7, 9], random));
  let tournament = first;
  while (tournament.stage === "playing") {
    yield tournament;
    const slot = pick(
      slotsWhere(tournament, ({ verdict }) => !verdict),
      random,
    );
    if (random() >= troubles) tournament = played(tournament, slot, anyGame(), anyGame());
    else if (random() < 0.3) tournament = played(tournament, slot, timedOut(0), timedOut(1));
    else if (random() < 0.5) tournament = played(tournament, slot, timedOut(0), timedOut(0, [1]));
    else {
      const player = random() < 0.5 ? pairingAt(tournament, slot).players[0] : undefined;
      const { memberId } = tournament.entrants[player] ?? pick(tournament.entrants, random);
      tournament = leave(tournament, memberId).value ?? tournament;
    }
  }
  yield tournament;
}

export const playedOut = (...how) => [...playOut(...how)].at(-1);

/** Such as `2027-01-15 20:00`, by `Intl` alone. */
export const localTime = (time, timeZone) => new Date(time).toLocaleString("sv", { timeZone }).slice(0, 16);
