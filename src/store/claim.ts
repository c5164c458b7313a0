import pRetry from "p-retry";
import type { Shards } from "../base/shards.js";
import { StartupError } from "../base/startup-error.js";

export interface Shard {
  readonly count: number;
  readonly id: number;
}

/** Locks that end with the process, however it ends. */
export interface ShardLocks {
  /** False if another process holds it. */
  take(shard: Shard): Promise<boolean>;
  heldByOthers(): Promise<Shard[]>;
  releaseAll(): Promise<void>;
}

export class AnotherCopy extends StartupError {}

export const ALL_SERVERS: Shards = { count: 1, ids: [0] };

/** A server takes a moment to notice that a client has died, and two that start together may meet. */
const A_FEW_TIMES = { retries: 3, minTimeout: 70, factor: 1, randomize: true };

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

/** Throws `AnotherCopy` if any of the `held` shards has a server in common with the `wanted` ones. */
export function checkFree(held: readonly Shard[], wanted: Shards, database: string): void {
  const taken = held.find(({ count, id }) =>
    wanted.ids.some((own) => (own - id) % greatestCommonDivisor(count, wanted.count) === 0),
  );
  if (!taken) return;
  const which = taken.count > 1 ? ` as shard ${taken.id} of ${taken.count}` : "";
  throw new AnotherCopy(`Another copy of Gato is running on ${database}${which}. Stop it first.`);
}

/** Takes them all, or else none. */
export function claimShards(locks: ShardLocks, shards: Shards, database: string): Promise<void> {
  const claim = async (): Promise<void> => {
    try {
      for (const id of shards.ids) {
        const shard = { count: shards.count, id };
        if (!(await locks.take(shard))) checkFree([shard], shards, database);
      }
      checkFree(await locks.heldByOthers(), shards, database);
    } catch (error) {
      await locks.releaseAll();
      throw error;
    }
  };
  return pRetry(claim, { ...A_FEW_TIMES, shouldRetry: ({ error }) => error instanceof AnotherCopy });
}
