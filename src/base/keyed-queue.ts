/** Runs the tasks of one key one at a time, in order. Keys never wait for each other, and idle ones cost nothing. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(task);
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }
}
