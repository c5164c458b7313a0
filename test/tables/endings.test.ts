import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { SYSTEM } from "../../src/tables/action.js";
import { changesRatings, isLive, OFFER_KINDS, PACES } from "../../src/tables/table.js";
import { ANA, BEN, CLEO, member, Sitting } from "./support.js";

const by = fc.constantFrom(ANA, BEN, member("ana", true), CLEO);
const anything = fc.oneof(
  fc.record({ by, kind: fc.constantFrom("resign", "claim", "clear", "finish", "undo", "replace") }),
  fc.record({
    by,
    kind: fc.constantFrom("offer", "answer"),
    offer: fc.constantFrom(...OFFER_KINDS),
    agrees: fc.boolean(),
  }),
  fc.record({
    by,
    kind: fc.constant("move"),
    text: fc.constantFrom("c1", "a2", "b2", "c2", "a3", "b3", "c3"),
  }),
  fc.record({ kind: fc.constantFrom("time-up", "time-up", "pause-clock", "start-clock", "rewind-clock") }),
  fc.record({ wait: fc.constantFrom(SECOND, 40 * SECOND, 16 * MINUTE, 2 * DAY, 8 * DAY) }),
);

function happen(sitting, { wait, by = SYSTEM, ...action }) {
  if (wait) return sitting.pass(wait);
  if (action.kind === "replace") return sitting.start({ rival: by }, by, { replaces: true });
  return sitting.act(by, action);
}

test("however a rated match ends, nobody dodges a loss, or is handed one that they did not earn", () => {
  const endings = new Set();
  const property = fc.property(
    fc.constantFrom(...PACES),
    fc.array(anything, { minLength: 30, maxLength: 60 }),
    (pace, events) => {
      const sitting = new Sitting().duel({ pace }, "a1 b1");
      const { id, setup, match } = sitting.table;
      const memberOf = (side) => match.seats[setup.game.sides.indexOf(side)]?.id;
      let isConfirmed = false;
      for (const event of events) {
        const change = happen(sitting, event);
        if (typeof change === "string") continue;
        const { action, before, after, ended } = change;
        isConfirmed ||= action.kind === "time-up" && before.clock.rung === "due";
        if (after?.id === id && isLive(after)) {
          isConfirmed &&= after.clock.rung === "overdue";
          continue;
        }
        endings.add(`${action.kind}: ${ended?.match.outcome.reason}`);
        if (!ended) {
          // Only a match that was out of its players' reach for a week has no result.
          expect([action.by, before.clock.paused || action.kind === "pause-clock"]).toEqual([SYSTEM, true]);
          return;
        }
        const { winner, reason } = ended.match.outcome;
        expect(changesRatings(ended)).toBe(true);
        if (reason === "resignation")
          expect([ANA.id, BEN.id].filter((each) => each !== action.by.id)).toEqual([memberOf(winner)]);
        else if (reason === "timeout")
          expect([isConfirmed, winner === before.match.position.turn]).toEqual([true, false]);
        else if (reason === "agreement")
          expect([before.offer.kind, memberOf(before.offer.by) === action.by.id]).toEqual(["draw", false]);
        else expect(setup.game.outcome(ended.match.position)).toEqual(ended.match.outcome);
        return;
      }
    },
  );
  fc.assert(property, { seed: 21, numRuns: 3000 });
  expect([...endings]).toEqual(
    expect.arrayContaining([
      ...["resign: resignation", "clear: resignation", "answer: agreement", "alarm: undefined"],
      ...["time-up: timeout", "claim: timeout", "start: timeout", "alarm: timeout"],
    ]),
  );
});

test.each([
  ["a bystander", CLEO, "reset-not-allowed"],
  ["a moderator who is not playing", member("cleo", true), undefined],
  ["a moderator who is playing", member("ana", true), "resignation"],
])("clearing a rated match, for %s", (_, who, result) => {
  const change = new Sitting().duel({}, "a1 b1").act(who, "clear");
  expect(typeof change === "string" ? change : change.ended?.match.outcome.reason).toBe(result);
});
