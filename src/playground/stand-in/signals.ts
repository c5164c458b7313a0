/** Lets callers wait for a condition without polling: it is tested again whenever its topic is signalled. */
export class Signals {
  private readonly listeners = new Map<string, Set<() => void>>();

  /** Returns the function that stops listening. */
  listen(topic: string, listener: () => void): () => void {
    const listeners = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(topic);
    };
  }

  signal(topic: string): void {
    for (const listener of this.listeners.get(topic) ?? []) listener();
  }

  async until<Found>(
    topic: string,
    find: () => Found | undefined,
    what: string,
    timeoutMs = 20_000,
  ): Promise<Found> {
    const already = find();
    if (already !== undefined) return already;
    let timer: NodeJS.Timeout | undefined;
    let stopListening: (() => void) | undefined;
    return new Promise<Found>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`Waited ${timeoutMs} ms for ${what}.`)), timeoutMs);
      stopListening = this.listen(topic, () => {
        try {
          const found = find();
          if (found !== undefined) resolve(found);
        } catch (error) {
          reject(error);
        }
      });
    }).finally(() => {
      clearTimeout(timer);
      stopListening?.();
    });
  }
}
