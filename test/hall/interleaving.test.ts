import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/base/time.js";
import { StorageFailure } from "../../src/hall/journal.js";
import { alarmsOf } from "../../src/tables/clocks.js";
import { awaitsBot, memberAwaited } from "../../src/tables/players.js";
import { isLive } from "../../src/tables/table.js";
import { member, openHall, place } from "./support.js";

const KEYS = ["1", "2"];
const PEOPLE = ["ana", "ben"];
const ACTIONS = [
  { kind: "accept", idleMinutes: 10 },
  { kind: "accept", idleMinutes: 1 },
  ...["undo", "resign", "claim", "clear", "resume"].map((kind) => ({ kind })),
  ...["draw", "restart", "takeback"].flatMap((offer) => [
    { kind: "offer", offer },
    { kind: "answer", offer, agrees: true },
  ]),
];

const at = {
  key: fc.constantFrom(...KEYS),
  who: fc.constantFrom(...PEOPLE),
  choice: fc.nat(),
  waits: fc.boolean(),
};
const event = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      ...at,
      start: fc.constantFrom("bot", "bot", "person"),
      pace: fc.constantFrom("fast", "normal"),
    }),
  },
  { weight: 8, arbitrary: fc.record({ ...at, moves: fc.integer({ min: 1, max: 2 }) }) },
  { weight: 5, arbitrary: fc.record({ ...at, body: fc.constantFrom(...ACTIONS) }) },
  { weight: 4, arbitrary: fc.record({ reply: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ fault: fc.constantFrom("before", "after") }) },
  {
    weight: 2,
    arbitrary: fc.record({ passes: fc.constantFrom(5 * SECOND, 40 * SECOND, 11 * MINUTE, 8 * DAY) }),
  },
);

/** Starts what the event asks for, and returns the actions that it has under way. */
async function happen(rig, { key, who, choice, ...event }) {
  if ("reply" in event) rig.searches.splice(event.reply % (rig.searches.length || 1), 1)[0]?.();
  if (event.fault) rig.faults.push(event.fault);
  if (event.passes) return [rig.pass(event.passes)];
  if (event.start) {
    const rival =
      event.start === "bot" ? { kind: "bot", level: "easy" } : member(PEOPLE.find((other) => other !== who));
    const side = event.start === "bot" ? ["x", "o"][choice % 2] : undefined;
    return [rig.open(key, who, { rival, side, pace: event.pace, rated: choice % 3 > 0 })];
  }
  const table = key && (await rig.hall.read(place(key)));
  if (!table) return [];
  const seen = { id: table.id, step: table.step };
  if (table.kind === "challenge")
    return [rig.hall.act(place(key), { ...ACTIONS[choice % 2], by: member(table.target), at: seen })];
  if (event.body) return [rig.hall.act(place(key), { ...event.body, by: member(who), at: seen })];
  const legal = table.setup.game.moves(table.match.position);
  const by = member(memberAwaited(table) ?? who);
  return Array.from({ length: event.moves }, (_, index) =>
    rig.hall.act(place(key), {
      kind: "move",
      text: legal[(choice + index) % legal.length] ?? "a1",
      by,
      at: seen,
    }),
  );
}

async function calm(rig, underWay) {
  rig.faults.length = 0;
  await Promise.all(underWay);
  rig.isPrompt = true;
  for (let round = 0; round < 3; round++) {
    for (const finish of rig.searches.splice(0)) finish();
    await rig.hall.work.settled();
    await rig.pass(5 * SECOND);
  }
  await rig.hall.work.settled();
}

const gist = (table) =>
  table && [table.id, table.step, table.match?.moves, table.match?.outcome, table.offer];

test("however actions, bot replies, timers and failing writes interleave, nothing is lost, doubled or stuck", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(event, { minLength: 25, maxLength: 50 }), async (events) => {
    const rig = await openHall();
    try {
      const underWay = [];
      for (const each of events) {
        underWay.push(...(await happen(rig, each)));
        await (each.waits ? Promise.all(underWay) : nextTurn());
      }
      await calm(rig, underWay);

      const results = (await Promise.all(underWay)).filter(Boolean);
      for (const result of results) seen.add(result.ok ? result.value.action.kind : result.reason);
      const moved = results
        .filter(({ ok, value }) => ok && value.action.kind === "move")
        .map(({ value }) => JSON.stringify(value.action.at));
      expect(new Set(moved).size, "two moves for one step").toBe(moved.length);
      expect(rig.changes, "a change for each write").toHaveLength(rig.writes);
      expect(rig.troubles.filter((error) => !(error instanceof StorageFailure))).toEqual([]);

      for (const key of KEYS) {
        const changes = rig.changes.filter((change) => change.place.key === key);
        const afters = [undefined, ...changes.map(({ after }) => gist(after))];
        expect(
          changes.map(({ before }) => gist(before)),
          "changes follow on",
        ).toEqual(afters.slice(0, -1));
        const table = await rig.hall.read(place(key));
        expect([gist(table), gist((await rig.store.journal.read(key)).table)]).toEqual([
          afters.at(-1),
          afters.at(-1),
        ]);
        if (table && isLive(table)) {
          expect(table.kind === "match" && awaitsBot(table), "the bot owes a move").toBe(false);
          expect(alarmsOf(table)[0].at, "an alarm is overdue").toBeGreaterThan(rig.time);
        }
        for (const { ended, action } of changes.filter((change) => change.ended)) {
          seen.add(`ended by ${action.kind}`);
          expect(gist(await rig.store.records.match(ended.id))).toEqual(gist(ended));
        }
      }
    } finally {
      await rig.close();
    }
  });
  await fc.assert(property, { seed: 10, numRuns: 40 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "move",
      "stale",
      "not-saved",
      "maybe-saved",
      "ended by time-up",
      "ended by move",
    ]),
  );
});
