import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, HOUR } from "../../src/base/time.js";
import { Timing } from "../../src/discord/transport/timing.js";

const START = Date.UTC(2026, 0, 1);
const idAt = (time) => String(BigInt(time - 1_420_070_400_000) << 22n);
const between = (min, max) => fc.integer({ min, max });

it("never sends an upload that would be late, whatever the local clock says", () => {
  const press = fc.record({ pause: between(0, 9000), event: between(500, 2500), upload: between(400, 1500) });
  const skew = fc.oneof(fc.constant(0), between(-HOUR, -1500), between(1500, HOUR));
  let singles = 0;
  fc.assert(
    fc.property(skew, fc.array(press, { minLength: 40, maxLength: 40 }), (error, presses) => {
      let now = 0;
      const timing = new Timing(() => START + now + error);
      const exchange = (load, duration) => {
        const times = { sentAt: now, answeredAt: now + duration };
        now += duration;
        timing.dated(new Date(START + now).toUTCString(), times);
        timing.took(load, times);
      };
      exchange("plain", 30);
      for (const [index, { pause, event, upload }] of presses.entries()) {
        now += pause + event;
        const age = timing.ageOf(idAt(START + now - event), now);
        expect(age).toBeGreaterThanOrEqual(event - 2);
        const isSingle = timing.slack("upload", age) > 0;
        const slowest = Math.max(...presses.slice(Math.max(0, index - 19), index).map((each) => each.upload));
        // Nothing foresees an upload far slower than each of the last twenty.
        if (isSingle && (index < 19 || slowest >= 1000)) expect(event + upload).toBeLessThan(3000);
        if (isSingle) singles++;
        else exchange("plain", 30);
        exchange("upload", upload);
      }
    }),
    { seed: 11, numRuns: 100 },
  );
  expect(singles).toBeGreaterThan(400);
});

it("starts afresh after the machine has slept", () => {
  let slept = 0;
  const timing = new Timing(() => START + slept);
  timing.dated(new Date(START).toUTCString(), { sentAt: -20, answeredAt: 0 });
  slept = DAY;
  expect(timing.ageOf(idAt(START + DAY - 700), 0)).toBe(700);
});

it("does not believe a clock far ahead before Discord has told the time", () => {
  expect(new Timing(() => START + HOUR).ageOf(idAt(START), 0)).toBe(0);
});
