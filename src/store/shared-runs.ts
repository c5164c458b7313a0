/** Runs `work` once at a time. A call gets the first run that begins after it, and shares that with other calls. */
export function sharedRuns(work: () => Promise<void>): () => Promise<void> {
  let latest: Promise<unknown> = Promise.resolve();
  let waiting: Promise<void> | undefined;
  return () => {
    waiting ??= latest.then(() => {
      waiting = undefined;
      return work();
    });
    latest = waiting.catch(() => {});
    return waiting;
  };
}
