import { type Clock, SECOND } from "../base/time.js";
import { WriteConflict } from "../hall/journal.js";
import type { Downtime } from "../hall/places.js";

/** Less lost time than this is saved up, as it is not worth a pass over every table. */
const WORTH_TAKING = SECOND;
/** The heartbeat looks at the time every second, so a longer gap means that the process was not running. */
const LONGEST_GAP = 3 * SECOND;

/** Counts the time in which this process runs. It stands still while the host sleeps, and nobody can set it. */
export function runningTime(): Clock {
  let [last, total] = [performance.now(), 0];
  return () => {
    const now = performance.now();
    total += Math.min(now - last, LONGEST_GAP);
    last = now;
    return total;
  };
}

export type Service = "connection" | "storage";

/**
 * Measures the time that must not count against anyone: whatever the calendar clock gained or lost beyond
 * the time in which a move could be made. One rule so covers sleep, a clock that is set, and a service that is down.
 */
export class Outages implements Downtime {
  /** All that `take` has given. */
  total = 0;
  private readonly down = new Set<Service>(["connection"]);
  private lost = 0;
  private seen: { readonly time: number; readonly uptime: number };
  /** Playable time since storage last answered. If it turns out to be down, that was not playable after all. */
  private unconfirmed = 0;

  constructor(
    private readonly clock: Clock,
    private readonly uptime: Clock,
  ) {
    this.seen = { time: clock(), uptime: uptime() };
  }

  isUp(service: Service): boolean {
    return !this.down.has(service);
  }

  /** `downFor` is how long the service may have been down before that was noticed. */
  report(service: Service, isUp: boolean, downFor = 0): void {
    this.observe();
    if (!isUp && this.isUp(service)) this.lost += downFor;
    if (service === "storage") {
      if (!isUp) this.lost += this.unconfirmed;
      this.unconfirmed = 0;
    }
    if (isUp) this.down.delete(service);
    else this.down.add(service);
  }

  async watch<Value>(write: Promise<Value>): Promise<Value> {
    try {
      const value = await write;
      this.report("storage", true);
      return value;
    } catch (error) {
      this.report("storage", error instanceof WriteConflict);
      throw error;
    }
  }

  take(): number {
    this.observe();
    const taken = Math.abs(this.lost) >= WORTH_TAKING ? Math.round(this.lost) : 0;
    this.lost -= taken;
    this.total += taken;
    return taken;
  }

  private observe(): void {
    const now = { time: this.clock(), uptime: this.uptime() };
    const playable = this.down.size === 0 ? now.uptime - this.seen.uptime : 0;
    this.lost += now.time - this.seen.time - playable;
    this.unconfirmed += playable;
    this.seen = now;
  }
}
