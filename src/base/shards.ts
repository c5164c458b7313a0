export interface Shards {
  readonly count: number;
  /** The ones that this process runs. Tables outside any server belong to shard 0. */
  readonly ids: readonly number[];
}
