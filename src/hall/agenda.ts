import TinyQueue from "tinyqueue";

interface Entry {
  readonly key: string;
  readonly at: number;
}

/**
 * When each place is next worth a look, so that no timer scans every table. A move only puts its place's
 * alarm off, so a later time than the one noted is ignored. The place then comes up early, and is noted again.
 */
export class Agenda {
  private readonly noted = new Map<string, number>();
  private readonly queue = new TinyQueue<Entry>([], (one, other) => one.at - other.at);

  note(key: string, at: number): void {
    if (at >= (this.noted.get(key) ?? Number.POSITIVE_INFINITY)) return;
    this.noted.set(key, at);
    this.queue.push({ key, at });
  }

  takeDue(now: number): string[] {
    const due: string[] = [];
    for (let next = this.queue.peek(); next && next.at <= now; next = this.queue.peek()) {
      this.queue.pop();
      if (this.noted.get(next.key) === next.at && this.noted.delete(next.key)) due.push(next.key);
    }
    return due;
  }
}
