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
  /** The shards that are held under any other count. */
  heldApartFrom(count: number): Promise<Shard[]>;
  releaseAll(): Promise<void>;
}

/** A server takes a moment to notice that a client has died, and two that start together may meet. */
const A_FEW_TIMES = { retries: 3, minTimeout: 70, factor: 1, randomize: true };

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}

function shareServers(one: Shard, other: Shard): boolean {
  return (one.id - other.id) % greatestCommonDivisor(one.count, other.count) === 0;
}

/** Takes them all, or else none, and then returns a shard that is in the way. */
export async function takeAll(locks: ShardLocks, { count, ids }: Shards): Promise<Shard | undefined> {
  const wanted = ids.map((id) => ({ count, id }));
  let taken: Shard | undefined;
  for (const shard of wanted) if (!taken && !(await locks.take(shard))) taken = shard;
  taken ??= (await locks.heldApartFrom(count)).find((held) => wanted.some((own) => shareServers(own, held)));
  if (taken) await locks.releaseAll();
  return taken;
}

export function claimShards(locks: ShardLocks, shards: Shards, database: string): Promise<void> {
  const claim = async (): Promise<void> => {
    const taken = await takeAll(locks, shards);
    if (!taken) return;
    const which = taken.count > 1 ? ` as shard ${taken.id} of ${taken.count}` : "";
    throw new StartupError(
      `Another copy of Gato is running on ${database}${which}. Stop it first; or, to share the servers, ` +
        "give both the same SHARD_COUNT and different SHARD_IDS.",
    );
  };
  return pRetry(claim, { ...A_FEW_TIMES, shouldRetry: ({ error }) => error instanceof StartupError });
}
