import { onTestFinished } from "vitest";
import { chooseMove } from "../../src/engine/search.js";
import { games } from "../../src/games/index.js";
import { Hall } from "../../src/hall/hall.js";
import { StorageFailure, WriteInDoubt } from "../../src/hall/journal.js";
import { Heartbeat } from "../../src/outages/heartbeat.js";
import { Outages } from "../../src/outages/outages.js";
import { openStore } from "../../src/store/open.js";
import { SYSTEM } from "../../src/tables/action.js";

export const member = (id) => ({ kind: "member", id });
export const place = (key) => ({ key, guildId: "1" });
const SILENT = { warn() {}, error() {}, info() {}, debug() {} };

/** A hall on a real store, with no Discord. Its searches end, its writes fail and its time passes when told to. */
export async function openHall(options = {}) {
  const store = await openStore("memory", new Map(Object.entries(games)), SILENT);
  const rig = { time: 1e12, jumped: 0, searches: [], changes: [], troubles: [], writes: 0, store };
  /** How the next writes fail: `before` they are stored or `after`. `isDown` fails them all. */
  rig.faults = [];
  rig.isDown = false;
  const real = store.journal;
  const journal = {
    ...Object.fromEntries(
      ["restore", "read", "shiftClocks"].map((name) => [name, (...given) => real[name](...given)]),
    ),
    beat: async (now) => (rig.isDown ? Promise.reject(new StorageFailure("down")) : real.beat(now)),
    async write(...given) {
      const fault = rig.isDown ? "before" : rig.faults.shift();
      if (fault === "before") throw new StorageFailure("down");
      const written = await real.write(...given);
      await rig.duringWrite?.();
      rig.writes++;
      if (fault === "after") throw new WriteInDoubt("silent");
      return written;
    },
  };
  const answer = (job) => ({ ok: true, value: chooseMove(games[job.game], job.position, job) });
  // It ignores cancellation, as a worker does that has just finished.
  const search = {
    run: (job) =>
      rig.isPrompt
        ? Promise.resolve(answer(job))
        : new Promise((resolve) => rig.searches.push((result) => resolve(result ?? answer(job)))),
  };
  rig.start = async () => {
    const [clock, uptime] = [() => rig.time + rig.jumped, () => rig.time];
    const onTrouble = (error) => rig.troubles.push(error);
    rig.outages = new Outages(clock, uptime);
    rig.hall = new Hall({ journal, search, clock, downtime: rig.outages, onTrouble, ...options });
    rig.heartbeat = new Heartbeat({ hall: rig.hall, journal, outages: rig.outages, uptime, onTrouble });
    rig.hall.subscribe((change) => rig.changes.push(change));
    await rig.hall.start({ count: 1, ids: [0] });
    rig.heartbeat.start();
    rig.outages.report("connection", true);
    await rig.heartbeat.tick();
  };
  /** With no Discord to ask, a clock that is due counts as up. */
  rig.pass = async (milliseconds) => {
    rig.time += milliseconds;
    await rig.heartbeat.tick();
    for (const table of [...rig.hall.tables()].filter(({ clock }) => clock.rung === "due"))
      await rig.hall.act(table, { kind: "time-up", by: SYSTEM });
  };
  rig.open = (key, memberId, invitation) => {
    const host = { place: place(key), memberId, language: "en", idleMinutes: 10 };
    const setup = { game: games["tic-tac-toe"], options: {} };
    return rig.hall.act(place(key), {
      kind: "start",
      by: member(memberId),
      host,
      invitation: { setup, ...invitation },
    });
  };
  rig.duel = async (key, invitation) => {
    await rig.open(key, "ana", { rival: member("ben"), rated: false, ...invitation });
    return (await rig.hall.act(place(key), { kind: "accept", by: member("ben"), idleMinutes: 10 })).value
      .after;
  };
  rig.close = async () => {
    rig.hall.stop();
    await rig.heartbeat.stop();
    await store.close();
  };
  await rig.start();
  return rig;
}

export async function hallForTest(options) {
  const rig = await openHall(options);
  onTestFinished(rig.close);
  return rig;
}
