import { setTimeout as sleep } from "node:timers/promises";
import type { Shards } from "../base/shards.js";
import { StartupError } from "../base/startup-error.js";
import { SECOND } from "../base/time.js";
import { type Backend, formatOf } from "./backend.js";
import { AnotherCopy, checkFree } from "./claim.js";
import { LATEST_FORMAT } from "./migrations/index.js";

const LOOK_EVERY = SECOND / 4;
/** A server that restarts drops every lock, and the copy that held one needs this long to take it again. */
const AFTER_AN_OUTAGE = 12 * SECOND;

export interface Standby {
  /** The shards that this process is to run. */
  readonly shards: Shards;
  /** Called at each look that finds another copy in the way. */
  onWaiting(): void;
}

/**
 * Waits until no other copy runs these shards, nor any shard of a database that is due to be upgraded: that
 * would change the tables under it. It changes nothing. Without `standby` it throws `AnotherCopy` in place of waiting.
 */
export async function awaitTurn(backend: Backend, standby: Standby | undefined): Promise<void> {
  if ((await formatOf(backend)) === 0) return;
  const locks = await backend.locks();
  async function look(): Promise<void> {
    const held = await locks.heldByOthers();
    if (standby) checkFree(held, standby.shards, backend.name);
    if (held.length > 0 && (await formatOf(backend)) < LATEST_FORMAT)
      throw new AnotherCopy(`An older version of Gato is running on ${backend.name}. Stop it first.`);
  }
  let isWaiting = false;
  try {
    for (;;) {
      try {
        return await look();
      } catch (error) {
        const isOutage = !(error instanceof StartupError);
        if (!standby || !(error instanceof AnotherCopy || (isOutage && isWaiting))) throw error;
        isWaiting = true;
        standby.onWaiting();
        if (isOutage) await locks.releaseAll();
        await sleep(isOutage ? AFTER_AN_OUTAGE : LOOK_EVERY);
      }
    }
  } finally {
    await locks.releaseAll();
  }
}
