import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { games } from "../../src/games/index.js";
import { SYSTEM } from "../../src/tables/action.js";
import { banksOf, deadlineOf } from "../../src/tables/clocks.js";
import { Sitting } from "./support.js";

const secondsLeft = ({ table }) => banksOf(table).map((left) => left / SECOND);

describe("a bank", () => {
  test.each([
    ["blitz", [283, 296]],
    ["rapid", [890, 903]],
  ])("in %s loses the time thought, and gains the increment", (pace, banks) => {
    const sitting = new Sitting().duel({ pace });
    sitting.now += 20 * SECOND;
    sitting.move("a1");
    sitting.now += 7 * SECOND;
    sitting.move("b1");
    expect(secondsLeft(sitting)).toEqual(banks);
    expect(deadlineOf(sitting.table)).toBe(sitting.now + banks[0] * SECOND);
  });

  test("runs only from when the board came on show until the press was made", () => {
    const sitting = new Sitting().duel({ pace: "blitz" });
    const since = sitting.now;
    sitting.now += 20 * SECOND;
    sitting.move("a1", { shownAt: since + 8 * SECOND, madeAt: since + 18 * SECOND });
    expect(secondsLeft(sitting)).toEqual([293, 300]);
  });

  test("gains nothing by a takeback, and is full again after a restart", () => {
    const sitting = new Sitting().duel({ pace: "blitz", rated: false }, "a1");
    const agree = (offer) => {
      sitting.act(sitting.waiter, { kind: "offer", offer });
      sitting.act(sitting.mover, { kind: "answer", offer, agrees: true });
    };
    sitting.now += 10 * SECOND;
    agree("takeback");
    expect(secondsLeft(sitting)).toEqual([303, 290]);
    agree("restart");
    expect(secondsLeft(sitting)).toEqual([300, 300]);
  });

  test.each([
    [60, 240],
    [295, 30],
  ])("that had run for %i s before an outage has %i s after it", (used, left) => {
    const sitting = new Sitting().duel({ pace: "blitz" }, "a1 b1");
    sitting.now += (used + 3) * SECOND;
    sitting.act(SYSTEM, "rewind-clock");
    expect(deadlineOf(sitting.table) - sitting.now).toBe(left * SECOND);
  });
});

describe("a clock that has run out", () => {
  function due(invitation = { pace: "fast" }, wait = 33 * SECOND) {
    const sitting = new Sitting().duel(invitation, "a1 b1");
    expect(sitting.pass(wait).after.clock.rung).toBe("due");
    return sitting;
  }

  test("loses nothing until time-up, and refuses a late move meanwhile", () => {
    const sitting = due();
    expect(sitting.move("c1")).toBe("out-of-time");
    expect(sitting.act(SYSTEM, "time-up").ended.match.outcome).toEqual({ winner: "o", reason: "timeout" });
  });

  test("still takes a move that was made in time", () => {
    const sitting = due();
    expect(sitting.move("c1", { madeAt: sitting.now - 3 * SECOND }).after.clock.rung).toBeUndefined();
    expect(sitting.act(SYSTEM, "time-up").ended).toBeUndefined();
  });

  test("goes on if the board came late", () => {
    const sitting = due();
    sitting.act(SYSTEM, { kind: "time-up", shownAt: sitting.now - 10 * SECOND });
    expect([sitting.table.match.outcome, deadlineOf(sitting.table) - sitting.now]).toEqual([
      undefined,
      20_000,
    ]);
  });

  test("has its whole time again after a pause", () => {
    const sitting = due();
    sitting.act(SYSTEM, "pause-clock");
    sitting.pass(DAY);
    sitting.act(SYSTEM, "start-clock");
    expect(deadlineOf(sitting.table) - sitting.now).toBe(30 * SECOND);
  });

  test("at the normal pace can be claimed only after time-up", () => {
    const sitting = due({}, 10 * MINUTE);
    expect(sitting.act(sitting.waiter, "claim")).toBe("not-idle");
    sitting.act(SYSTEM, "time-up");
    expect(sitting.act(sitting.waiter, "claim").ended.match.outcome.winner).toBe("o");
  });

  test("draws where the other side has nothing to win with", () => {
    const game = { ...games["tic-tac-toe"], canWin: (_, side) => side === "x" };
    const { ended } = due({ pace: "fast", setup: { game, options: {} } }).act(SYSTEM, "time-up");
    expect(ended.match.outcome).toEqual({ winner: null, reason: "timeout" });
  });
});
