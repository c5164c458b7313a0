import { onTestFinished } from "vitest";
import { chooseMove } from "../../src/engine/search.js";
import { games } from "../../src/games/index.js";
import { Hall } from "../../src/hall/hall.js";
import { StorageFailure, WriteInDoubt } from "../../src/hall/journal.js";
import { openStore } from "../../src/store/open.js";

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
      ["restore", "read", "noteMessage", "shiftClocks"].map((name) => [
        name,
        (...given) => real[name](...given),
      ]),
    ),
    beat: async (now) => (rig.isDown ? Promise.reject(new StorageFailure("down")) : real.beat(now)),
    async write(...given) {
      const fault = rig.isDown ? "before" : rig.faults.shift();
      if (fault === "before") throw new StorageFailure("down");
      const written = await real.write(...given);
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
    const clocks = { clock: () => rig.time + rig.jumped, uptime: () => rig.time };
    rig.hall = new Hall({
      journal,
      search,
      ...clocks,
      onTrouble: (error) => rig.troubles.push(error),
      ...options,
    });
    rig.hall.subscribe((change) => rig.changes.push(change));
    await rig.hall.start({ count: 1, ids: [0] });
    rig.hall.connectionChanged(true);
    await rig.hall.tick();
  };
  rig.pass = (milliseconds) => {
    rig.time += milliseconds;
    return rig.hall.tick();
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
    await rig.hall.stop();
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
