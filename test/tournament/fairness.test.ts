import fc from "fast-check";
import { expect, test } from "vitest";
import { DECIDER } from "../../commands/tournament/rules/pairing.js";
import { podiumOf, scoresOf } from "../../commands/tournament/rules/standings.js";
import {
  cancel,
  checkIn,
  join,
  leave,
  remove,
  withoutMember,
} from "../../commands/tournament/rules/steps.js";
import {
  FORMATS,
  isOver,
  pairingAt,
  plannedRounds,
  playerOf,
  slotsWhere,
} from "../../commands/tournament/rules/tournament.js";
import { begun, game, played, timedOut } from "./support.js";

const RESULTS = [
  game(null),
  game(0, 5),
  game(1, 5),
  game(0, 7),
  game(1, 7),
  timedOut(0),
  timedOut(1),
  timedOut(0, [1]),
  timedOut(1, [0]),
];
const results = fc.array(fc.constantFrom(...RESULTS), { minLength: 1, maxLength: 6 });
const member = fc.nat(11).map((index) => `m${index}`);
const event = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.record({
      kind: fc.constant("game"),
      board: fc.nat(7),
      result: fc.constantFrom(...RESULTS),
    }),
  },
  fc.record({
    kind: fc.constantFrom("leave", "erase", "join", "remove", "check-in"),
    board: fc.nat(7),
    member,
    by: member,
  }),
);
const openSlots = (tournament) => slotsWhere(tournament, ({ verdict }) => !verdict);

function after(tournament, { kind, board, result, member, by }) {
  if (isOver(tournament)) return tournament;
  const open = openSlots(tournament);
  const slot = open[board % open.length];
  if (kind === "game") return played(tournament, slot, result);
  if (kind === "erase") return withoutMember(tournament, member);
  const steps = {
    leave: () => leave(tournament, member),
    join: () => join(tournament, member, member),
    remove: () => remove(tournament, member, by),
    "check-in": () => checkIn(tournament, slot, member),
  };
  return steps[kind]().value ?? tournament;
}

/** A tournament at any point of any history. */
const anyTournament = fc
  .tuple(
    fc.constantFrom(...FORMATS),
    fc.integer({ min: 2, max: 9 }),
    fc.nat(),
    fc.array(event, { maxLength: 40, size: "max" }),
  )
  .map(([format, size, id, events]) => events.reduce(after, begun(format, size, { id: `${id}` })));

/** Plays `pattern` over and over, and fails if that takes more games than the rounds can hold. */
function finished(tournament, pattern) {
  const most = plannedRounds(tournament) * tournament.entrants.length * (DECIDER + 1);
  let now = tournament;
  for (let count = 0; count < most && !isOver(now); count++)
    now = played(now, openSlots(now)[0], pattern[count % pattern.length]);
  expect(now.stage).toBe("finished");
  return now;
}

const check = (...property) => fc.assert(fc.property(...property), { seed: 21, numRuns: 400 });

test("every tournament ends, whatever has happened and however its games go", () => {
  check(anyTournament, results, (tournament, pattern) => {
    const pairings = finished(tournament, pattern).rounds.flat();
    expect(
      pairings.filter(
        ({ verdict, games }) => !verdict || verdict.by === "seed" || games.length > DECIDER + 1,
      ),
    ).toEqual([]);
  });
});

test("whoever leaves or erases loses the pairing that they are in, and gains no point or medal", () => {
  check(anyTournament, member, fc.boolean(), results, (tournament, id, erases, pattern) => {
    const left = leave(tournament, id);
    if (!left.ok) return;
    const player = playerOf(tournament, id);
    const end = finished(erases ? withoutMember(tournament, id) : left.value, pattern);
    expect(scoresOf(end)[player].points).toBe(scoresOf(tournament)[player].points);
    expect(podiumOf(end).flat()).not.toContain(player);
    expect(join(left.value, id, "").ok).toBe(false);
    for (const slot of openSlots(tournament)) {
      const { players, verdict } = pairingAt(end, slot);
      if (players.includes(player))
        expect(verdict).toEqual({ by: "forfeit", winner: 1 - players.indexOf(player) });
    }
  });
});

test("nobody both has a result in a tournament and removes a player from it, or cancels it", () => {
  check(anyTournament, member, member, (tournament, by, other) => {
    if (by === other || isOver(tournament)) return;
    const removed = remove(tournament, other, by);
    if (playerOf(tournament, by) !== undefined)
      expect([removed.ok, cancel(tournament, by).ok]).toEqual([false, false]);
    else if (removed.ok) expect(join(removed.value, by, "").ok).toBe(false);
  });
});
